"""Beginning a bout, and going on with one."""

from app.features.ladder.progress import Climb, read_climbs
from app.game.legs import second_leg
from app.game.local import LocalGame
from app.screens.app import App
from app.storage.saves import Save
from engine import Record
from engine.rules import ANIMAL_LEVELS, HUMAN


def begin_bout(app: App, climb: Climb, animal: str) -> None:
    """The player leads in the first game, and the animal in the second."""
    seats = f"{HUMAN}-{ANIMAL_LEVELS[animal]}"
    fields = {"way": "choice", "seats": seats, "deals": "1", "dealer": "1", "animal": animal}
    record = Record.from_fields(fields | {"n0": climb.name})
    app.play(LocalGame.begin(app, record))


async def continue_bout(app: App, save: Save) -> None:
    second = (await read_climbs(app)).second_games.get(save.record.seed)
    if not (latest := second or save).record.is_finished:
        app.resume(latest.id)
    else:
        app.play(LocalGame.from_save(app, second_leg(app, save)))

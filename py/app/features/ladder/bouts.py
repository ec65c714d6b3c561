"""Beginning a bout, and going on with one."""

from app.features.ladder.progress import Climb
from app.game.local import LocalGame
from app.game.players import new_game, second_game
from app.screens.app import App
from app.storage.saves import Save, cards_key
from engine import Record
from engine.rules import HUMAN


def begin_bout(app: App, climb: Climb, animal: str) -> None:
    """The player leads in the first game, and the animal in the second."""
    fields = {"way": "choice", "seats": f"{HUMAN}-{animal}", "deals": "1", "dealer": "1"}
    record = Record.from_fields(fields | {"n0": climb.person.name})
    app.play(LocalGame(app, new_game(app, "bout", record)))


async def continue_bout(app: App, save: Save) -> None:
    """Go to the game that is unfinished, or else begin the second."""
    await app.games.load(key := cards_key(save.record))
    seconds = (game for game in app.games.with_cards(key) if game.kind == "bout")
    latest = min((s for s in seconds if s.record.first), key=lambda s: s.started, default=save)
    if not latest.is_finished:
        app.resume(latest.key)
    else:
        app.play(LocalGame(app, second_game(app, save).replace(kind="bout")))

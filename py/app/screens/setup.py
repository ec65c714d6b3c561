"""The set-up and the guided trick. Both are static HTML, so they work while Python loads."""

from app.game.local import LocalGame
from app.game.players import ASKS_FOR_ANOTHER_NAME, new_game, seats_someone_twice
from app.screens.app import App, add_ons_for
from app.ui.actions import Form
from app.ui.components import Screen
from engine import Record
from engine.animals import LADDER, LEVELS
from engine.rules import HUMAN, PLAYER_COUNTS, ROBOT

LEVEL_FIELDS = [f"level{seat}" for seat in range(max(PLAYER_COUNTS))]


class GuideScreen(Screen):
    state, static_view = "setup", "guide"


class SetupScreen(Screen):
    state, static_view = "setup", "setup"
    watches_store = True

    def __init__(self, app: App) -> None:
        self._app = app
        self.add_ons = add_ons_for(app, self, "setup")

    async def run(self) -> None:
        """The form offers the three levels, each animal that has been met, and any robot."""
        device = self._app.device
        file_name = await device.robot.file_name()
        if not file_name and (seats := [k for k in LEVEL_FIELDS if device.setup_form[k] == ROBOT]):
            device.fill_setup_form(dict.fromkeys(seats, "medium"))
        met = {kind for save in await self._app.games.latest_first() for kind in save.record.seats}
        animals = dict.fromkeys([*LEVELS, *met.intersection(LADDER)], "")
        device.offer_bots(animals | ({ROBOT: file_name} if file_name else {}))


def start_game(app: App, form: Form) -> None:
    if record := checked_form(app, form):
        # The form has two switches for open hands, since their defaults differ, and shows one.
        open_hands = ("open_two" if len(record.seats) == 2 else "open_many") in form
        app.play(LocalGame(app, new_game(app, "ordinary", record).replace(open_hands=open_hands)))


def checked_form(app: App, form: Form) -> Record | None:
    """The game that the form describes. If it seats someone twice, the player is told instead."""
    record = read_form(form)
    if seats_someone_twice(app, (record.names[n] for n in record.people), ASKS_FOR_ANOTHER_NAME):
        return None
    app.settings.note_game()
    return record


def read_form(form: Form) -> Record:
    seats = range(int(form["players"]))
    people = [seat for seat in seats if form[f"kind{seat}"] == HUMAN]
    fields = {
        "way": form["way"],
        "seats": "-".join(HUMAN if seat in people else form[f"level{seat}"] for seat in seats),
        "house": "-".join(rule for rule in ("ace", "royal") if rule in form),
        **{f"n{seat}": form[f"name{seat}"] for seat in people},
    }
    if form["length"] == "deal":
        fields["deals"] = "1"
    if form["dealer"] in map(str, seats):
        fields["dealer"] = form["dealer"]
    if form["way"] == "team" and "alone" in form and (len(seats), len(people)) == (2, 1):
        fields |= {"seats": HUMAN, "n0": form[f"name{people[0]}"], "n1": ""}
    return Record.from_fields(fields)

"""The first screen: the player's games, the things to do, and the set-up form.

The form is static HTML, which this reads when Play is pressed.
"""

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from app.game.players import asks_for_another_name, seated_twice
from app.screens.app import App
from app.slices import in_slices
from app.storage.saves import Save
from app.text.language import _
from app.ui.actions import Intent, handles
from app.ui.components import Screen
from app.ui.scenes import Activity, Scene
from engine import Record
from engine.rules import HUMAN
from engine.work import each_of

if TYPE_CHECKING:
    from app.storage.scored_games import ScoredGame

MOST_UNFINISHED = 3
"""The rest are one tap away, under "Unfinished"."""


class Shortcuts(NamedTuple):
    """What Python adds to the static page."""

    games: tuple[Scene, ...]
    unfinished: str
    activities: tuple[Activity, ...]
    has_update: bool
    is_offline_ready: bool


class HomeScreen(Screen):
    state = "setup"

    def __init__(self, app: App, fragment: str = "") -> None:
        self._app, self._fragment = app, fragment
        self._is_untouched = True
        self._unfinished = 0
        self._rows: tuple[Scene, ...] = ()
        self.add_ons = self._features = [each for f in app.features if (each := f.add_to_home())]

    @property
    def fragment(self) -> str:
        return self._fragment

    @handles("open_game")
    def _resume(self, intent: Intent) -> None:
        self._app.resume(intent.value)

    @handles("edit_setup")
    def _note_edit(self, _intent: Intent) -> None:
        self._is_untouched = False

    @handles("redraw")
    def _look_again(self, _intent: Intent) -> None:
        """The page has been shown, the language has changed, or another tab has stored a game."""
        for component in (self, *self._features):
            component.start(component.run)

    async def run(self) -> None:
        """Between games a new release is applied, unless the player is busy setting up."""
        from app.screens.games import row_with_turn, scored_row, unfinished_games

        app = self._app
        if app.device.releases.update and self._is_untouched:
            app.device.releases.apply(only_if_alone=True)
        games = await unfinished_games(app)

        def row(game: "Save | ScoredGame") -> Scene | None:
            if not isinstance(game, Save):
                return (own := scored_row(app, game)) and own._replace(delete=None)
            return row_with_turn(app, game)

        work = each_of(row, [game for game in games if not self._has_row(game)][:MOST_UNFINISHED])
        rows = tuple(filter(None, await in_slices(app.device, work)))
        self._unfinished, self._rows = len(games), rows
        app.refresh()
        if any(game.is_finished for game in (await app.library.read(quietly=True)).games):
            app.settings.note_finished_game()

    def _has_row(self, game: "Save | ScoredGame") -> bool:
        """Whether a feature's add-on lists this game."""
        return isinstance(game, Save) and any(f.lists_on_home(game) for f in self._app.features)

    def seating(self) -> tuple[Scene, ...]:
        return tuple(scene for feature in self._features for scene in feature.seating())

    def _games(self) -> tuple[Scene, ...]:
        return (*(row for feature in self._features for row in feature.games()), *self._rows)

    def scene(self) -> Shortcuts:
        releases = self._app.device.releases
        return Shortcuts(
            games=self._games(),
            unfinished=_("Unfinished") + f" · {self._unfinished}" if self._unfinished else "",
            activities=tuple(each for feature in self._features for each in feature.activities()),
            has_update=bool(releases.update),
            is_offline_ready=releases.is_offline_ready,
        )


def checked_form(app: App, form: Mapping[str, str]) -> Record | None:
    """The game that the form describes. If it seats someone twice, the player is told instead."""
    record = read_form(form)
    if not (name := seated_twice(app.people, [record.names[seat] for seat in record.people])):
        return record
    if not app.stack.layers:  # The form was sent while the page was loading.
        app.go_home()
    app.notify(asks_for_another_name(name))
    return None


def read_form(form: Mapping[str, str]) -> Record:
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
    return Record.from_fields(fields)

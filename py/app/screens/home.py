"""The first screen: the games that await the player, the things to do, and Play."""

from functools import partial

from app.screens.after_game import running_score
from app.screens.app import AddOn, App, Repeat, Shortcuts, add_ons_for
from app.screens.games import GameRow, detail_line, first_screen_row, game_row
from app.screens.setup import GuideScreen, SetupScreen, start_game
from app.slices import in_slices
from app.storage.saves import Save
from app.text import cards as words
from app.ui.actions import Form, handles
from app.ui.components import Screen
from engine.rules import ROBOT
from engine.work import each_of

MOST_UNFINISHED = 2
"""The rest are one tap away, in the list of games."""


class HomeScreen(Screen):
    state, static_view, fragment = "setup", "home", ""
    watches_store = True

    def __init__(self, app: App, fragment: str = "") -> None:
        self._app, self.fragment = app, fragment
        self._rows: list[GameRow] = []
        self._has_more_games, self.caption = False, ""
        self.add_ons = self._features = add_ons_for(app, self, "home")

    @handles("set_up")
    def _open_setup(self) -> None:
        self._app.stack.open(SetupScreen(self._app))

    @handles("guide")
    def _open_guide(self) -> None:
        self._app.stack.open(GuideScreen())

    @handles("repeat")
    async def _press_play(self, form: Form) -> None:
        """The press may come before the games have been read. With none, the set-up is played."""
        repeat = await _find_repeat(self._app)
        if self.is_active and not repeat:
            start_game(self._app, form)
        elif self.is_active and repeat and (work := repeat.begin()):
            await work

    async def run(self) -> None:
        """Between games, a new release is applied."""
        app = self._app
        if app.device.releases.update:
            app.device.releases.apply(only_if_alone=True)
        saves = app.games.unfinished()
        rows = each_of(partial(first_screen_row, app), saves[:MOST_UNFINISHED])
        self._rows = await in_slices(app.device, rows)
        self._has_more_games = len(saves) > MOST_UNFINISHED
        app.refresh()
        repeat = await _find_repeat(app)
        self.caption = repeat.caption if repeat else ""
        if any(save.is_finished for save in app.games.latest):
            app.settings.note_game()
        if app.games.is_whole:
            app.people.forget_unused([*app.games.latest, *app.games.in_store()])

    def scene(self) -> Shortcuts:
        device, rows = self._app.device, tuple(self._rows)
        home = Shortcuts(
            rows, self._has_more_games, bool(device.releases.update), device.is_installed
        )
        services = (each for kept in self._app.stack.kept for each in kept.with_add_ons())
        for feature in (*self._features, *services):
            home = feature.amend_home(home) if isinstance(feature, AddOn) else home
        return home


async def _find_repeat(app: App) -> Repeat | None:
    """If no kind can be played again yet, the last players get an ordinary game."""
    latest: dict[str, Save] = {}
    for save in await app.games.latest_first():
        if ROBOT in save.record.seats and not await app.device.robot.file_name():
            continue
        if save.kind not in latest and save.people and save.tally:
            latest[save.kind] = save
    for kind, save in [*latest.items(), *(("ordinary", each) for each in latest.values())]:
        if repeat := await app.kind(kind).repeat(save):
            return Repeat(repeat.begin, repeat.caption or await _caption(app, save))
    return None


async def _caption(app: App, last: Save) -> str:
    names = words.together([player.name for player in game_row(app, last).players])
    way = app.kind(last.kind).details(last)[0]
    return " · ".join([names, detail_line([way, await running_score(app, last)])])

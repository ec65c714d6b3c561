"""The middle of the game: routes each action, runs the background job, and draws the page.

Here and in the screens, what the first card does not need is imported where it is first used.
"""

import asyncio
from functools import partial
from typing import Any

from app import features
from app.device import Device
from app.game.local import LocalGame
from app.game.protocol import Game
from app.screens.home import HomeScreen
from app.screens.playing import PlayingScreen
from app.storage.games import SavedGames
from app.storage.saves import link_origin
from app.storage.settings import Settings
from app.text import notices
from app.text.language import Message, translator
from app.ui.actions import Action, Intent
from app.ui.components import Component, Panel, Place, Screen, handles
from app.ui.guard import Guard
from app.ui.jobs import JobRunner
from app.ui.scenes import Alert, Page
from engine import Record, link
from engine.link import Fault, LinkError

_PASSIVE_ACTIONS = (Action.POINT, Action.REDRAW, Action.CLOSE, Action.LAY, Action.SKIP)
"""A notice outlasts these. Any other action dismisses it."""


class Controller(Component):
    def __init__(self, device: Device) -> None:
        self.device = device
        self.settings = Settings(device.store)
        self.saved_games = SavedGames(device, self.notify)
        self.guard = Guard()
        self.screen: Screen = HomeScreen(self)  # Until the page says where it was opened.
        self.panel: Panel | None = None
        self._notice: Message | None = None
        self._visit: dict[str, str] = {}
        self._game_key = ""
        self._is_stale = False
        self._jobs = JobRunner(done=self._draw, failed=self._report)

    def handle(self, intent: Intent) -> None:
        if intent.action not in _PASSIVE_ACTIONS:
            self._notice = None
        self._is_stale = True
        try:
            self._route(intent)
        except Exception as error:
            self._report(error)
        self._draw(was_asked=True)

    def _route(self, intent: Intent) -> None:
        """The open panel is asked first, then the screen, the controller and the features."""
        if self.panel and intent.action == Action.BACK:
            intent = Intent(Action.CLOSE)
        in_panel = self.panel.with_add_ons() if self.panel else ()
        for component in (*in_panel, *self.screen.with_add_ons(), self):
            if handler := component.handlers.get(intent.action):
                if work := handler(component, intent):
                    self._jobs.run_to_the_end(work)
                return
        if intent.action in features.adding_to(Place.PANEL):
            self.open(features.entry_point(intent.action, Place.PANEL)(self))
        else:
            self.device.warn(f"Nothing handles '{intent.action}' in state '{self.screen.state}'")

    # The App protocol

    def play(self, game: Game) -> None:
        if game.key != self._game_key:
            self._game_key = game.key
            self.settings.set("auto_flip", "off")
        if game.view().board.is_over:
            from app.screens.result import ResultScreen

            self._show(ResultScreen(self, game))
        else:
            self._show(PlayingScreen(self, game))

    def resume(self, save_id: str) -> None:
        if save := self.saved_games.load(save_id):
            self.play(LocalGame(self, save))
        else:
            self.go_home()

    def open_record(self, record: Record) -> None:
        if record.is_finished:
            from app.screens.replay import ReplayScreen

            self._show(ReplayScreen(self, record))
        else:
            origin = features.origin_of(record, self.device.now().date()) or link_origin(record)
            self.play(LocalGame.begin(self, record, origin))

    def go_home(self) -> None:
        if self.saved_games.current:
            self.saved_games.current = ""
        self._show(HomeScreen(self))

    def open(self, panel: Panel | None) -> None:
        self.panel = panel

    def additions(self, place: Place, subject: object) -> list[Any]:
        added = (features.entry_point(name, place)(subject) for name in features.adding_to(place))
        return [addition for addition in added if addition is not None]

    def notify(self, message: Message | None) -> None:
        self._notice = message

    def refresh(self) -> None:
        if not self._is_stale:
            self._is_stale = True
            asyncio.get_running_loop().call_soon(self._draw_if_stale)

    def _show(self, screen: Screen) -> None:
        self.screen, self.panel = screen, None
        self._jobs.run_to_the_end(self.saved_games.archive_finished())

    # Actions that mean the same on every screen

    @handles(Action.ARRIVE)
    def _arrive(self, intent: Intent) -> None:
        """The page was opened, or its address changed.

        A link goes first, then a Play that was pressed during loading, then the game in progress.
        """
        try:
            self._visit = {key: text.lower() for key, text in link.split(intent.value).items()}
            self.settings.set_for_visit("speed", self._visit.get("speed", ""))
            self.open_record(Record.from_link(intent.value))
        except LinkError as error:
            if error.reason is not Fault.NO_GAME:
                self.go_home()
                self.notify(partial(notices.bad_link, error))
            elif intent.form:
                HomeScreen(self).start(intent)
            elif self.screen.state in ("setup", "replay"):
                self.resume(self.saved_games.current)

    @handles(Action.MENU)
    def _open_menu(self, _intent: Intent) -> None:
        from app.screens.menu import MenuPanel

        self.open(MenuPanel(self))

    @handles(Action.RULES)
    def _open_rules(self, _intent: Intent) -> None:
        from app.screens.menu import RulesPanel

        self.open(RulesPanel())

    @handles(Action.CLOSE)
    def _close_panel(self, _intent: Intent) -> None:
        if self.panel:
            self.panel = self._notice = None

    @handles(Action.TOGGLE)
    def _toggle_setting(self, intent: Intent) -> None:
        self.settings.toggle(intent.value)

    @handles(Action.UPDATE)
    def _apply_update(self, _intent: Intent) -> None:
        self.device.releases.apply()

    @handles(Action.REDRAW, Action.DISMISS, Action.POINT, Action.SKIP)
    def _only_redraw(self, _intent: Intent) -> None:
        """The page reports these on any screen, and only some screens have a use for them."""

    # Drawing

    def _draw_if_stale(self) -> None:
        if self._is_stale:
            self._draw()

    def _draw(self, was_asked: bool = False) -> None:
        """A panel that can't be drawn is closed, and a screen gives way to the set-up form."""
        self._is_stale = False
        try:
            translator.speak(self.device.language)
            jobs = (component.job() for component in (self.panel or self.screen).with_add_ons())
            self._jobs.switch_to(next(filter(None, jobs), None))
            page = self._page()
            self.device.draw(page)
            layout = self.screen, self.panel, type(page.panel)
            offer, offered = self.screen.offer, self.screen.handlers
            self.guard.note_page(layout, offer, offered, self.device.clock(), was_asked)
        except Exception as error:
            self._report(error)
            if self.panel:
                self.panel = None
                self._draw()
            else:
                self.screen = HomeScreen(self)
                self._jobs.switch_to(None)
                self.device.draw(Page(notice=notices.unexpected()))

    def _report(self, error: Exception) -> None:
        self.device.log(error)
        self.notify(notices.unexpected)

    def _page(self) -> Page:
        notice = self._notice() if self._notice else ""
        panel = self.panel.scene() if self.panel else None
        scene, at_setup = self.screen.scene(), self.screen.state == "setup"
        return Page(
            state=self.screen.state,
            at_setup=at_setup,
            fragment=self._fragment(),
            depth=(not at_setup) + bool(self.panel),
            speed=self.settings["speed"],
            four_colours=self.settings.is_on("four_colours"),
            stays_awake=self.screen.runs_by_itself and not self.panel,
            shortcuts=scene if at_setup else None,
            screen=None if at_setup else scene,
            panel=panel,
            panel_title=self.panel.title if self.panel else "",
            notice=notice if panel is None else "",
            panel_notice=Alert(notice) if notice and panel is not None else None,
            announcements=tuple(
                line for each in self.screen.with_add_ons() for line in each.announcements()
            ),
        )

    def _fragment(self) -> str:
        """What the address bar holds: a link's wishes for this visit, while they still apply."""
        in_force = {"lang": self.device.language.lower(), "speed": self.settings["speed"]}
        wishes = [f"{key}={now}" for key, now in in_force.items() if self._visit.get(key) == now]
        fragment = "&".join(filter(None, [self.screen.link.removeprefix("#"), *wishes]))
        return fragment and f"#{fragment}"

"""The middle of the game: routes each intent, changes screens, and draws the result."""

from dataclasses import replace
from functools import partial
from inspect import iscoroutinefunction
from typing import Any

from app.chores import Chores
from app.daily import is_daily
from app.device import Device
from app.guard import DoubleTapGuard
from app.intent import Intent
from app.panels.backup import BackupPanel
from app.panels.menu import Menu, RulesPanel
from app.panels.paste import Paste
from app.panels.statistics import StatisticsPanel
from app.part import Panel, Screen
from app.preferences import Preferences
from app.saves import Save
from app.scenes.page import Page, Problem
from app.screens.coached import CoachedSession
from app.screens.finale import Finale
from app.screens.game import SavedGameScreen
from app.screens.home import Home
from app.screens.replay import Replay
from app.shelf import Shelf
from app.text import problems
from app.text.language import Message, translator
from engine import Record, link
from engine.link import Fault, LinkError

_PASSIVE_ACTIONS = ("point", "redraw", "close", "lay", "skip")
"""A notice outlasts these. Any other intent dismisses it."""


class Controller:
    def __init__(self, device: Device) -> None:
        self.device = device
        self.preferences = Preferences(device.store)
        self.panel: Panel | None = None
        self._notice: Message | None = None
        self._visit: dict[str, str] = {}
        self._chores = Chores(done=self.refresh, failed=self._report)
        self.guard = DoubleTapGuard()
        self.shelf = Shelf(device, self.notify)
        self.screen: Screen = Home(self)  # Until the "arrive" intent says where to go.

    def handle(self, intent: Intent) -> None:
        """Act on an intent. One that no part knows was meant for a scene that has gone."""
        if intent.action not in _PASSIVE_ACTIONS:
            self._notice = None
        handlers = (
            getattr(p, f"on_{intent.action}", None) for p in (self.panel, self.screen, self)
        )
        handler = next(filter(None, handlers), None)
        try:
            if iscoroutinefunction(handler):
                self._chores.start(partial(handler, intent))
            elif handler:
                handler(intent)
        except Exception as error:
            self._report(error)
        self.refresh()

    def refresh(self) -> None:
        translator.language = self.device.language
        self._chores.follow(self.panel or self.screen)
        self.device.draw(self._page())

    # What parts may ask for

    def start(self, record: Record, origin: str, **details: Any) -> None:
        """Begin a new game. `details` are fields of its Save."""
        now = self.device.now()
        origin = "daily" if not details and is_daily(record, now.date()) else origin
        save = replace(Save.new(record, now, origin), **details)
        self.shelf.keep(save)
        self.play(save)

    def play(self, save: Save) -> None:
        self.shelf.current = save.id
        self._show((Finale if save.record.is_finished else CoachedSession)(self, save))

    def resume(self, save_id: str) -> None:
        if save := self.shelf.load(save_id):
            self.play(save)
        else:
            self.go_home()

    def open_record(self, record: Record) -> None:
        if record.is_finished:
            self._show(Replay(self, record))
        else:
            self.start(record, "challenge" if record.rival else "link")

    def go_home(self) -> None:
        if self.shelf.current:
            self.shelf.current = ""
        self._show(Home(self))

    def open(self, panel: Panel | None) -> None:
        self.panel = panel

    def notify(self, message: Message | None) -> None:
        self._notice = message

    # Intents that mean the same on every screen

    def on_arrive(self, intent: Intent) -> None:
        """The page was opened, or its address changed.

        A link goes first, then a Play that was pressed during loading, then the game in progress.
        """
        try:
            self._visit = {key: text.lower() for key, text in link.split(intent.value).items()}
            self.preferences.set_for_visit("speed", self._visit.get("speed", ""))
            self.open_record(Record.from_link(intent.value))
        except LinkError as error:
            if error.reason is not Fault.NO_GAME:
                self.go_home()
                self.notify(partial(problems.bad_link, error))
            elif intent.form:
                Home(self).on_start(intent)
            elif not isinstance(self.screen, SavedGameScreen):
                self.resume(self.shelf.current)

    def on_menu(self, _intent: Intent) -> None:
        self.open(Menu(self, self.screen))

    def on_rules(self, _intent: Intent) -> None:
        self.open(RulesPanel(self))

    def on_paste(self, _intent: Intent) -> None:
        self.open(Paste(self))

    def on_statistics(self, _intent: Intent) -> None:
        self.open(StatisticsPanel(self))

    def on_backup(self, _intent: Intent) -> None:
        self.open(BackupPanel(self))

    def on_close(self, _intent: Intent) -> None:
        if self.panel:
            self.panel = self._notice = None

    def on_speed(self, intent: Intent) -> None:
        self.preferences.set("speed", intent.value)

    def on_toggle(self, intent: Intent) -> None:
        self.preferences.toggle(intent.value)

    def on_update(self, _intent: Intent) -> None:
        self.device.releases.apply()

    def _show(self, screen: Screen) -> None:
        self.screen, self.panel = screen, None
        self._chores.start(self.shelf.tidy)

    def _report(self, error: Exception) -> None:
        self.device.log(error)
        self.notify(problems.unexpected)

    def _fragment(self) -> str:
        """What the address bar holds: a link's wishes for this visit, while they still apply."""
        in_force = {"lang": self.device.language, "speed": self.preferences["speed"]}
        wishes = [f"{key}={now}" for key, now in in_force.items() if self._visit.get(key) == now]
        fragment = "&".join(filter(None, [self.screen.link.removeprefix("#"), *wishes]))
        return fragment and f"#{fragment}"

    def _page(self) -> Page:
        notice = self._notice() if self._notice else ""
        panel = self.panel.scene() if self.panel else None
        scene, at_setup = self.screen.scene(), isinstance(self.screen, Home)
        return Page(
            state=self.screen.state,
            at_setup=at_setup,
            fragment=self._fragment(),
            speed=self.preferences["speed"],
            four_colours=self.preferences.is_on("four_colours"),
            stays_awake=self.screen.runs_by_itself and not self.panel,
            shortcuts=scene if at_setup else None,
            screen=None if at_setup else scene,
            panel=panel,
            panel_title=self.panel.title if self.panel else "",
            notice=notice if panel is None else "",
            panel_notice=Problem(notice) if notice and panel is not None else None,
            announcements=self.screen.announcements(),
        )

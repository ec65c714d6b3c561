"""The middle of the game: routes each intent, runs what is due, and draws the result."""

import asyncio
from collections.abc import Hashable
from functools import partial

from app.device import Device
from app.intent import Intent
from app.panels.menu import Menu, RulesPanel
from app.part import Panel, Part, Screen
from app.preferences import Preferences
from app.saves import Save
from app.scenes.page import Page
from app.screens.home import Home
from app.screens.session import Session
from app.text import problems
from app.text.language import Message, translator
from engine import Record, link
from engine.link import Fault, LinkError


class Controller:
    def __init__(self, device: Device) -> None:
        self.device = device
        self.preferences = Preferences(device.store)
        self.screen: Screen = Home(self)
        self.panel: Panel | None = None
        self._notice: Message | None = None
        self._due: tuple[Part, Hashable] | None = None
        self._chore: asyncio.Task[None] | None = None

    def handle(self, intent: Intent) -> None:
        """Act on an intent. One that no part knows was meant for a scene that has gone."""
        try:
            for part in (self.panel, self.screen, self):
                if handler := getattr(part, f"on_{intent.action}", None):
                    handler(intent)
                    break
        except Exception as error:
            self._report(error)
        self.refresh()

    def refresh(self) -> None:
        translator.language = self.device.language
        self._schedule()
        self.device.draw(self._page())

    # What parts may ask for

    def play(self, save: Save) -> None:
        self._show(Session(self, save))

    def go_home(self) -> None:
        self._show(Home(self))

    def open(self, panel: Panel | None) -> None:
        self.panel = panel

    def notify(self, message: Message) -> None:
        self._notice = message

    # Intents that mean the same on every screen

    def on_arrive(self, intent: Intent) -> None:
        """The page was opened, or its address changed."""
        try:
            self.preferences.set_for_visit("speed", link.split(intent.value).get("speed", ""))
            self.play(Save.new(Record.from_link(intent.value)))
        except LinkError as error:
            if error.reason is not Fault.NO_GAME:
                self.go_home()
                self.notify(partial(problems.bad_link, error))

    def on_menu(self, _intent: Intent) -> None:
        self.open(Menu(self, self.screen))

    def on_rules(self, _intent: Intent) -> None:
        self.open(RulesPanel(self))

    def on_close(self, _intent: Intent) -> None:
        self.open(None)

    def on_dismiss(self, _intent: Intent) -> None:
        self._notice = None

    def on_speed(self, intent: Intent) -> None:
        self.preferences.set("speed", intent.value)

    def on_toggle(self, intent: Intent) -> None:
        self.preferences.toggle(intent.value)

    def _show(self, screen: Screen) -> None:
        self.screen, self.panel, self._notice = screen, None, None

    def _schedule(self) -> None:
        """Keep exactly one chore running: the one that the part in front is cued for."""
        part = self.panel or self.screen
        due = None if part.cue is None else (part, part.cue)
        if due == self._due:
            return
        if self._chore:
            self._chore.cancel()
        self._due = due
        self._chore = asyncio.create_task(self._run(part)) if due else None

    async def _run(self, part: Part) -> None:
        try:
            await part.proceed()
        except Exception as error:
            self._report(error)
        self._chore = None
        self.refresh()

    def _report(self, error: Exception) -> None:
        self.device.log(error)
        self.notify(problems.unexpected)

    def _page(self) -> Page:
        notice = self._notice() if self._notice else ""
        panel = self.panel.scene() if self.panel else None
        return Page(
            state=self.screen.state,
            at_setup=isinstance(self.screen, Home),
            speed=self.preferences["speed"],
            screen=self.screen.scene(),
            panel=panel,
            panel_title=self.panel.title if self.panel else "",
            notice=notice if panel is None else "",
            panel_notice="" if panel is None else notice,
            announcements=self.screen.announcements(),
        )

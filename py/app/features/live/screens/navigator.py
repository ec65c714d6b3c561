"""Going to a table, showing the screen that its snapshot calls for, and telling its news."""

from collections.abc import Awaitable
from contextlib import nullcontext
from dataclasses import replace
from functools import partial
from math import inf

from app.features.live.screens import news
from app.features.live.screens.at_table import AtTable
from app.features.live.screens.game import LiveGame
from app.features.live.screens.lobby import LobbyScreen
from app.features.live.screens.seating import RequestPanel
from app.features.live.screens.turn_calls import call_to_turn
from app.features.live.session.lasting import LastingTables
from app.features.live.session.session import Session
from app.features.live.session.snapshot import Snapshot
from app.screens.app import App, Feature
from app.screens.home import read_form
from app.screens.opening import LoadingScreen
from app.text import notices
from app.text.language import deferred
from app.ui.actions import Form, handles
from engine.invitation import Invitation
from engine.names import clean_name
from engine.rules import HUMAN
from engine.shared_table import SharedTable

NEWS_SECONDS = 4
"""A card laid sooner than this after some news doesn't dismiss it."""
_REMOVED = deferred("The table has been removed.")


class Navigator(Feature):
    def __init__(self, app: App) -> None:
        self.app, self.tables = app, LastingTables(app)
        self.documents = self.tables.notes
        self.at_table: AtTable | None = None
        """The table that was last opened. It is still on the stack for as long as it is active."""
        self._game: LiveGame | None = None
        self._news_time = inf

    # Coming and going

    @handles("live.invite")
    def _host(self, form: Form) -> None:
        """A set-up form that leaves no seat for a guest has all of its seats opened."""
        record = read_form(form)
        name = record.names[record.people[0]] if record.people else ""
        if len(record.people) < 2:
            record = replace(record, seats=(HUMAN,) * len(record.seats))
        table = SharedTable.empty(Invitation.new(record.settings()))
        self._go_to(table).host(name or self.app.settings.own_name)

    def open_table(self, table: SharedTable) -> None:
        self._go_to(table).open_link(table)

    @handles("live.open_table")
    async def open_listed(self, value: str) -> None:
        if value not in self.tables.by_id:
            await self.tables.read()
        if listed := self.tables.by_id.get(value):
            self._go_to(listed.table).open_listed(listed.table)

    @handles("live.sit")
    def _sit(self, form: Form) -> None:
        """The press may have come before Python has started, when the name's field is "guest"."""
        if (session := self._open_session) and not session.snapshot.own_seats:
            self.app.settings.own_name = clean_name(form.get("guest", form.get("name", "")))
            session.sit()

    def remove(self, table: SharedTable) -> Awaitable[None]:
        if self._session_at(table.invitation):
            self.app.go_home()
        if listed := self.tables.by_id.pop(table.invitation.id, None):
            table = table.merge(listed.table)
        self.app.offer_undo(_REMOVED, partial(self.open_table, table))
        return Session(self.app, table.invitation, self.tables.notes).remove(table)

    def _go_to(self, table: SharedTable) -> Session:
        if session := self._session_at(table.invitation):
            self.app.stack.show(self.app.stack.bottom)
            return session
        session = Session(self.app, table.invitation, self.tables.notes)
        self.at_table = at_table = AtTable(self.app, session, self.tables)
        self._game, self._news_time = None, inf
        at_table.session.listener = partial(self._follow, at_table)
        self.app.stack.show(LoadingScreen(table.to_link(), at_table))
        return at_table.session

    @property
    def _open_session(self) -> Session | None:
        return self.at_table.session if self.at_table and self.at_table.is_active else None

    def _session_at(self, invitation: Invitation) -> Session | None:
        session = self._open_session
        return session if session and session.snapshot.table.invitation == invitation else None

    # Following the session

    def _follow(self, at_table: AtTable, before: Snapshot) -> None:
        """A replay or a puzzle that lies over the table's screen stays there."""
        app, now = self.app, at_table.session.snapshot
        if not at_table.is_active:
            return
        panel = app.stack.panel
        if isinstance(panel, RequestPanel) and panel.device not in now.requests:
            app.stack.back()
        with nullcontext() if at_table in app.stack.screen.with_add_ons() else app.stack.behind():
            if now.is_removed:
                app.go_home()
                app.notify(notices.REMOVED_ELSEWHERE)
            elif now.is_open:
                self._tell_news(before, now)
                self._choose_screen(at_table, now, before.is_watching)
                self._call_to_turn(before, now)
        if now.requests and at_table.is_active and not isinstance(app.stack.panel, RequestPanel):
            app.stack.open(RequestPanel(app, at_table.session, min(now.requests)))
        app.refresh()

    def _tell_news(self, before: Snapshot, now: Snapshot) -> None:
        app, words = self.app, partial(news.between, before, now)
        if now.needs_update != before.needs_update:
            app.notify(notices.NEEDS_UPDATE if now.needs_update else None)
        elif words():
            self._news_time = app.device.clock()
            app.notify(words)
        elif before.has_turn > now.has_turn and app.device.clock() > self._news_time + NEWS_SECONDS:
            self._news_time = inf
            app.notify(None)

    def _choose_screen(self, at_table: AtTable, now: Snapshot, was_watching: bool) -> None:
        app = self.app
        if now.save_key:
            app.current.enter(now.save_key)
        else:
            app.current.leave()
        if not now.game:
            self._game = None
            if not isinstance(app.stack.bottom, LobbyScreen):
                typed_while_loading = clean_name(app.device.setup_form.get("guest", ""))
                app.stack.show(LobbyScreen(app, at_table, typed_while_loading))
        elif self._game and self._game.is_showing(now.game) and now.is_watching == was_watching:
            self._game.follow()
        else:
            self._game = LiveGame(app, at_table.session, now.game)
            app.play(self._game)

    def _call_to_turn(self, before: Snapshot, now: Snapshot) -> None:
        if now.has_turn and not (before.is_open and before.has_turn):
            call_to_turn(self.app, now.table)

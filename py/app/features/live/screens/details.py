"""The two panels about a table: its link, seats and relays, and its name and past games."""

from collections.abc import Callable
from urllib.parse import urlsplit

from app.features.live.relays.relay import Relay
from app.features.live.relays.service import TableService
from app.features.live.screens import words
from app.features.live.screens.calls import Notifying
from app.features.live.screens.rows import players_at
from app.features.live.screens.scenes import RelayRow, TableDetails, TableOptions
from app.features.live.screens.seating import Seating
from app.features.live.screens.sharing import LinkBox
from app.features.live.table.saves import TableSave
from app.features.live.table.table import Table
from app.screens.app import App
from app.screens.games import GameRows
from app.screens.panels import Confirmation
from app.storage.saves import Save
from app.text.language import _, deferred
from app.ui.actions import Form, handles
from app.ui.components import Component, Panel
from app.ui.scenes import Progress, Question, working
from engine.names import clean_name

_NO_GAMES = deferred("No game has been finished here yet.")


class HasDetails(Component):
    def __init__(self, app: App, service: TableService, table: Table) -> None:
        self._app, self._service, self.table = app, service, table

    @handles("share")
    def open_panel(self) -> None:
        self._service.start_afresh()
        self._app.stack.open(TablePanel(self._app, self._service, self.table))


class TablePanel(Panel):
    def __init__(self, app: App, service: TableService, table: Table) -> None:
        self._service, self._table = service, table
        self._seating, self._notifying = Seating(app, table), Notifying(app)
        self._link_box = LinkBox(app, table)
        self.add_ons = (self._seating, self._link_box, self._notifying)
        self.heading = lambda: words.own_title(table)

    def scene(self) -> TableDetails:
        table = self._table
        return TableDetails(
            *words.connection(table),
            rules=words.rules_in_force(table),
            watching=words.watching(table),
            listed_as=table.id if table.is_listed else "",
            notify=self._notifying.scene() if table.own_seats else None,
            seats=self._seating.rows(),
            invitation=self._link_box.scene(),
            relays=tuple(map(_relay_row, self._service.relays)),
        )


def _relay_row(relay: Relay) -> RelayRow:
    """The address leaves out any password."""
    state = (_("no answer"), "bad") if relay.has_failed else (_("connecting…"), "unsure")
    state = (_("answers"), "good") if relay.is_answering else state
    return RelayRow(urlsplit(relay.address).netloc.rpartition("@")[2], *state)


class TableOptionsPanel(Panel):
    def __init__(self, app: App, table: Table, remove: Callable[[], None]) -> None:
        self._app, self._table, self._remove = app, table, remove
        self._games, self._notifying = GameRows(app, _NO_GAMES, self._has), Notifying(app)
        self.add_ons = (self._games, self._notifying)
        self.heading = lambda: words.title(table)

    def _has(self, save: Save) -> bool:
        return isinstance(save, TableSave) and save.table == self._table.id

    @handles("live.name_table")
    def _rename(self, form: Form) -> None:
        self._app.stack.back()
        self._table.change(name=clean_name(form["name"]))

    @handles("live.ask_to_remove")
    def _ask_to_remove(self) -> None:
        app, title = self._app, words.title(self._table)
        text = _("The others are told that you have left. Finished games stay among your games.")
        question = Question(text, _("Remove"), _("Keep it"), title)
        app.stack.open(Confirmation(app, _("Remove this table?"), question, self._remove))

    def scene(self) -> TableOptions | Progress:
        table, shared = self._table, self._table.shared
        if not self._games.shown:
            return working()
        score, has_games = shared.results.score(), words.running_score(shared)
        wins = players_at(self._app, table, shared.seating, score) if has_games else ()
        return TableOptions(table.document.name, wins, self._games.shown, self._notifying.scene())

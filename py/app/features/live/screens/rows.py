"""The tables on the first screen."""

from collections.abc import Awaitable
from datetime import timedelta

from app.features.live.relays.service import TableService
from app.features.live.screens import words
from app.features.live.screens.scenes import SeatsOffer, TableRow
from app.features.live.screens.sharing import LinkBox
from app.features.live.table.document import SEEN
from app.features.live.table.table import Table
from app.features.live.table.view import Status
from app.game.records import names_in
from app.screens.app import AddOn, App, Shortcuts
from app.screens.games import GamePlayer, detail_line, game_players
from app.text import commentary
from app.text.language import _
from app.text.phrases import fill
from app.text.players import deal_counter, isolated, only_one, time_ago, trick_counter, way_name
from app.ui.actions import handles
from engine import Record
from engine.rules import CARDS_PER_DEAL, TRICK_SIZE
from engine.view import winners

REMIND_AFTER = timedelta(hours=1)
"""After so long a reminder is offered even for a card that has been seen."""


class Rows(AddOn):
    def __init__(self, app: App, service: TableService) -> None:
        self._app, self._service = app, service
        self._rows: dict[str, tuple[object, TableRow]] = {}
        """The first screen is drawn often, so each row is kept with its sources."""

    @handles("live.take_seats")
    def _take_imported_seats(self) -> None:
        self._service.connect()
        for table in self._listed():
            if table.imported_seats:
                table.ask_for(table.imported_seats)

    @handles("live.remind_at")
    def _remind(self, value: str) -> Awaitable[None] | None:
        return LinkBox(self._app, self._service.tables[value]).remind()

    def amend_home(self, home: Shortcuts) -> Shortcuts:
        tables, now = self._listed(), self._app.device.now().timestamp()
        rows = [self._row(each, timedelta(seconds=now - each.document.changed)) for each in tables]
        turns = sum(table.has_turn for table in tables)
        offer = [SeatsOffer()] if any(t.imported_seats and not t.request for t in tables) else []
        return home._replace(games=(*offer, *rows[:turns], *home.games, *rows[turns:]))

    def _listed(self) -> list[Table]:
        """The one that has waited longest for the player comes first, and then the latest."""
        tables = sorted(self._service.tables.values(), key=lambda table: table.document.changed)
        others = [table for table in reversed(tables) if table.is_listed and not table.has_turn]
        return [table for table in tables if table.has_turn] + others

    def _row(self, table: Table, age: timedelta) -> TableRow:
        own = table.document, table.company, table.request, time_ago(age), self._app.people.revision
        if table.id not in self._rows or self._rows[table.id][0] != own:
            self._rows[table.id] = own, _table_row(self._app, table, age)
        return self._rows[table.id][1]


def players_at(
    app: App, table: Table, record: Record, points: tuple[int, ...], best: tuple[int, ...] = ()
) -> tuple[GamePlayer, ...]:
    you = only_one([seat for seat in table.own_seats if seat in record.people])
    return game_players(app, record, you, points, best, table.faces_in(record))


def _table_row(app: App, table: Table, age: timedelta) -> TableRow:
    shared, delivery = table.shared, table.document.delivery
    scores = () if shared.is_in_lobby else shared.match().scores
    best = winners(scores) if shared.is_finished else ()
    players = players_at(app, table, shared.record, scores, best)
    deal, card = divmod(len(shared.moves), CARDS_PER_DEAL)
    details = [way_name(shared.terms.way)]
    if shared.turn is not None:
        details += deal_counter(deal, shared.terms.deals), trick_counter(card // TRICK_SIZE)
    if score := words.running_score(shared):
        details.append(_("Games won {score}").format(score=score))
    return TableRow(
        key=table.id,
        state="over" if shared.is_finished else "turn" if table.has_turn else "waiting",
        name=isolated(table.document.name),
        players=tuple(p for p, seat in zip(players, shared.seats, strict=True) if not seat.is_free),
        status=_status(table),
        detail=detail_line([*details, time_ago(age)]),
        warning=_warning(table),
        delivery=delivery,
        ticks=words.ticks(table),
        can_remind=table.other_awaited is not None and (delivery != SEEN or age >= REMIND_AFTER),
    )


def _status(table: Table) -> str:
    shared = table.shared
    if shared.is_finished:
        return words.verdict(table, shared)
    if shared.turn is None:
        return words.waiting_for_players(shared)
    seat = shared.turn if shared.awaited is None else shared.awaited
    name = names_in(shared.seating, only_one(table.own_seats) if table.is_seated else None)[seat]
    has_left = shared.seats[seat].has_left and seat not in table.own_seats
    return fill(_("{name} has left the table."), name=name) if has_left else commentary.turn(name)


def _warning(table: Table) -> str:
    """What the player has missed, or why the row may be out of date or never their turn."""
    if words.unsent(table) and not table.has_turn:
        return words.unsent(table)
    if table.company.status is Status.UNFOLLOWED:
        return _("Not followed from here: open it for news")
    if table.result and table.result.game != table.shared.game and not table.has_seen_result:
        verdict = words.verdict(table, table.shared.at_ending(table.result))
        return fill(_("A game has ended. {verdict}"), verdict=verdict)
    if table.request:
        return words.waiting_for_seat(table, table.request.seats[0])
    if not table.own_seats:
        return words.seat_elsewhere(table) or _("You have no seat here")
    is_live = table.company.status in (Status.CONNECTING, Status.ONLINE)
    return "" if is_live else words.connection(table)[0]

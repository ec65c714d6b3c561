"""The words that several of a table's screens use."""

from collections.abc import Sequence

from app.features.live.screens.scenes import Ticks
from app.features.live.table.document import SEEN, SENT, UNSENT
from app.features.live.table.view import Status, TableView
from app.game.records import names_in
from app.text import commentary
from app.text.cards import together
from app.text.language import N_, Message, _, ngettext
from app.text.phrases import Name, fill
from app.text.players import house_rules, isolated, only_one, way_name
from engine.animals import BOTS
from engine.shared_seat import NOBODY
from engine.shared_table import SharedTable

_STATUS = {
    Status.ONLINE: N_("Connected"),
    Status.UNREACHABLE: N_("No connection"),
    Status.NO_RELAYS: N_("Playing by links"),
    Status.INSECURE: N_("Playing by links"),
}
_LOOKS = {Status.ONLINE: "good", Status.UNREACHABLE: "bad"}
_CAUSES = {
    Status.UNREACHABLE: N_("No relay is in reach. The game keeps trying."),
    Status.NO_RELAYS: N_("This copy of the game has no relay."),
    Status.INSECURE: N_("This page is not on HTTPS, so it can’t use a relay."),
}
_TICKS = {
    UNSENT: ("#icon-clock", N_("Not sent yet")),
    SENT: ("#icon-check", N_("Sent")),
    SEEN: ("#icon-check-check", N_("Seen")),
}


def connection(table: TableView) -> tuple[str, str]:
    """The words for how this device is connected, and how good that is."""
    status = table.company.status
    return _(_STATUS.get(status, N_("Connecting…"))), _LOOKS.get(status, "unsure")


def company(table: TableView) -> tuple[str, str]:
    """The same, unless someone is away."""
    if not table.away_seats:
        return connection(table)
    return fill(_("Away: {names}"), names=names_at(table.shared, table.away_seats)), "unsure"


def watching(table: TableView) -> str:
    if table.is_watching:
        return _("You are watching")
    count = len(table.watchers)
    return ngettext("{n} is watching", "{n} are watching", count).format(n=count) if count else ""


def ticks(table: TableView) -> Ticks | None:
    """How far this device's card has got, for as long as nobody else has laid one after it."""
    icon, label = _TICKS.get(table.document.delivery or "", ("", ""))
    has_reader = len(table.shared.players) > 1 and not table.plays_by_links
    return Ticks(icon, _(label)) if icon and has_reader and _has_laid_last(table) else None


def unsent(table: TableView) -> str:
    if table.document.delivery != UNSENT or table.plays_by_links:  # A link may have been sent.
        return ""
    return _("Your card hasn’t gone out yet") if _has_laid_last(table) else _("Not sent yet")


def _has_laid_last(table: TableView) -> bool:
    return [each for each in table.shared.laid_by if each not in BOTS][-1:] == [table.device]


def running_score(table: SharedTable) -> str:
    """It is empty until a game has ended, and for a team, in which nobody wins."""
    has_score = (table.game or table.endings) and table.terms.way != "team"
    return " : ".join(map(str, table.results.score())) if has_score else ""


def verdict(table: TableView, game: SharedTable) -> str:
    if game.record.rules.team:
        return commentary.team_total(game.match().scores)
    names = names_in(game.record, only_one(table.seats_held_in(game)))
    texts = _("You won"), _("{name} won"), _("Shared win: {names}"), _("A draw")
    return commentary.verdict(game.match().scores, names, *texts)


def seat_elsewhere(table: TableView) -> str:
    """Who has the seat that was this device's."""
    if any(seat.is_person and seat.taken_from == table.device for seat in table.shared.seats):
        return _("Your seat is now played from another device.")
    return _("A bot is playing for you") if table.lent_seats else ""


def waiting_for_seat(table: TableView, seat: int) -> str:
    if not table.is_present(seat):
        return _("Waiting for a connection")
    return fill(_("Waiting to hear from {names}"), names=player_name(table.shared, seat))


def waiting_for_players(table: SharedTable) -> str:
    free = len(table.free_seats)
    text = ngettext("Waiting for {n} more player", "Waiting for {n} more players", free)
    return text.format(n=free)


def title(table: TableView) -> str:
    """What the player has called the table, or else who sits at it."""
    people = [n for n, seat in enumerate(table.shared.seats) if seat.name or seat.is_person]
    name = table.document.name
    return Name(isolated(name)) if name else names_at(table.shared, people) or _("Shared table")


def own_title(table: TableView) -> str:
    return isolated(table.document.name) or _("Shared table")


def at_table(table: TableView, news: Message) -> str:
    """News for a player who is elsewhere. It is empty once they have opened the table."""
    text = "" if table.is_open or not table.is_listed else news()
    return text and fill(_("{table} — {news}"), table=title(table), news=text)


def update_advice(table: TableView) -> str:
    text = _("Update the game to carry on at this table: there is a newer version.")
    return text if table.company.needs_update else ""


def advice(table: TableView) -> str:
    """Why the table is not live, and how to play on; empty unless links are the only way."""
    if table.company.needs_update or table.company.status not in _CAUSES:
        return update_advice(table)
    how = _("To play on, send your link after each move, and open the ones that you are sent.")
    return f"{_(_CAUSES[table.company.status])} {how}"


def rules_in_force(table: TableView) -> str:
    record = table.shared.seating
    deals = ngettext("Match of {n} deal", "Match of {n} deals", record.deals)
    length = deals.format(n=record.deals) if record.deals > 1 else _("Single deal")
    return " · ".join([way_name(record.way), length, *house_rules(record.rules)])


def player_name(table: SharedTable, number: int) -> str:
    """Its player's, even while a bot sits there."""
    return names_in(table.with_seat(number, holder=NOBODY).seating)[number]


def names_at(table: SharedTable, seats: Sequence[int]) -> str:
    return together([player_name(table, number) for number in seats]) if seats else ""

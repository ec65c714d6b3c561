"""The words that several of a table's screens use."""

from collections.abc import Sequence

from app.features.live.protocol.relays import Status
from app.features.live.session.snapshot import Snapshot
from app.game.records import names_in
from app.text import notices
from app.text.cards import together
from app.text.language import N_, _, ngettext
from app.text.phrases import Name, fill
from app.text.players import house_rules, isolated, way_name
from engine import Record
from engine.shared_seat import NOBODY
from engine.shared_table import SharedTable

_STATUS = {
    Status.CONNECTING: N_("Connecting…"),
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


def connection(now: Snapshot) -> tuple[str, str]:
    """The words for how this device is connected, and how good that is."""
    return _(_STATUS[now.status]), _LOOKS.get(now.status, "unsure")


def company(now: Snapshot) -> tuple[str, str]:
    """The same, unless someone is away."""
    if not now.away_seats:
        return connection(now)
    return fill(_("Away: {names}"), names=names_at(now.table, now.away_seats)), "unsure"


def watching(now: Snapshot) -> str:
    if now.is_watching:
        return _("You are watching")
    text = ngettext("{n} is watching", "{n} are watching", now.watchers)
    return text.format(n=now.watchers) if now.watchers else ""


def waiting_for_players(table: SharedTable) -> str:
    free = len(table.free_seats)
    text = ngettext("Waiting for {n} more player", "Waiting for {n} more players", free)
    return text.format(n=free)


def title(table: SharedTable, own_name: str) -> str:
    """What the player has called the table, or else who sits at it."""
    people = [number for number, seat in enumerate(table.seats) if seat.name or seat.is_person]
    return Name(isolated(own_name)) if own_name else names_at(table, people) or _("Shared table")


def advice(now: Snapshot) -> str:
    """Why the table is not live, and how to play on; empty unless links are the only way."""
    if now.status not in _CAUSES:
        return ""
    if now.needs_update:
        return notices.NEEDS_UPDATE()
    how = _("To play on, send your link after each move, and open the ones that you are sent.")
    return f"{_(_CAUSES[now.status])} {how}"


def rules_in_force(record: Record) -> str:
    deals = ngettext("Match of {n} deal", "Match of {n} deals", record.deals)
    parts = [
        way_name(record.way),
        deals.format(n=record.deals) if record.deals > 1 else _("Single deal"),
        *house_rules(record.rules),
    ]
    return " · ".join(parts)


def seating_of(table: SharedTable) -> Record:
    """A record whose seats are as they are held now, whoever played the game."""
    return table._replace(laid_by=()).record


def player_name(table: SharedTable, number: int) -> str:
    """Its player's, even while a bot sits there."""
    return names_in(seating_of(table.with_seat(number, holder=NOBODY)))[number]


def names_at(table: SharedTable, seats: Sequence[int]) -> str:
    return together([player_name(table, number) for number in seats]) if seats else ""

"""What a table tells its players."""

from app.features.live.relays import Status
from app.game.records import names_in
from app.text.cards import together
from app.text.language import _, later, ngettext
from app.text.phrases import fill, joined
from app.text.players import house_rules, way_name
from engine import Record
from engine.shared_table import NOBODY, SharedSeat, SharedTable

_STATUS = {
    Status.CONNECTING: later("Connecting…"),
    Status.ONLINE: later("Connected"),
    Status.UNREACHABLE: later("No connection"),
    Status.NO_RELAYS: later("Playing by links"),
    Status.INSECURE: later("Playing by links"),
}
_CAUSES = {
    Status.UNREACHABLE: later("No relay is in reach. The game keeps trying."),
    Status.NO_RELAYS: later("This copy of the game has no relay."),
    Status.INSECURE: later("This page is not on HTTPS, so it can’t use a relay."),
}


def status(now: Status) -> str:
    return _(_STATUS[now])


def advice(now: Status) -> str:
    """Why the table is not live, and how to play on; empty unless links are the only way."""
    if now not in _CAUSES:
        return ""
    how = _("To play on, send your link after each move, and open the ones that you are sent.")
    return f"{_(_CAUSES[now])} {how}"


def away(names: list[str]) -> str:
    return fill(_("Away: {names}"), names=together(names))


def rules_in_force(record: Record) -> str:
    deals = ngettext("Match of {n} deal", "Match of {n} deals", record.deals)
    parts = [
        way_name(record.way),
        deals.format(n=record.deals) if record.deals > 1 else _("Single deal"),
        *house_rules(record.rules),
    ]
    return " · ".join(parts)


def card_taken_back() -> str:
    return _("Your card was taken back: the game had gone on differently on another device.")


def table_is_full() -> str:
    return _("Someone was quicker: the table is full.")


def seat_news(before: SharedTable, after: SharedTable, device: str) -> str:
    """Which seats have changed hands. Until play starts, the lobby's list tells of other people."""
    news = []
    for number, (old, new) in enumerate(zip(before.seats, after.seats, strict=True)):
        if new.holder in (old.holder, device) or new.is_free or (old.is_bot and new.is_bot):
            continue
        if old.holder == device:
            news.append(_own_seat_news(after, number, device))
        elif not before.free_seats:
            news.append(fill(_change(old, new), name=_name(after, number)))
    return joined(filter(None, dict.fromkeys(news)), " ")


def _change(old: SharedSeat, new: SharedSeat) -> str:
    if new.is_bot:
        return _("A bot now plays for {name}.")
    if old.is_bot:
        return _("{name} now plays in place of the bot.")
    if new.taken_from == old.holder:
        return _("{name} now plays from another device.")
    return _("Two took one seat at once, and it has gone to {name}.")


def _own_seat_news(table: SharedTable, number: int, device: str) -> str:
    seat = table.seats[number]
    if seat.taken_from != device:
        return "" if table.seats_of(device) else table_is_full()
    if seat.is_bot:  # The lobby's headline says so to a device that is left with no seat.
        says_so = not (table.seats_of(device) or table.free_seats)
        return "" if says_so else fill(_("A bot now plays for {name}."), name=_name(table, number))
    return _("Your seat is now played from another device.")


def _name(table: SharedTable, number: int) -> str:
    """Its player's, even while a bot sits there."""
    return names_in(table.with_seat(number, holder=NOBODY).record)[number]

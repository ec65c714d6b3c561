"""What a player is told when the table changes."""

from app.features.live.protocol.merging import common_start
from app.features.live.screens.words import player_name
from app.features.live.session.snapshot import Snapshot
from app.text.language import _, deferred
from app.text.phrases import fill, joined
from engine.shared_seat import SharedSeat
from engine.shared_table import SharedTable

_TABLE_IS_FULL = deferred("Someone was quicker: the table is full.")


def between(before: Snapshot, now: Snapshot) -> str:
    """It is empty if there is nothing to tell, as when the table has only just been opened."""
    if not before.is_open:
        return ""
    news = [_of_cards(before, now), _of_wish(before, now)]
    news += [_of_seat(before.table, now, number) for number in range(len(now.table.seats))]
    return joined(filter(None, dict.fromkeys(news)), " ")


def _of_cards(before: Snapshot, now: Snapshot) -> str:
    if now.forked_games - before.forked_games:
        return _("A game here has ended in two ways. Each ending counts for those who played it.")
    if not before.game or before.game.record.is_finished:
        return ""
    old, new = before.game.table, now.game.table if now.game else now.table
    agreed = common_start(old.moves, new.moves) if old.game == new.game else 0
    if now.device in old.laid_by[agreed:]:
        return _("Your card was taken back: the game had gone on differently on another device.")
    return ""


def _of_wish(before: Snapshot, now: Snapshot) -> str:
    if now.was_refused and not before.was_refused:
        return _("That seat’s player has said no.")
    is_refused = before.wants_seat and not (now.wants_seat or now.own_seats)
    return _TABLE_IS_FULL() if is_refused and not now.table.is_deserted else ""


def _of_seat(before: SharedTable, now: Snapshot, number: int) -> str:
    """Until play starts, the lobby's list tells of other people."""
    old, new = before.seats[number], now.table.seats[number]
    if new.has_left > old.has_left and old.is_person and old.holder != now.device:
        name = player_name(before, number)
        return fill(_("{name} has left the table."), name=name) if now.own_seats else ""
    if new.holder in (old.holder, now.device) or new.is_free or (old.is_bot and new.is_bot):
        return ""
    if old.holder == now.device:
        return _of_own_seat(now, number, was_sure=old.is_sure)
    return "" if before.free_seats else fill(_change(old, new), name=player_name(now.table, number))


def _change(old: SharedSeat, new: SharedSeat) -> str:
    if new.is_bot:
        return _("A bot now plays for {name}.")
    if old.is_bot:
        return _("{name} now plays in place of the bot.")
    if new.taken_from == old.holder:
        return _("{name} now plays from another device.")
    return _("Two took one seat at once, and it has gone to {name}.")


def _of_own_seat(now: Snapshot, number: int, was_sure: bool) -> str:
    """The lobby's headline tells of a stand-in, and a result's notes do."""
    seat, has_played = now.table.seats[number], was_sure and now.table.position
    if seat.taken_from != now.device and (now.own_seats or not has_played):
        return "" if now.own_seats else _TABLE_IS_FULL()
    if seat.is_person:
        return _("Your seat is now played from another device.")
    is_told = not (now.own_seats or now.table.free_seats)
    name = player_name(now.table, number)
    return "" if is_told else fill(_("A bot now plays for {name}."), name=name)

"""What a player is told when a table changes. A notice goes once it is no longer true."""

from collections.abc import Callable
from functools import partial

from app.features.live.screens import words
from app.features.live.screens.words import player_name
from app.features.live.table.table import TABLE_IS_FULL, Change, Table
from app.features.live.table.view import TableView
from app.screens.app import App
from app.text.language import N_, _
from app.text.phrases import fill, joined
from engine.animals import BOTS
from engine.shared_seat import SharedSeat
from engine.shared_table import SharedTable

NEWS_SECONDS = 4
"""A card laid sooner than this after some news doesn't dismiss it."""


def tell(app: App, table: Table, change: Change, go_to: Callable[[Table], None]) -> None:
    """Away from the table, the player is told only of endings and of their own cards and seats."""
    if table.company.needs_update > change.before.company.needs_update:
        app.device.releases.look_for_update()
        app.offer(partial(words.update_advice, table), N_("Update"), app.device.releases.apply)
    now, time = table.as_now(), app.device.clock()
    news = partial(_between, change, now, table.is_open)
    if now.shared == change.before.shared or table.document.is_removed or not news():
        return

    def while_true() -> str:
        has_laid = table.own_cards != now.own_cards and app.device.clock() > time + NEWS_SECONDS
        is_true = table.is_open and table.shared.holders == now.shared.holders
        return news() if is_true and not has_laid else ""

    if table.is_open:
        app.notify(while_true)
    else:
        app.offer(partial(words.at_table, table, news), N_("Open"), partial(go_to, table))


def _between(change: Change, now: TableView, is_open: bool) -> str:
    before = change.before.shared
    seats = range(len(before.seats)) if is_open else change.before.own_seats
    known = {ending.key for ending in before.endings}
    ended = [each for each in now.shared.endings if each.moves and each.key not in known]
    news = [words.verdict(now, now.shared.at_ending(ended[-1]))] if ended and not is_open else []
    news += [_of_cards(before, now, change.heard if is_open else None)]
    news += [_of_seat(before, now, number) for number in seats]
    return joined(filter(None, dict.fromkeys(news)), " ")


def _of_cards(before: SharedTable, now: TableView, heard: SharedTable | None) -> str:
    table = now.shared
    if table.forked_games - before.forked_games:
        return _("A game here has ended in two ways. Each ending counts for those who played it.")
    if (table.game, table.is_finished) < (before.game, before.is_finished):
        return _("The table is back in a game that others were still playing. Every result stays.")
    if any(player == now.device for _seat, player in table.lost_cards(before)):
        return _("Your card was taken back: the game had gone on differently on another device.")
    for seat, player in table.lost_cards(heard) if heard else ():
        if player not in (now.device, *BOTS):
            text = _("{name}: a card came too late, and the game has gone on without it.")
            return fill(text, name=player_name(table, seat))
    return ""


def _of_seat(before: SharedTable, now: TableView, number: int) -> str:
    """Until play starts, the lobby's list tells of other people."""
    old, new = before.seats[number], now.shared.seats[number]
    if new.has_left > old.has_left and old.is_person and old.holder != now.device:
        name = player_name(before, number)
        return fill(_("{name} has left the table."), name=name) if now.own_seats else ""
    if new.holder in (old.holder, now.device) or new.is_free or (old.is_bot and new.is_bot):
        return ""
    if old.holder == now.device:
        return _of_own_seat(now, number, was_sure=old.is_sure)
    name = player_name(now.shared, number)
    return "" if before.free_seats else fill(_change(old, new), name=name)


def _change(old: SharedSeat, new: SharedSeat) -> str:
    if new.is_bot:
        return _("A bot now plays for {name}.")
    if old.is_bot:
        return _("{name} now plays in place of the bot.")
    if new.taken_from == old.holder:
        return _("{name} now plays from another device.")
    return _("Two took one seat at once, and it has gone to {name}.")


def _of_own_seat(now: TableView, number: int, was_sure: bool) -> str:
    """The lobby's headline tells of a stand-in, and a result's notes do."""
    seat, has_played = now.shared.seats[number], was_sure and now.shared.position
    if seat.taken_from != now.device and (now.own_seats or not has_played):
        return "" if now.own_seats else TABLE_IS_FULL()
    if seat.is_person:
        return _("Your seat is now played from another device.")
    is_told = not (now.own_seats or now.shared.free_seats)
    name = player_name(now.shared, number)
    return "" if is_told else fill(_("A bot now plays for {name}."), name=name)

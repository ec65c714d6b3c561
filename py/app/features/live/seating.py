"""The list of a table's seats, and handing one to a bot or to another device."""

from enum import StrEnum, auto
from typing import TYPE_CHECKING

from app.features.live.questions import BotPanel, TakeOverPanel
from app.features.live.scenes import SeatRow, ValueButton
from app.game.records import names_in
from app.text.language import _
from app.text.players import level_name
from app.ui.actions import Intent
from app.ui.components import Component, handles
from engine.names import clean_name

if TYPE_CHECKING:
    from app.features.live.visit import Visit


class SeatAction(StrEnum):
    GIVE_TO_BOT = auto()
    TAKE_OVER = auto()
    FREE_SEAT = auto()
    RENAME = auto()


class Seating(Component):
    def __init__(self, visit: "Visit") -> None:
        self._visit, self._app, self._copy = visit, visit.app, visit.copy

    @handles(SeatAction.GIVE_TO_BOT)
    def _ask_which_bot(self, intent: Intent) -> None:
        self._app.open(BotPanel(self._visit, int(intent.value)))

    @handles(SeatAction.TAKE_OVER)
    def _take_over(self, intent: Intent) -> None:
        panel = TakeOverPanel(self._visit, int(intent.value))
        if int(intent.value) in self._copy.lent_seats:
            panel.take_over(intent)
        else:
            self._app.open(panel)

    @handles(SeatAction.FREE_SEAT)
    def _free(self, intent: Intent) -> None:
        self._copy.free(int(intent.value))

    @handles(SeatAction.RENAME)
    def _rename(self, intent: Intent) -> None:
        [(seat, text)] = intent.form.items()
        if (int(seat),) == self._copy.own_seats[:1]:
            self._app.settings.own_name = clean_name(text)
        self._copy.rename(int(seat), clean_name(text))

    def rows(self) -> tuple[SeatRow, ...]:
        table = self._copy.table
        names, rows = names_in(table.record), []
        for number, seat in enumerate(table.seats):
            (look, detail), offers = self._describe(number), self._offers(number)
            name = _("Free seat") if seat.is_free else names[number]
            can_rename = look == "own" and bool(table.free_seats)
            rows.append(
                SeatRow(
                    seat=number,
                    number=number + 1,
                    name=name,
                    letters=len(name),
                    detail=detail,
                    look=look,
                    typed_name=seat.name if can_rename else "",
                    prompt=_("Your name"),
                    can_rename=can_rename,
                    shows_name=not can_rename,
                    buttons=tuple(
                        ValueButton(action, str(number), text) for action, text in offers
                    ),
                )
            )
        return tuple(rows)

    def _describe(self, number: int) -> tuple[str, str]:
        table, relays = self._copy.table, self._visit.relays
        seat = table.seats[number]
        if seat.is_free:
            return "free", ""
        if seat.is_bot:
            level = level_name(seat.holder, table.invitation.first_game.rules)
            return "bot", " · ".join(filter(None, [_("a bot plays") if seat.name else "", level]))
        if number in self._copy.own_seats:
            return "own", _("on this device")
        if number in relays.unheard_seats:
            return "away", _("away") if number in relays.away_seats else ""
        return "here", _("at the table")

    def _offers(self, number: int) -> list[tuple[SeatAction, str]]:
        copy, table = self._copy, self._copy.table
        seat, offers = table.seats[number], []
        if number not in table.invitation.first_game.people:
            return []
        if number in copy.own_seats:
            return [(SeatAction.FREE_SEAT, _("Stand up"))] if table.free_seats else []
        if seat.is_bot and table.free_seats:
            return [(SeatAction.FREE_SEAT, _("Free the seat"))]
        if number in copy.lent_seats or not (copy.own_seats or copy.lent_seats or seat.is_free):
            offers.append((SeatAction.TAKE_OVER, _("Sit here") if seat.is_bot else _("It’s me")))
        if copy.own_seats and (seat.is_free or number in self._visit.relays.unheard_seats):
            offers.append((SeatAction.GIVE_TO_BOT, _("Give to a bot")))
        return offers

"""The list of a table's seats, and what can be done with each."""

from app.features.live.screens import words
from app.features.live.screens.questions import BotPanel, NamePanel, ask_to_take_over
from app.features.live.screens.scenes import SeatRow
from app.features.live.session.session import Session
from app.game.records import names_in
from app.screens.app import App
from app.text.language import _
from app.text.players import level_name, only_one
from app.ui.actions import Action, Intent, handles
from app.ui.components import Component
from app.ui.scenes import Button


class Seating(Component):
    def __init__(self, app: App, session: Session) -> None:
        self._app, self._session = app, session

    @handles("live.give_to_bot")
    def _ask_which_bot(self, intent: Intent) -> None:
        self._app.stack.open(BotPanel(self._app, self._session, int(intent.value)))

    @handles("live.take_over")
    def take_over(self, intent: Intent) -> None:
        if int(intent.value) in self._session.snapshot.lent_seats:
            self._app.stack.close_panels()
            self._session.take_over(int(intent.value))
        else:
            ask_to_take_over(self._app, self._session, int(intent.value))

    @handles("live.free_seat")
    def _free(self, intent: Intent) -> None:
        self._session.free_seat(int(intent.value))

    @handles("live.rename")
    def _ask_for_name(self, intent: Intent) -> None:
        self._app.stack.open(NamePanel(self._app, self._session, int(intent.value)))

    def rows(self) -> tuple[SeatRow, ...]:
        now = self._session.snapshot
        record, rows = words.seating_of(now.table), []
        names = names_in(record)
        faces = self._app.people.avatars(record.seats, record.names, only_one(now.own_seats))
        for number, seat in enumerate(now.table.seats):
            (look, detail), offers = self._describe(number), self._offers(number)
            name = _("Free seat") if seat.is_free else names[number]
            rows.append(
                SeatRow(
                    seat=number,
                    number=number + 1,
                    avatar=None if seat.is_free else now.faces[number] or faces[number],
                    is_free=seat.is_free,
                    name=name,
                    letters=len(name),
                    detail=detail,
                    look=look,
                    can_rename=number in now.own_seats,
                    buttons=tuple(Button(action, text, str(number)) for action, text in offers),
                )
            )
        return tuple(rows)

    def _describe(self, number: int) -> tuple[str, str]:
        now = self._session.snapshot
        seat = now.table.seats[number]
        if seat.is_free:
            return "free", ""
        if seat.is_bot:
            level = level_name(seat.holder, now.table.invitation.first_game.rules)
            return "bot", " · ".join(filter(None, [_("a bot plays") if seat.name else "", level]))
        if number in now.own_seats:
            return "own", _("on this device")
        if seat.has_left:
            return "away", _("has left")
        if number in now.unheard_seats:
            return "away", _("away") if number in now.away_seats else ""
        return "here", _("at the table")

    def _offers(self, number: int) -> list[tuple[Action, str]]:
        now = self._session.snapshot
        table, seat = now.table, now.table.seats[number]
        take_over = self.take_over, _("Sit here") if seat.is_bot else _("It’s me")
        if number not in table.invitation.first_game.people or table.is_closed_to(now.device):
            return []
        if number in now.own_seats and not seat.is_sure:
            return [take_over]
        if number in now.own_seats:
            return [(self._free, _("Stand up"))] if table.is_in_lobby else []
        if seat.is_bot and table.is_in_lobby and now.is_seated:
            return [(self._free, _("Free the seat"))]
        if number in now.lent_seats or not (now.own_seats or now.lent_seats or seat.is_free):
            return [take_over]
        return [(self._ask_which_bot, _("Give to a bot"))] if number in now.seats_for_bots else []

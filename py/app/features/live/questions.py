"""Asking before a seat changes hands."""

from enum import StrEnum, auto
from typing import TYPE_CHECKING

from app.features.live.scenes import BotChoice, ValueButton
from app.game.records import names_in
from app.text.language import _
from app.text.phrases import fill
from app.ui.actions import Action, Intent
from app.ui.components import Panel, handles
from app.ui.scenes import Question

if TYPE_CHECKING:
    from app.features.live.visit import Visit


class BotAction(StrEnum):
    SEAT_BOT = auto()


class BotPanel(Panel):
    def __init__(self, visit: "Visit", number: int) -> None:
        self._visit, self._number = visit, number
        self._holder = visit.copy.table.seats[number].holder

    @property
    def title(self) -> str:
        return _("Give seat {n} to a bot?").format(n=self._number + 1)

    @handles(BotAction.SEAT_BOT)
    def _seat_bot(self, intent: Intent) -> None:
        """Someone may have sat down, or come back, while the question was open."""
        visit, number = self._visit, self._number
        seat = visit.copy.table.seats[number]
        visit.app.open(None)
        if seat.holder == self._holder and (seat.is_free or number in visit.relays.unheard_seats):
            visit.copy.give_to_bot(number, intent.value)
        elif not seat.is_bot:
            visit.tell(_is_taken)

    def scene(self) -> BotChoice:
        table = self._visit.copy.table
        labels = {"medium": _("Give to a bot")}
        if table.invitation.first_game.rules.choose_cards:
            labels = {"easy": _("Easy"), "medium": _("Medium"), "hard": _("Hard")}
        name = names_in(table.record)[self._number]
        text = fill(_("{name} can take the seat back at any time."), name=name)
        return BotChoice(
            text if table.seats[self._number].is_person else "",
            tuple(ValueButton(BotAction.SEAT_BOT, *each) for each in labels.items()),
        )


class TakeOverPanel(Panel):
    def __init__(self, visit: "Visit", number: int) -> None:
        self._visit, self._number = visit, number

    @property
    def title(self) -> str:
        return _("Take seat {n}?").format(n=self._number + 1)

    @handles(Action.YES)
    def take_over(self, _intent: Intent) -> None:
        app = self._visit.app
        app.open(None)
        self._visit.copy.take_over(self._number, app.settings.own_name)

    @handles(Action.NO)
    def _leave_it(self, _intent: Intent) -> None:
        self._visit.app.open(None)

    def scene(self) -> Question:
        text = _("You will play this seat on this device, and everyone at the table will be told.")
        name = names_in(self._visit.copy.table.record)[self._number]
        return Question(text, yes=_("Take the seat"), no=_("Cancel"), subject=name)


def _is_taken() -> str:
    return _("That seat’s player is at the table now.")

"""The result of a daily deal: a card on screen, and a text for a chat."""

from datetime import date
from math import inf

from app.analysis.reviews import accuracy_in
from app.features.daily.days import History, is_in_time, number_of, par_of, stars_for
from app.features.daily.scenes import Figure, ScoreCard
from app.game.services import Services
from app.screens.sending import Sender
from app.storage.saves import Save
from app.text import cards as words
from app.text.language import _, ngettext
from app.text.players import short_date
from app.ui.scenes import Stars

_SQUARE_FROM_POINTS = {15: "🟪", 7: "🟩", 5: "🟨", 0: "⬜"}
_NOT_YET = "…"


class DayResult:
    def __init__(self, services: Services, history: History, day: date, save: Save) -> None:
        self._services, self._day, self._record = services, day, save.record
        self._deal, self._is_assisted = save.record.replay().deal, save.assisted
        first = history.result(day) or save
        self._is_practice = save.practice
        self.is_first = first.key == save.key and not save.practice
        self._is_in_time = day == save.started.date() and is_in_time(save.started, save.time)
        self._was_previewed = day in history.previewed
        self._streak = history.streaks.get(day, 0)
        self._par: int | None = None
        self._accuracy: int | None = None

    async def find_figures(self) -> None:
        self._par = await par_of(self._services, self._day)
        self._services.refresh()
        if not self._is_practice:
            self._accuracy = await accuracy_in(self._services, self._record, 0, seats=(0,))

    @property
    def is_complete(self) -> bool:
        return self._accuracy is not None

    @property
    def _margin(self) -> int:
        return self._deal.scores[0] - self._deal.scores[1]

    @property
    def _stars(self) -> Stars:
        return stars_for(-inf if self._par is None else self._margin - self._par)

    def _standing(self) -> str:
        if self._is_practice:
            return _("Practice earns no stars, and is not in the streak")
        if not self.is_first:
            return _("Only the day’s first attempt counts")
        if self._was_previewed:
            return _("Played before its day, so it is not in the streak")
        if not self._is_in_time:
            return _("Played after its day, so it is not in the streak")
        return ngettext("Streak: {n} day", "Streak: {n} days", self._streak).format(n=self._streak)

    def _squares(self) -> str:
        """One for each of the player's tricks, coloured by its points."""
        return "".join(_square(each.score.points) for each in self._deal.tricks if each.taker == 0)

    def for_chat(self, sender: Sender) -> str:
        """The text names no card."""
        par = words.signed(self._par or 0)
        lines = [
            _("Poker Drunkard") + " · " + day_title(self._day),
            f"{self._squares()} {self._stars.text}",
            _("Margin {margin}, par {par}").format(margin=words.signed(self._margin), par=par),
            self._standing(),
            _("Accuracy {n}%").format(n=self._accuracy),
            _("Played with hints or undo") if self._is_assisted else "",
            sender.address if sender.is_public else "",
        ]
        return "\n".join(filter(None, lines))

    def card(self, sender: Sender) -> ScoreCard:
        par, accuracy, buttons = self._par, self._accuracy, sender.scene()
        figures = (
            Figure(_("Your lead"), words.signed(self._margin)),
            Figure(_("The bot’s lead"), _NOT_YET if par is None else words.signed(par)),
            Figure(_("Accuracy"), _NOT_YET if accuracy is None else f"{accuracy}%"),
        )
        return ScoreCard(
            heading=day_title(self._day),
            stars=None if self._is_practice else self._stars,
            figures=figures[:2] if self._is_practice else figures,
            standing=self._standing(),
            is_assisted=self._is_assisted,
            can_share=self.is_first,
            is_busy=not self.is_complete,
            action=sender.send,
            status=buttons.status,
            text=self.for_chat(sender) if sender.has_failed else "",
        )


def day_title(day: date) -> str:
    text = _("Daily deal #{n}, {date}") if number_of(day) else _("Daily deal, {date}")
    return text.format(n=number_of(day), date=short_date(day))


def _square(points: int) -> str:
    return next(square for least, square in _SQUARE_FROM_POINTS.items() if points >= least)

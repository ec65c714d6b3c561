"""The result of a daily deal: a card on screen, and a text for a chat."""

from datetime import date

from app.features.daily.days import History, daily_record, is_in_time, number_of
from app.features.daily.friends import SentTotals, link_with_total
from app.features.daily.scenes import Figure, ScoreCard
from app.felt.show import size_of
from app.game.records import own_score_first
from app.screens.sending import Sender
from app.storage.saves import Save
from app.text.commentary import team_total
from app.text.language import _, ngettext
from app.text.players import short_date
from app.ui.scenes import Stars, stars_scene

_MARKS = "⬜🟨🟩🟪"
"""One for each size of a trick."""
_MOST_FRIENDS = 3


class DayResult:
    def __init__(self, history: History, friends: SentTotals, day: date, save: Save) -> None:
        self._history, self._friends, self._day, self._save = history, friends, day, save
        is_first = (history.result(day) or save).key == save.key and not save.practice
        self._is_first, self.can_share = is_first, is_first and save.record.rules.team

    def standing(self) -> str:
        day, save = self._day, self._save
        if save.practice:
            return _("Practice is not in the streak")
        if not self._is_first:
            return _("Only the day’s first attempt counts")
        if day in self._history.previewed:
            return _("Played before its day, so it is not in the streak")
        if not (day == save.started.date() and is_in_time(save.started, save.time)):
            return _("Played after its day, so it is not in the streak")
        return streak_text(self._history.streaks.get(day, 0))

    def for_chat(self, sender: Sender) -> str:
        """The text names no card."""
        save = self._save
        tricks = save.record.replay().deal.tricks
        lines = [
            _("Poker Drunkard") + " · " + day_title(self._day),
            "".join(_MARKS[size_of(trick.score.combination)] for trick in tricks),
            team_total(save.scores),
            _("Played with hints or undo") if save.assisted else "",
            sender.address + link_with_total(daily_record(self._day), save),
        ]
        return "\n".join(filter(None, lines))

    def card(self, sender: Sender) -> ScoreCard:
        save = self._save
        figures = [Figure(_("Your total"), own_score_first(save.record))]
        for sent in self._friends.besides(self._day, save)[:_MOST_FRIENDS]:
            name = _("A friend’s, with help") if sent.assisted else _("A friend’s total")
            figures.append(Figure(name, str(sent.total)))
        return ScoreCard(
            heading=day_title(self._day),
            stars=stars_of(save),
            figures=tuple(figures)
            if save.record.rules.team
            else (figures[0]._replace(name=_("Score")),),
            standing=self.standing(),
            is_assisted=save.assisted,
            can_share=self.can_share,
            action=sender.send,
            status=sender.scene().status,
            text=self.for_chat(sender) if sender.has_failed else "",
        )


def stars_of(save: Save) -> Stars | None:
    """A day that was played as Choice has none."""
    return stars_scene(save.stars) if save.record.rules.team else None


def streak_text(days: int) -> str:
    return ngettext("Streak: {n} day", "Streak: {n} days", days).format(n=days)


def day_title(day: date) -> str:
    text = _("Daily deal #{n}, {date}") if number_of(day) else _("Daily deal, {date}")
    return text.format(n=number_of(day), date=short_date(day))


def short_title(day: date) -> str:
    number = number_of(day)
    return _("Daily deal #{n}").format(n=number) if number else _("Daily deal")

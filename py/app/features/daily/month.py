"""One month of the calendar: each day's margin against its par."""

from collections.abc import Container
from datetime import date, timedelta

from app.features.daily.days import History, par_of, stars_for
from app.features.daily.scenes import Calendar, CalendarDay
from app.game.services import Services
from app.text import cards as words
from app.text.language import _
from app.text.players import month_and_year, short_date
from engine.scoring import margin_of


class Month:
    def __init__(self, services: Services, history: History, day: date) -> None:
        self._services, self._history = services, history
        following = (day.replace(day=1) + timedelta(days=n) for n in range(31))
        self.days = [each for each in following if each.month == day.month]
        self._played = {day: save for day in self.days if (save := history.result(day))}
        self._pars: dict[date, int] = {}

    async def find_pars(self) -> None:
        """A par that is not stored takes seconds, so the days fill in one by one."""
        for day in sorted(self._played.keys() - self._pars.keys(), reverse=True):
            self._services.refresh()
            self._pars[day] = await par_of(self._services, day)

    def scene(self, chosen: date, today: date, begun: Container[date]) -> Calendar:
        return Calendar(
            month=words.sentence(month_and_year(self.days[0])),
            is_latest=self.days[-1] >= today,
            days=tuple(self._day(day, chosen, today, day in begun) for day in self.days),
        )

    def _day(self, day: date, chosen: date, today: date, is_begun: bool) -> CalendarDay:
        save, par = self._played.get(day), self._pars.get(day)
        own = margin_of(save.tally.scores, 0) if save and save.tally else None
        is_assisted = bool(save and save.assisted)
        is_late = own is not None and day not in self._history.finished
        against_par, stars, look, told = "", "", None, []
        if own is not None and par is not None:
            against_par, (stars, spoken) = words.signed(own - par), stars_for(own - par)
            look = "over" if own > par else "level" if own == par else "under"
            if save and save.practice:
                stars, spoken = "", _("Practice")
            told = [_("{n} against par").format(n=against_par), spoken]
        elif own is not None:
            against_par, look = "…", "pending"
        elif is_begun:
            look, told = "begun", [_("Continue")]
        told += [_("Not in the streak")] * is_late
        told += [_("Played with hints or undo")] * is_assisted
        return CalendarDay(
            key=day.isoformat(),
            number=day.day,
            weekday=day.isoweekday(),
            label=". ".join([short_date(day), *told]),
            against_par=against_par,
            stars=stars,
            look=look,
            is_late=is_late,
            is_assisted=is_assisted,
            is_chosen=day == chosen,
            is_future=day > today,
        )

"""One month of the calendar: each day's margin against its par."""

from collections.abc import Container
from datetime import date, timedelta

from app.features.daily.days import History, par_of, stars_for
from app.features.daily.scenes import Calendar, CalendarDay
from app.game.records import margin
from app.game.services import Services
from app.slices import in_slices
from app.text import cards as words
from app.text.language import _
from app.text.players import month_and_year, short_date
from engine.work import each_of


class Month:
    def __init__(self, services: Services, history: History, day: date) -> None:
        self._services, self._history = services, history
        following = (day.replace(day=1) + timedelta(days=n) for n in range(31))
        self.days = [each for each in following if each.month == day.month]
        self._margins: dict[date, float] = {}
        self._pars: dict[date, int] = {}
        self._assisted: set[date] = set()
        self._practised: set[date] = set()

    async def find_results(self) -> None:
        """A par that is not stored takes seconds, so the days fill in one by one."""
        if not self._margins:
            saves = await in_slices(self._services.device, each_of(self._history.result, self.days))
            played = {day: save for day, save in zip(self.days, saves, strict=True) if save}
            self._margins = {day: margin(save.record, 0) for day, save in played.items()}
            self._assisted = {day for day, save in played.items() if save.assisted}
            self._practised = {day for day, save in played.items() if save.practice}
        for day in sorted(self._margins.keys() - self._pars.keys(), reverse=True):
            self._services.refresh()
            self._pars[day] = await par_of(self._services, day)

    def scene(self, chosen: date, today: date, begun: Container[date]) -> Calendar:
        return Calendar(
            month=month_and_year(self.days[0]),
            is_latest=self.days[-1] >= today,
            days=tuple(self._day(day, chosen, today, day in begun) for day in self.days),
        )

    def _day(self, day: date, chosen: date, today: date, is_begun: bool) -> CalendarDay:
        own, par = self._margins.get(day), self._pars.get(day)
        is_late = own is not None and day not in self._history.finished
        against_par, stars, look, told = "", "", None, []
        if own is not None and par is not None:
            against_par, (stars, spoken) = words.signed(own - par), stars_for(own - par)
            look = "over" if own > par else "level" if own == par else "under"
            if day in self._practised:
                stars, spoken = "", _("Practice")
            told = [_("{n} against par").format(n=against_par), spoken]
        elif own is not None:
            against_par, look = "…", "pending"
        elif is_begun:
            look, told = "begun", [_("Continue")]
        told += [_("Not in the streak")] * is_late
        told += [_("Played with hints or undo")] * (day in self._assisted)
        return CalendarDay(
            key=day.isoformat(),
            number=day.day,
            weekday=day.isoweekday(),
            label=". ".join([short_date(day), *told]),
            against_par=against_par,
            stars=stars,
            look=look,
            is_late=is_late,
            is_assisted=day in self._assisted,
            is_chosen=day == chosen,
            is_future=day > today,
        )

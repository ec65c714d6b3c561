"""One month of the calendar: each day's total and stars."""

from collections.abc import Container
from datetime import date, timedelta

from app.features.daily.card import stars_of
from app.features.daily.days import History
from app.features.daily.scenes import Calendar, CalendarDay
from app.text import cards as words
from app.text.language import _
from app.text.players import month_and_year, short_date


def calendar(
    history: History, month: date, chosen: date, today: date, begun: Container[date]
) -> Calendar:
    following = (month.replace(day=1) + timedelta(days=n) for n in range(31))
    days = [each for each in following if each.month == month.month]
    return Calendar(
        month=words.sentence(month_and_year(days[0])),
        is_latest=days[-1] >= today,
        days=tuple(_day(history, day, chosen, today, day in begun) for day in days),
    )


def _day(history: History, day: date, chosen: date, today: date, is_begun: bool) -> CalendarDay:
    save = history.result(day)
    is_assisted, is_late = bool(save and save.assisted), bool(save and day not in history.finished)
    total, stars, look, told = "", "", None, []
    if save and (earned := stars_of(save)):
        total, stars = str(sum(save.scores)), earned.text
        look, told = (
            "starred" if "★" in stars else "played",
            [words.points(sum(save.scores)), earned.label],
        )
    elif save:
        total, look, told = "✓", "played", [_("Done")]
    elif is_begun:
        look, told = "begun", [_("Continue")]
    told += [_("Not in the streak")] * is_late
    told += [_("Played with hints or undo")] * is_assisted
    return CalendarDay(
        key=day.isoformat(),
        number=day.day,
        weekday=day.isoweekday(),
        label=". ".join([short_date(day), *told]),
        total=total,
        stars=stars,
        look=look,
        is_late=is_late,
        is_assisted=is_assisted,
        is_chosen=day == chosen,
        is_future=day > today,
    )

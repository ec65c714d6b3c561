"""The result of a daily deal, on screen and for a chat."""

from app.features.daily.days import Day
from app.game.records import margin
from app.storage.saves import Save
from app.text import cards as words
from app.text.language import _, ngettext
from app.text.players import short_date

_SQUARE_FROM_POINTS = {15: "🟪", 7: "🟩", 5: "🟨", 0: "⬜"}


def summary(day: Day) -> list[str]:
    lines = []
    if day.attempt and day.par is not None:
        own = words.signed(margin(day.attempt.record, 0))
        lines.append(_("Margin {margin}, par {par}").format(margin=own, par=words.signed(day.par)))
    if day.streak:
        lines.append(
            ngettext("Streak: {n} day", "Streak: {n} days", day.streak).format(n=day.streak)
        )
    return lines


def for_chat(day: Day, attempt: Save, address: str) -> str:
    """A square for each of the player's tricks, coloured by its points. No card is named."""
    tricks = attempt.record.replay().deal.tricks
    squares = "".join(_square(trick.score.points) for trick in tricks if trick.taker == 0)
    lines = [
        _("Poker Drunkard, daily deal {date}").format(date=short_date(day.date)),
        squares,
        *summary(day),
        _("Played with hints or undo") if attempt.assisted else "",
        address,
    ]
    return "\n".join(filter(None, lines))


def _square(points: int) -> str:
    return next(square for least, square in _SQUARE_FROM_POINTS.items() if points >= least)

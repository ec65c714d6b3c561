"""A day's cards that are opened before that day, as a friend abroad may send them."""

from datetime import date, datetime

from app.features.daily.days import day_of_cards, day_previewed
from app.game.services import Services
from app.screens.add_ons import FeltAddOn
from app.storage.saves import Save
from app.text.language import _
from app.text.players import short_date


class EarlyWarning(FeltAddOn):
    def __init__(self, services: Services, day: date) -> None:
        self._services, self._day = services, day
        self._is_given = False

    async def run(self) -> None:
        if not self._is_given:
            self._is_given = True
            self._services.notify(self._text)

    def _text(self) -> str:
        text = _("This is the deal of {date}. Played early, it won’t count for your streak.")
        return text.format(date=short_date(self._day))


def warning_if_early(services: Services, save: Save) -> EarlyWarning | None:
    """There is none once the player has laid a card."""
    day = _awaited_day(save)
    return EarlyWarning(services, day) if day else None


def has_waited(save: Save, now: datetime) -> bool:
    """Whether the player left the cards alone until their day. The game then begins only now."""
    day = _awaited_day(save)
    return day is not None and day <= now.date()


def _awaited_day(save: Save) -> date | None:
    day = day_of_cards(save.record)
    is_early = day and day > save.started.date()
    return day if is_early and save.people and not day_previewed(save) else None

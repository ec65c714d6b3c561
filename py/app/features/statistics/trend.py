"""The accuracy of the latest deals of two-player Choice that were played with no help."""

import re
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from app.analysis.reviews import accuracy_in
from app.game.services import Services
from app.storage.collection import Collection
from app.storage.saves import Save, UnreadableSaveError
from app.ui.jobs import Job
from engine.rules import CARDS_PER_DEAL
from engine.work import Work

DEALS = 20

_UNASSISTED_DUEL = re.compile(r'way=choice&seats=\w+-\w+&.*"assisted":\s*false', re.DOTALL)
"""A save's text tells it far sooner than its link could be read."""


class PlayedDeal(NamedTuple):
    save: Save
    number: int

    @property
    def day(self) -> date:
        return self.save.started.date()


class Trend:
    """A deal that has not been judged before takes seconds, so they come in one by one."""

    def __init__(self, services: Services, deals: list[PlayedDeal]) -> None:
        self._services, self.deals = services, deals
        self.accuracies: list[int] = []
        """Like the deals, the newest first."""

    def job(self) -> Job | None:
        done = len(self.accuracies)
        return Job(self._judge_deal, done) if done < len(self.deals) else None

    async def _judge_deal(self) -> None:
        save, number = self.deals[len(self.accuracies)]
        deal = save.record, number, save.people, save.stand_in_cards
        self.accuracies.append(await accuracy_in(self._services, *deal))


def latest_deals(collection: Collection) -> Work[list[PlayedDeal]]:
    deals: list[PlayedDeal] = []
    for entry in sorted(collection.entries(), key=lambda entry: entry.started, reverse=True):
        yield
        if entry.is_finished and _UNASSISTED_DUEL.search(entry.text):
            with suppress(UnreadableSaveError):
                deals += _own_deals(Save.from_text(entry.text))
        if len(deals) >= DEALS:
            break
    return deals[:DEALS]


def _own_deals(save: Save) -> list[PlayedDeal]:
    """A deal that came half played in a link is not the player's own, nor is a stand-in's.

    An older release's save doesn't tell a stand-in's cards, but gives it the seat if it finished.
    """
    if not save.people or not set(save.people) <= set(save.record.people):
        return []
    numbers = set(range(save.checked().record.deals))
    if save.table:
        by_stand_in = save.stand_in_cards
        own = (n for n, seat in enumerate(save.table.turns) if seat in save.people)
        numbers = {n // CARDS_PER_DEAL for n in own if n not in by_stand_in}
    latest_first = sorted(numbers, reverse=True)
    return [PlayedDeal(save, n) for n in latest_first if n * CARDS_PER_DEAL >= save.began_at]

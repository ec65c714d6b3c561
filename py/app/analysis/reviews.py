"""Judging a finished deal without freezing the page, and without judging any card twice."""

from collections.abc import Collection
from functools import lru_cache
from hashlib import sha256

from app.analysis.verdicts import Verdict, accuracy, decisions, judge
from app.game.services import Services
from app.game.thinking import fetch_table
from app.slices import in_slices
from app.storage.figures import keep_figure, stored_figures
from engine import Record


class DealReview:
    def __init__(self, record: Record, deal_number: int) -> None:
        self.decisions = decisions(record, deal_number)
        self.verdicts: dict[int, Verdict] = {}
        """Those so far, by how many cards had been laid."""

    async def verdict(self, services: Services, number: int) -> Verdict:
        if number not in self.verdicts:
            decision = self.decisions[number]
            await fetch_table(services, decision.deal.players)
            self.verdicts[number] = await in_slices(services.device, judge(decision))
        return self.verdicts[number]


review_of = lru_cache(maxsize=2)(DealReview)


def accuracy_name(record: Record, deal_number: int, seats: Collection[int]) -> str:
    """What the figure is stored under."""
    text = f"{record.to_link()}/{deal_number}/{sorted(seats)}"
    return "accuracy:" + sha256(text.encode()).hexdigest()[:12]


async def accuracy_in(
    services: Services, record: Record, deal_number: int, seats: Collection[int]
) -> int:
    store, name = services.device.store, accuracy_name(record, deal_number, seats)
    if (figure := stored_figures(store).get(name)) is None:
        review = review_of(record, deal_number)
        own = [deal.cards_laid for deal, _laid in review.decisions if deal.turn in seats]
        figure = accuracy([await review.verdict(services, number) for number in own])
        keep_figure(store, name, figure)
    return figure

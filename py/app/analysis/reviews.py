"""Judging a finished deal without freezing the page, and without judging any card twice."""

from collections.abc import Collection
from functools import lru_cache
from hashlib import sha256

from app.analysis.verdicts import Verdict, accuracy, decisions, judge
from app.game.services import Services
from app.game.thinking import fetch_bot_data
from app.slices import in_slices
from app.storage.figures import keep_figure, stored_figures
from engine import Record
from engine.rules import CARDS_PER_DEAL


class DealReview:
    def __init__(self, record: Record, deal_number: int) -> None:
        self.decisions = decisions(record, deal_number)
        self.verdicts: dict[int, Verdict] = {}
        """Those so far, by how many cards had been laid."""

    async def verdict(self, services: Services, number: int) -> Verdict:
        if number not in self.verdicts:
            decision = self.decisions[number]
            await fetch_bot_data(services, decision.deal.players)
            self.verdicts[number] = await in_slices(services.device, judge(decision))
        return self.verdicts[number]


review_of = lru_cache(maxsize=2)(DealReview)


async def accuracy_in(
    services: Services,
    record: Record,
    deal_number: int,
    seats: Collection[int],
    stand_in_cards: Collection[int] = (),
) -> int:
    """Of these seats' cards, less any that a bot laid for them. Those are numbered in the match."""
    text = f"{record.to_link()}/{deal_number}/{sorted(seats)}{sorted(stand_in_cards) or ''}"
    storage, name = services.storage, "accuracy:" + sha256(text.encode()).hexdigest()[:12]
    if (figure := stored_figures(storage).get(name)) is None:
        review, first = review_of(record, deal_number), deal_number * CARDS_PER_DEAL
        laid = [deal.cards_laid for deal, _laid in review.decisions if deal.turn in seats]
        own = [number for number in laid if first + number not in stand_in_cards]
        figure = accuracy([await review.verdict(services, number) for number in own])
        keep_figure(storage, name, figure)
    return figure

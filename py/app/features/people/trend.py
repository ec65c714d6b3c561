"""How accurately a person has played in their latest deals of two-player Choice."""

from typing import NamedTuple

from app.features.people.scenes import AccuracyBar, AccuracyTrend
from app.screens.collection import counted_seats
from app.storage.people import People
from app.storage.saves import Save
from app.text.language import _, ngettext
from app.text.players import short_date
from engine.rules import CARDS_PER_DEAL
from engine.work import Work

DEALS = 20


class PlayedDeal(NamedTuple):
    save: Save
    number: int
    seats: tuple[int, ...]


def latest_deals(saves: list[Save], people: People, person_id: str) -> Work[list[PlayedDeal]]:
    """A deal that came half played in a link is not the player's own, nor is a stand-in's."""
    found: list[PlayedDeal] = []
    for save in saves:
        yield
        if len(found) < DEALS and save.record.is_duel and save.record.moves and not save.assisted:
            own = counted_seats(save, people, person_id)
            seats, turns = set(own) & set(save.record.people), enumerate(save.record.turns)
            cards = {number for number, seat in turns if seat in seats} - save.stand_in_cards
            deals = sorted({number // CARDS_PER_DEAL for number in cards}, reverse=True)
            found += [
                PlayedDeal(save, n, own) for n in deals if n * CARDS_PER_DEAL >= save.began_at
            ]
    return found[:DEALS]


def trend(deals: list[PlayedDeal], known: list[int]) -> AccuracyTrend:
    bars = [
        AccuracyBar(f"{short_date(deal.save.time.date())}: {percent}%", percent, is_known=True)
        for deal, percent in zip(deals, known, strict=False)
    ]
    bars += [AccuracyBar(_("One moment…"), 0, is_known=False)] * (len(deals) - len(known))
    summary = _("Looking at every card…") if len(known) < len(deals) else _change(known)
    return AccuracyTrend(summary, tuple(reversed(bars)))


def _change(newest_first: list[int]) -> str:
    """The later half of the deals against the earlier half."""
    half = (len(newest_first) + 1) // 2
    now, *before = (sum(p) // len(p) for p in (newest_first[:half], newest_first[half:]) if p)
    if not before:
        return _("In your last deal: {now}%").format(now=now)
    if half == 1:
        text = _("{now}% in your last deal, and {before}% before that")
        return text.format(now=now, before=before[0])
    text = ngettext(
        "{now}% in the last {n} deal, and {before}% before that",
        "{now}% in the last {n} deals, and {before}% before that",
        half,
    )
    return text.format(now=now, n=half, before=before[0])

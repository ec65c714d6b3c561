"""The latest deals of two-player Choice that were played with no help."""

from contextlib import suppress
from typing import NamedTuple

from app.storage.formats import UnreadableSaveError
from app.storage.library import Collection
from app.storage.saves import Save
from engine.rules import CARDS_PER_DEAL
from engine.work import Work

DEALS = 20


class PlayedDeal(NamedTuple):
    save: Save
    number: int


def latest_deals(collection: Collection) -> Work[list[PlayedDeal]]:
    """The newest comes first."""
    deals: list[PlayedDeal] = []
    for game in collection.games:
        yield
        if game.is_finished and game.save.record.is_duel and not game.save.assisted:
            with suppress(UnreadableSaveError):
                deals += _own_deals(game.save)
        if len(deals) >= DEALS:
            break
    return deals[:DEALS]


def _own_deals(save: Save) -> list[PlayedDeal]:
    """A deal that came half played in a link is not the player's own, nor is a stand-in's.

    An older release's save doesn't tell a stand-in's cards, but gives it the seat if it finished.
    """
    if not save.people or not set(save.people) <= set(save.record.people):
        return []
    deals, by_stand_in = save.checked().record.replay().deals, save.stand_in_cards
    own = []
    for number, deal in enumerate(deals):
        first = number * CARDS_PER_DEAL
        cards = {first + n for n in range(CARDS_PER_DEAL) if deal.seat_laying(n) in save.people}
        if first >= save.began_at and cards - by_stand_in:
            own.append(PlayedDeal(save, number))
    return own[::-1]

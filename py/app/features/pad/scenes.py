"""The pad, its sheet, and the entry of five cards."""

from typing import NamedTuple

from app.felt.cards import Face, SmallCard
from app.screens.sending import SendButtons


class PadSeat(NamedTuple):
    seat: int
    avatar: str
    name: str
    total: int
    deals: bool
    leads: bool
    takes: bool


class PadCell(NamedTuple):
    """One of the ten tricks of the deal."""

    number: int
    taker: int
    points: str
    label: str
    is_scored: bool
    is_current: bool


class PadPage(NamedTuple):
    deal_progress: str
    trick_progress: str
    house_rules: str
    seats: tuple[PadSeat, ...]
    players: int
    digits: int
    """How long the longest total is, which decides their size."""
    caption: str
    cells: tuple[PadCell, ...]
    can_undo: bool
    is_correction: bool = False


class PadTrick(NamedTuple):
    number: int
    """In the match, from 0."""
    place: int
    """In its deal, from 1."""
    taker: int
    name: str
    combination: str
    cards: tuple[SmallCard, ...]
    points: int


class PadDeal(NamedTuple):
    key: int
    heading: str
    summary: str
    tricks: tuple[PadTrick, ...]


class PadSheet(NamedTuple):
    deals: tuple[PadDeal, ...]


class PadPlayer(NamedTuple):
    seat: int
    field: str
    label: str
    name: str
    deals: bool


class PadPlayers(NamedTuple):
    seats: tuple[PadPlayer, ...]


class PadPaper(NamedTuple):
    about: str
    verdict: str
    totals: str
    deals: tuple[PadDeal, ...]


class PadSharing(NamedTuple):
    text: str
    buttons: SendButtons


class EnteredCard(NamedTuple):
    """One of the five places. A press takes its card away."""

    place: int
    face: Face | None
    label: str
    scores: bool
    is_repeated: bool
    is_next: bool


class RankKey(NamedTuple):
    rank: int
    text: str
    label: str
    is_chosen: bool


class SuitKey(NamedTuple):
    suit: str
    pip: str
    rank: str
    label: str
    is_available: bool
    is_repeated: bool


class CardEntry(NamedTuple):
    cards: tuple[EnteredCard, ...]
    verdict: str
    warning: str
    ranks: tuple[RankKey, ...]
    suits: tuple[SuitKey, ...]
    is_complete: bool

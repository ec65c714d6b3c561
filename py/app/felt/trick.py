"""The middle of the felt: the trick, and what is said and pictured under it."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from app.felt import moments
from app.felt.cards import Face, InlineCard, face, inline_card
from app.felt.hand import slot_id
from app.felt.state import FeltState
from app.text import cards as words
from app.text import commentary
from app.text.language import _, cached_words
from app.ui.actions import Action
from app.ui.scenes import Line, Scene, lines
from engine.cards import DECK, Card
from engine.outs import outs
from engine.rules import TRICK_SIZE, Rules
from engine.scoring import Combination, score
from engine.view import Board, Trick

_CHEER_FROM_POINTS = (5, 10, 20, 30)
MOST_CHEER = len(_CHEER_FROM_POINTS)
_LINES = 2


class Chance(NamedTuple):
    cards: tuple[InlineCard, ...]
    prize: str
    percent: str
    """Only in Classic, where any card not yet laid is as likely to come as any other."""
    label: str


@cached_words
def chances(board: Board) -> tuple[Chance, ...]:
    return tuple(_chance(board, kind, cards) for kind, cards in outs(board).items())


def _chance(board: Board, combination: Combination, cards: list[Card]) -> Chance:
    pictures = [inline_card(card)._replace(label=None) for card in cards]
    if combination is Combination.FLUSH:
        pictures = [picture._replace(rank="") for picture in pictures]
    elif not commentary.needs_exact_card(board, combination):
        pictures = [InlineCard(picture.rank, None, None) for picture in pictures]
    percent = f"{len(cards) / (len(DECK) - board.cards_laid):.0%}"
    label = commentary.would_make(board, combination)
    if board.rules.choose_cards:
        percent = ""
    else:
        label += ". " + _("Chance: {percent}").format(percent=percent)
    prize = f"{words.combination_at_table(combination)} +{combination.value}"
    return Chance(tuple(dict.fromkeys(pictures)), prize, percent, label)


class LaidCard(NamedTuple):
    key: str
    face: Face
    place: int
    look: str
    """One of: plain, lit, dim, ghost."""
    anchor: str | None = None
    """The id of the element that the card flies from."""
    turns_over: bool = False
    """Whether it sets off face down. One that was chosen on this screen does not."""
    code: str | None = None
    """Only a card that is in play has one, and a label for screen readers."""
    label: str | None = None


class LaidTrick(NamedTuple):
    key: int
    cards: tuple[LaidCard, ...]
    anchor: str | None = None
    """Once it is taken, the id of the element that it flies to."""


class Tip(NamedTuple):
    text: str
    hide: Action


class Middle(NamedTuple):
    taker: int
    avatar: str
    caption: str
    tricks: tuple[LaidTrick, ...]
    """The trick on the table, after the last one if that is leaving."""
    headline: str = ""
    cheer: int = 0
    is_decisive: bool = False
    """Whether the caption says what the last trick must bring."""
    moments: tuple[Line, ...] = ()
    chances: tuple[Chance, ...] = ()
    remarks: tuple[Line, ...] = ()
    tip: Scene | None = None
    advice: Scene | None = None


def cheer(trick: Trick) -> int:
    """How much to celebrate, from 0 to 4: the rarer the combination, the more."""
    return bisect_right(_CHEER_FROM_POINTS, trick.score.points)


def middle_scene(state: FeltState, names: Sequence[str]) -> Middle:
    board, name = state.view.board, names[state.taker]
    tricks = laid_tricks(state)
    middle = Middle(state.taker, state.avatars[state.taker], commentary.lays_fifth(name), tricks)
    if state.landing:
        return middle
    if state.pausing:
        trick = board.tricks[-1]
        headline = words.combination_at_table(trick.score.combination)
        return middle._replace(
            caption=state.outcome or commentary.takes(name),
            headline=f"{headline} +{trick.score.points}" if trick.score.points else headline,
            cheer=cheer(trick),
            moments=lines([state.epilogue] if state.epilogue else moments.after_trick(state.view)),
        )

    if stakes := moments.stakes(state.view):
        middle = middle._replace(caption=stakes, is_decisive=True)
    elif board.tricks and not board.table:  # The last trick may still be on its way out.
        middle = middle._replace(caption=commentary.takes_next(name))
    if state.advice:
        return middle._replace(advice=state.advice)
    if state.tip and state.accepts_card and not (state.pointed or state.auto_flip):
        return middle._replace(tip=state.tip)
    if not state.pointed and (pictured := chances(board)):
        return middle._replace(chances=pictured[: _LINES if board.rules.choose_cards else None])
    return middle._replace(remarks=lines(_remarks(state, names)[:_LINES]))


def laid_tricks(state: FeltState) -> tuple[LaidTrick, ...]:
    return *_leaving_trick(state), _current_trick(state)


def _current_trick(state: FeltState) -> LaidTrick:
    board = state.view.board
    table = board.tricks[-1].cards if state.pausing else board.table
    cards = []
    for laid, card in zip(_pictures(table, board.rules, state.landing), table, strict=True):
        seat = board.seat_laying(state.trick_number * TRICK_SIZE + laid.place)
        cards.append(
            laid._replace(
                anchor=slot_id(card) if seat == state.view.seat else f"pile-{seat}",
                turns_over=not (board.rules.choose_cards and seat in state.held_seats),
                code=str(card),
                label=words.card_name(card),
            )
        )
    if ghost := state.pointed:  # If that card is then laid, it keeps these nodes.
        cards.append(LaidCard(str(ghost), face(ghost), len(table), "ghost", slot_id(ghost)))
    return LaidTrick(state.trick_number, tuple(cards))


def _leaving_trick(state: FeltState) -> tuple[LaidTrick, ...]:
    """The last trick, kept for its flight to the taker. It is no longer part of the game."""
    board = state.view.board
    if not state.sweeping or state.pausing or not board.tricks:
        return ()
    trick = board.tricks[-1]
    cards = _pictures(trick.cards, board.rules)
    return (LaidTrick(state.trick_number - 1, cards, anchor=f"won-{trick.taker}"),)


def _pictures(cards: tuple[Card, ...], rules: Rules, landing: bool = False) -> tuple[LaidCard, ...]:
    landed = cards[:-1] if landing else cards
    scoring = score(landed, rules).cards
    unlit = "dim" if scoring and len(landed) == TRICK_SIZE else "plain"
    return tuple(
        LaidCard(str(card), face(card), place=place, look="lit" if card in scoring else unlit)
        for place, card in enumerate(cards)
    )


def _remarks(state: FeltState, names: Sequence[str]) -> list[str]:
    board = state.view.board
    if state.pointed:
        next_step = [_("Tap it again to lay it")] if state.pointed == state.selected else []
        return [commentary.effect(board, state.pointed), *next_step]
    remarks = commentary.outlook(board)
    if (result := score(board.table, board.rules)).points:
        remarks.append(commentary.so_far(result))
    elif board.tricks and len(board.table) <= 1:
        remarks.append(commentary.taken(board.tricks[-1], names))
    if state.accepts_card and not state.auto_flip:
        remarks.append(commentary.turn(names[board.turn]))
    return remarks

"""The middle of the felt: the trick, as it is laid, counted and carried off."""

from dataclasses import replace
from typing import NamedTuple

from app.felt.cards import Face, face
from app.felt.hand import slot_id
from app.felt.remarks import Remarks
from app.felt.show import Size, running_points, size_of
from app.felt.spoiling import SPOILING_PLACE, is_spoiled
from app.felt.state import FeltState
from app.text import cards as words
from app.text import commentary
from app.text.language import cached_words
from engine.cards import Card
from engine.rules import TRICK_SIZE
from engine.scoring import score
from engine.view import Board


class LaidCard(NamedTuple):
    key: str
    face: Face
    place: int
    tilt: int
    """Degrees by which it lies askew."""
    look: str
    """One of: plain, lit, dim, ghost."""
    rising: int | None = None
    """Its turn to rise, among the cards that count in a taken trick."""
    spoils: bool = False
    anchor: str | None = None
    """The id of the element that the card flies from."""
    turns_over: bool = False
    """Whether it sets off face down. One that was chosen on this screen does not."""
    code: str | None = None
    """Only a card that is in play has one, and a label for screen readers."""
    label: str | None = None


class Headline(NamedTuple):
    combination: str
    points: str
    """The figures through which the points count up, one on each line."""
    steps: int


class LaidTrick(NamedTuple):
    key: int
    cards: tuple[LaidCard, ...]
    size: int | None = None
    headline: Headline | None = None
    anchor: str | None = None
    """Once it is taken, the id of the element that it flies to."""


class Middle(NamedTuple):
    taker: int
    avatar: str
    taker_label: str
    tricks: tuple[LaidTrick, ...]
    """The trick on the table, after the last one if that is leaving."""
    is_taken: bool
    has_confetti: bool
    remarks: Remarks | None = None

    @property
    def is_sweeping(self) -> bool:
        return len(self.tricks) > 1


def middle_scene(state: FeltState, remarks: Remarks | None = None) -> Middle:
    trick, name = _current_trick(state), state.view.names[state.taker]
    return Middle(
        taker=state.taker,
        avatar=state.avatars[state.taker],
        taker_label=commentary.lays_fifth(name),
        tricks=(*_leaving_trick(state), trick),
        is_taken=trick.size is not None,
        has_confetti=trick.size == Size.GRAND,
        remarks=remarks,
    )


def _current_trick(state: FeltState) -> LaidTrick:
    board = state.view.board
    table = board.tricks[-1].cards if state.pausing else board.table
    if state.pausing and not state.landing:
        trick = _taken_trick(board)
    else:
        counting = score(table[: TRICK_SIZE - 1], board.rules).cards  # A fifth is still in the air.
        looks = ("lit" if card in counting else "plain" for card in table)
        trick = LaidTrick(state.trick_number, tuple(map(_laid, table, range(TRICK_SIZE), looks)))
    cards = []
    for laid, card in zip(trick.cards, table, strict=True):
        seat = board.seat_laying(trick.key * TRICK_SIZE + laid.place)
        cards.append(
            laid._replace(
                anchor=_source(state, seat, card),
                turns_over=not (
                    state.view.hands or (board.rules.choose_cards and seat in state.held_seats)
                ),
                code=str(card),
                label=words.card_name(card),
            )
        )
    if ghost := state.pointed:  # If that card is then laid, it keeps these nodes.
        cards.append(_laid(ghost, len(table), "ghost")._replace(anchor=slot_id(ghost)))
    return trick._replace(cards=tuple(cards))


def _source(state: FeltState, seat: int, card: Card) -> str:
    if state.view.hands:
        return f"hand-{seat}"
    return slot_id(card) if seat == state.view.seat else f"pile-{seat}"


def _leaving_trick(state: FeltState) -> tuple[LaidTrick, ...]:
    """The last trick, kept for its flight to the taker. It is no longer part of the game."""
    board = state.view.board
    if not state.sweeping or state.pausing or not board.tricks or len(board.table) > 1:
        return ()
    before = replace(board, table=())
    anchor = "total" if board.rules.team else f"score-{board.tricks[-1].taker}"
    return (_taken_trick(before)._replace(anchor=anchor),)


@cached_words
def _taken_trick(board: Board) -> LaidTrick:
    trick = board.tricks[-1]
    made, cards = trick.score, []
    counting = [card for card in trick.cards if card in made.cards]
    for place, card in enumerate(trick.cards):
        laid = _laid(card, place, "lit" if card in counting else "dim" if counting else "plain")
        cards.append(
            laid._replace(
                rising=counting.index(card) if card in counting else None,
                spoils=place == SPOILING_PLACE and is_spoiled(board),
            )
        )
    figures = "\n".join(f"+{points}" for points in running_points(made))
    headline = Headline(words.combination_at_table(made.combination), figures, len(counting))
    return LaidTrick(len(board.tricks) - 1, tuple(cards), int(size_of(made.combination)), headline)


def _laid(card: Card, place: int, look: str) -> LaidCard:
    """The tilt looks like chance, but follows from the card, so that a reload moves nothing."""
    tilt = (-2, 1, -1, 2)[(card.rank + card.suit + place) % 4]
    return LaidCard(str(card), face(card), place, tilt, look)

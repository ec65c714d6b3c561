"""Team on the felt: the open hands, and the total on its way to the stars."""

from typing import NamedTuple

from app.felt.cards import Face, face
from app.felt.hand import slot_id
from app.felt.remarks import preview
from app.felt.state import FeltState
from app.felt.turn import Turn, turn_scene
from app.game.view import MatchView
from app.text import cards as words
from app.text.language import _, ngettext
from app.text.players import level_name
from app.ui.scenes import Scene
from engine.cards import Card
from engine.rules import STARS_FROM, stars_for

_BAR_ENDS_AT = 1.08
"""The bar runs on a little past the third star."""


class Goal(NamedTuple):
    points: int
    place: float
    is_reached: bool


class TeamTotal(NamedTuple):
    total: int
    stars: int
    label: str
    place: float
    """How far along the bar the total is, from 0 to 1."""
    goals: tuple[Goal, ...]
    before: str | None
    """What the eye is shown until the last trick's points have flown here."""
    gain: str | None


class OpenCard(NamedTuple):
    key: str
    id: str
    label: str
    face: Face
    playable: bool
    selected: bool
    mark: str | None


class OpenHand(NamedTuple):
    seat: int
    id: str
    avatar: str
    name: str
    note: str
    score: int
    cards: tuple[OpenCard, ...]
    pile_id: str
    pile_label: str
    cards_left: int
    """In the pile, under the open cards."""
    is_large: bool
    turn: Turn | None


class Saying(NamedTuple):
    """A row has no room for what its player says, so that is shown apart, beside their face."""

    key: int
    avatar: str
    bubble: Scene


class OpenHands(NamedTuple):
    hands: tuple[OpenHand, ...]
    sayings: tuple[Saying, ...]


def total_scene(view: MatchView, gain: str | None = None, is_landing: bool = False) -> TeamTotal:
    board = view.board
    won = board.tricks[-1].score.points if board.tricks and not board.table else 0
    total, goals = sum(view.scores) - won * is_landing, STARS_FROM[board.players]
    stars, end = stars_for(total, board.players), goals[-1] * _BAR_ENDS_AT
    arrived = total - won if gain == "counted" else total
    label = _("{points}. Stars: {n} of 3, from {goals}")
    return TeamTotal(
        total=total,
        stars=stars,
        label=label.format(
            points=words.points(total), n=stars, goals=words.together([*map(str, goals)])
        ),
        place=round(min(arrived / end, 1), 3),
        goals=tuple(Goal(points, round(points / end, 3), total >= points) for points in goals),
        before=str(total - won) if won and gain else None,
        gain=gain if won else None,
    )


def open_hands_scene(state: FeltState) -> OpenHands:
    seats, said = range(state.view.board.players), state.bubbles
    return OpenHands(
        hands=tuple(_hand(state, seat) for seat in seats),
        sayings=tuple(Saying(n, state.avatars[n], said[n]) for n in seats if n in said),
    )


def _hand(state: FeltState, seat: int) -> OpenHand:
    """While a taken trick is read, the hand that finished it stays large."""
    view, board, name = state.view, state.view.board, state.view.names[seat]
    left = board.cards_left(seat) - len(view.hands[seat])
    is_playable = state.accepts_card and seat == board.turn
    pile_label = ngettext("{name}: {n} card to draw", "{name}: {n} cards to draw", left)
    return OpenHand(
        seat=seat,
        id=f"hand-{seat}",
        avatar=state.avatars[seat],
        name=name,
        note=state.marks.get(seat) or level_name(view.seats[seat], board.rules),
        score=view.scores[seat],
        cards=tuple(_card(state, card, is_playable) for card in view.hands[seat]),
        pile_id=f"pile-{seat}",
        pile_label=pile_label.format(name=name, n=left),
        cards_left=left,
        is_large=seat == (state.taker if state.pausing else board.turn),
        turn=turn_scene(state, seat),
    )


def _card(state: FeltState, card: Card, is_playable: bool) -> OpenCard:
    """The marks go with the words under the trick, where a hint comes before a preview."""
    label = preview(state, card) if card == state.pointed else words.card_name(card)
    is_marked = card in (state.plan.cards if state.plan and not state.advice else state.marked)
    if is_marked and card != state.pointed:
        label = _("{card}: part of the plan").format(card=label)
    mark, is_selected = "best" if is_marked else None, card == state.selected
    return OpenCard(str(card), slot_id(card), label, face(card), is_playable, is_selected, mark)

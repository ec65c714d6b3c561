"""What the pad shows of the table: the seats, and the ten tricks of a deal."""

from collections.abc import Sequence

from app.features.pad.scenes import PadCell, PadPage, PadSeat
from app.game.view import MatchView
from app.text import cards as words
from app.text import commentary
from app.text.language import _
from app.text.phrases import fill
from app.text.players import deal_counter, house_rules, trick_counter
from engine.rules import TRICK_SIZE, TRICKS_PER_DEAL
from engine.view import Board


def pad_page(view: MatchView, avatars: Sequence[str], board: Board, number: int) -> PadPage:
    """The page for one trick of the match, which is on this board."""
    deal, place = divmod(number, TRICKS_PER_DEAL)
    roles = board.dealer, board.seat_laying(place * TRICK_SIZE), board.seat_taking(place)
    is_correction = place < len(board.tricks)
    return PadPage(
        deal_progress=deal_counter(deal, view.length),
        trick_progress=trick_counter(place),
        house_rules=" · ".join(house_rules(board.rules)),
        seats=tuple(
            PadSeat(seat, avatar, view.names[seat], view.scores[seat], *(seat == n for n in roles))
            for seat, avatar in enumerate(avatars)
        ),
        players=board.players,
        digits=max(2, len(str(max(view.scores)))),
        caption=_caption(view, board, place),
        cells=tuple(_cell(view, board, deal, n, n == place) for n in range(TRICKS_PER_DEAL)),
        can_undo=number > 0,
        is_correction=is_correction,
    )


def _caption(view: MatchView, board: Board, place: int) -> str:
    if not board.tricks:
        return _("Lay five cards, then tap their combination")
    if place < len(board.tricks):
        text, trick = _("To correct: {name} — {combination}, +{points}"), board.tricks[place]
    else:
        text, trick = _("Scored: {name} — {combination}, +{points}"), board.tricks[-1]
    title, points = words.combination_title(trick.score.combination), str(trick.score.points)
    return fill(text, name=view.names[trick.taker], combination=title.lower(), points=points)


def _cell(view: MatchView, board: Board, deal: int, place: int, is_current: bool) -> PadCell:
    trick, label = None, _("Trick {n}").format(n=place + 1)
    if place < len(board.tricks):
        trick = board.tricks[place]
        label += f": {commentary.taken(trick, view.names)}. {_('Correct')}"
    return PadCell(
        number=deal * TRICKS_PER_DEAL + place,
        taker=board.seat_taking(place),
        points=str(trick.score.points) if trick else "",
        label=label,
        is_scored=trick is not None,
        is_current=is_current,
    )


def next_trick(view: MatchView) -> str:
    """Who leads the next trick and who takes it, for those who hear the page."""
    board, text = view.board, _("Trick {n}: {leader} leads, and {taker} takes it")
    leader, taker = view.names[board.turn], view.names[board.taker]
    return fill(text, n=str(len(board.tricks) + 1), leader=leader, taker=taker)

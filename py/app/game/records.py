"""What can be told from a game's whole record."""

from app.game.view import MatchView
from app.text.players import seat_names
from engine import Record
from engine.match import Match
from engine.scoring import margin_of


def view_of(
    record: Record,
    match: Match,
    seat: int | None = None,
    you: int | None = None,
    earlier_wins: tuple[int, ...] = (),
) -> MatchView:
    """A match from this record, at any of its cards, as a seat or an onlooker sees it."""
    deal = match.deal
    return MatchView(
        seats=record.played_by,
        given_names=record.given_names,
        length=match.length,
        earlier_scores=tuple(earlier.scores for earlier in match.deals[:-1]),
        board=deal.board,
        leftovers=deal.leftovers,
        seat=seat,
        hand=() if seat is None else deal.view(seat).hand,
        you=you,
        earlier_wins=earlier_wins,
    )


def names_in(record: Record, you: int | None = None) -> tuple[str, ...]:
    return seat_names(record.played_by, record.given_names, you)


def margin(record: Record, seat: int) -> float:
    return margin_of(record.replay().scores, seat)

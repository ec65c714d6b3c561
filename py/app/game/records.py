"""What can be told from a game's whole record."""

from app.game.view import MatchView
from app.text.players import seat_names
from engine import Record
from engine.match import Match


def view_of(
    record: Record, match: Match, seat: int | None = None, you: int | None = None
) -> MatchView:
    """A match from this record, at any of its cards, as a seat or an onlooker sees it."""
    deal = match.deal
    return MatchView(
        seats=record.seats,
        given_names=record.given_names,
        length=match.length,
        earlier_scores=tuple(earlier.scores for earlier in match.deals[:-1]),
        board=deal.board,
        leftovers=deal.leftovers,
        seat=seat,
        hand=() if seat is None else deal.view(seat).hand,
        hands=deal.open_hands,
        you=you,
    )


def names_in(record: Record, you: int | None = None) -> tuple[str, ...]:
    return seat_names(record.seats, record.given_names, you)


def own_score_first(record: Record) -> str:
    """The points of a game for one person, which is kept on one line: "42 : 30".

    A team has only its total.
    """
    scores = list(record.replay().scores)
    if record.rules.team:
        return str(sum(scores))
    own = scores.pop(record.people[0])
    return "\N{NO-BREAK SPACE}:\N{NO-BREAK SPACE}".join(map(str, [own, *scores]))


def pair_scores(second: Record) -> list[tuple[int, int]]:
    """For each seat, its points in the earlier game of a pair and in this one."""
    first = second.earlier_game or second.afresh()
    return list(zip(first.replay().scores, second.replay().scores, strict=True))

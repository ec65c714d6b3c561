"""A challenge: two games with the same cards, side by side."""

from typing import NamedTuple

from app.margins import margin
from app.scenes.sheet import TrickRow, trick_row
from app.text import cards as words
from app.text.language import _
from app.text.players import rival_name, seat_names
from engine import Record
from engine.rules import TRICKS_PER_DEAL


class Side(NamedTuple):
    name: str
    result: str


class TrickPair(NamedTuple):
    heading: str
    tricks: tuple[TrickRow, ...]


class Comparison(NamedTuple):
    verdict: str
    sides: tuple[Side, ...]
    pairs: tuple[TrickPair, ...]


def comparison_scene(record: Record) -> Comparison:
    [seat] = record.people
    games = (record, record.with_moves(record.rival))
    matches = [game.replay() for game in games]
    own_names = seat_names(record)
    names = (own_names, (*own_names[:seat], rival_name(record), *own_names[seat + 1 :]))
    own, rival = margins = [margin(game, seat) for game in games]

    def pair(deal: int, trick: int) -> TrickPair:
        starts_deal = trick == 0 and record.deals > 1
        heading = _("Deal {n} of {total}").format(n=deal + 1, total=record.deals)
        rows = [
            trick_row(trick + 1, matches[n].deals[deal].tricks[trick], names[n]) for n in (0, 1)
        ]
        return TrickPair(heading if starts_deal else "", tuple(rows))

    winner = _("{name} wins the challenge").format(name=names[own < rival][seat])
    return Comparison(
        verdict=_("The challenge is a draw") if own == rival else winner,
        sides=tuple(
            Side(
                names[n][seat],
                _("{points}, margin {margin}").format(
                    points=words.points(matches[n].scores[seat]), margin=words.signed(margins[n])
                ),
            )
            for n in (0, 1)
        ),
        pairs=tuple(pair(d, t) for d in range(record.deals) for t in range(TRICKS_PER_DEAL)),
    )

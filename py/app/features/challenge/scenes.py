"""Two games with the same cards, side by side, and the form for a name."""

from typing import NamedTuple

from app.felt.sheet import TrickRow, trick_row
from app.game.links import GameLink
from app.game.records import margin, names_in
from app.text import cards as words
from app.text.language import _
from app.text.phrases import Name, about
from app.text.players import deal_progress, isolated
from engine import Record
from engine.rules import TRICKS_PER_DEAL


class NameForm(NamedTuple):
    name: str


class Side(NamedTuple):
    name: str
    result: str
    assisted: bool


class TrickPair(NamedTuple):
    heading: str
    tricks: tuple[TrickRow, ...]


class Comparison(NamedTuple):
    verdict: str
    sides: tuple[Side, ...]
    pairs: tuple[TrickPair, ...]


def rival_name(record: Record) -> str:
    return Name(isolated(record.names[record.people[0]]) or _("Friend"))


def comparison_scene(link: GameLink, you: int | None) -> Comparison:
    record = link.record
    [seat] = record.people
    games = (record, record.with_moves(record.rival))
    matches = [game.replay() for game in games]
    own_names = names_in(record, you)
    names = (own_names, (*own_names[:seat], rival_name(record), *own_names[seat + 1 :]))
    own, rival = margins = [margin(game, seat) for game in games]

    def pair(deal: int, trick: int) -> TrickPair:
        starts_deal = trick == 0 and record.deals > 1
        heading = deal_progress(deal, record.deals)
        rows = [
            trick_row(trick + 1, matches[n].deals[deal].tricks[trick], names[n]) for n in (0, 1)
        ]
        return TrickPair(heading if starts_deal else "", tuple(rows))

    winner = about(
        names[own < rival][seat], _("You win the challenge!"), _("{name} wins the challenge")
    )
    return Comparison(
        verdict=_("The challenge is a draw") if own == rival else winner,
        sides=tuple(
            Side(
                names[n][seat],
                _("{points}, margin {margin}").format(
                    points=words.points(matches[n].scores[seat]), margin=words.signed(margins[n])
                ),
                (link.assisted, record.rival_assisted)[n],
            )
            for n in (0, 1)
        ),
        pairs=tuple(pair(d, t) for d in range(record.deals) for t in range(TRICKS_PER_DEAL)),
    )

"""Two games with the same cards, side by side, and the words for a challenge."""

from typing import NamedTuple

from app.felt.sheet import TrickRow, trick_row
from app.game.links import GameLink
from app.game.records import names_in, own_score_first
from app.text import cards as words
from app.text.commentary import team_total
from app.text.language import _, cached_words
from app.text.phrases import Name, You, about, fill
from app.text.players import deal_progress, isolated
from engine import Record
from engine.rules import TRICKS_PER_DEAL
from engine.scoring import margin_of


class Side(NamedTuple):
    name: str
    result: str
    assisted: bool
    margin: float
    """For a team, its total."""


class TrickPair(NamedTuple):
    heading: str
    tricks: tuple[TrickRow, ...]


class Comparison(NamedTuple):
    verdict: str
    sides: tuple[Side, ...]
    """Whoever took the challenge up comes first, and then the challenger."""
    pairs: tuple[TrickPair, ...]


def rival_name(record: Record) -> str:
    """A link may come back to whoever sent it, so a missing name is a role, and not "friend"."""
    return Name(isolated(record.names[record.people[0]]) or _("Challenger"))


@cached_words
def greeting(record: Record) -> str:
    if record.names[record.people[0]]:
        alone = _("{name} scored {score}. Can you do better?")
        helped = _("{name} scored {score}, with help. Can you do better?")
    else:
        alone = _("Your friend scored {score}. Can you do better?")
        helped = _("Your friend scored {score}, with help. Can you do better?")
    target = own_score_first(record.earlier_game or record)
    return fill(helped if record.rival_assisted else alone, name=rival_name(record), score=target)


def comparison_scene(link: GameLink, you: int | None) -> Comparison:
    record = link.record
    [seat] = record.people
    games = (record, record.earlier_game or record)
    matches = [game.replay() for game in games]
    everyone = names_in(record, you)
    own_name = everyone[seat] if record.own_name or seat == you else Name(_("Challenged"))
    names = [(*everyone[:seat], n, *everyone[seat + 1 :]) for n in (own_name, rival_name(record))]
    is_team = record.rules.team
    margins = [sum(m.scores) if is_team else margin_of(m.scores, seat) for m in matches]
    results = [
        team_total(match.scores) if is_team else f"{own_score_first(game)} ({words.signed(margin)})"
        for game, match, margin in zip(games, matches, margins, strict=True)
    ]

    def pair(deal: int, trick: int) -> TrickPair:
        starts_deal = trick == 0 and record.deals > 1
        heading = deal_progress(deal, record.deals)
        rows = [
            trick_row(trick + 1, matches[n].deals[deal].tricks[trick], names[n]) for n in (0, 1)
        ]
        return TrickPair(heading if starts_deal else "", tuple(rows))

    return Comparison(
        verdict=_verdict(record, margins, names[0][seat]),
        sides=tuple(
            Side(names[n][seat], results[n], (link.assisted, record.rival_assisted)[n], margins[n])
            for n in (0, 1)
        ),
        pairs=tuple(pair(d, t) for d in range(record.deals) for t in range(TRICKS_PER_DEAL)),
    )


def _verdict(record: Record, margins: list[float], own_name: str) -> str:
    own, rival = margins
    you, other = _("You win the challenge!"), _("{name} wins the challenge")
    if own == rival:
        return _("The challenge is a draw")
    if own < rival:
        is_named = record.names[record.people[0]]
        return fill(other, name=rival_name(record)) if is_named else _("The challenger wins")
    if record.own_name or isinstance(own_name, You):
        return about(own_name, you, other)
    return _("The challenger is beaten")

"""Write `puzzles.txt`: positions from the last two tricks of legal deals, each solved exactly."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain
from random import Random
from typing import NamedTuple

from app.analysis.appraisal import Appraisal, by_appeal
from app.analysis.ideas import Idea
from app.analysis.lines import Line, opponents_view
from app.analysis.reasons import Reason, explain
from bots import choose_card
from engine import Card, Record
from engine.cards import RANKS, Suit
from engine.rules import CARDS_PER_DEAL, TRICK_SIZE
from engine.scoring import Combination
from engine.view import Trick, View
from engine.work import finish
from tools.paths import SOURCE

FILE = SOURCE / "app/features/puzzles/puzzles.txt"
DEALS = 40_000
PER_THEME_AND_GRADE = 25
LEAST_LOSS = 2

_FIRST_CARD = CARDS_PER_DEAL - 2 * TRICK_SIZE
_LAST_CARD = CARDS_PER_DEAL - 3  # After it, a hand has only two cards to choose from.
_THEMES = {
    Combination.STRAIGHT: "straight",
    Combination.FLUSH: "flush",
    Combination.FULL_HOUSE: "full_house",
    Combination.FOUR_OF_A_KIND: "four",
}


class Found(NamedTuple):
    grade: int
    record: Record
    best: tuple[Card, ...]
    themes: list[str]
    """The rarest first."""
    idea: Idea | None

    def line(self) -> str:
        topics = ",".join(filter(None, [*self.themes, self.idea]))
        best = ",".join(map(str, self.best))
        return f"{self.record.to_link(puzzle='mixed')} {best} {self.grade} {topics}"


def position(seed: str) -> Record:
    """Seat 0 is to lay. The first eight tricks use up the cards that the ending does not need."""
    rng = Random(seed)
    cards_laid = rng.randint(_FIRST_CARD, _LAST_CARD)
    dealer = (cards_laid + 1) % 2
    record = Record.from_link(f"way=choice&seats=human-hard&deals=1&dealer={dealer}&seed={seed}")
    deal, wanted = record.replay().deal, _wanted_cards(rng)
    spare = [
        rng.sample(sorted(pile, key=lambda c: rng.random() + 0.6 * (c in wanted))[:20], 20)
        for pile in deal.piles
    ]
    while deal.cards_laid < _FIRST_CARD:
        deal = deal.play(spare[deal.turn].pop())
    while deal.cards_laid < cards_laid:
        view = deal.view(deal.turn)
        likely = [card for card in view.hand if card in wanted] or view.hand
        is_sensible = rng.random() < 0.5
        deal = deal.play(choose_card(view, "medium") if is_sensible else rng.choice(likely))
    return record.with_moves(deal.laid)


def _wanted_cards(rng: Random) -> set[Card]:
    """One suit, a run or a few ranks, since random endings seldom hold a rare combination."""
    low = rng.randrange(len(RANKS) - TRICK_SIZE)
    kinds: list[tuple[Iterable[int], Iterable[Suit]]] = [
        (RANKS, [rng.choice(list(Suit))]),
        (RANKS[low : low + TRICK_SIZE + 1], Suit),
        (rng.sample(RANKS, 3), Suit),
        ((), ()),
    ]
    ranks, suits = rng.choice(kinds)
    return {Card(rank, suit) for rank in ranks for suit in suits}


def examine(record: Record) -> Found | None:
    """A puzzle, if at most half the cards are right and each of the others costs enough."""
    view = record.replay().deal.view(0)
    appraisal = Appraisal(view)
    advice = finish(appraisal.advice())
    losses = [finish(appraisal.loss(advice, card)) for card in view.hand]
    if 2 * len(advice.best) > len(view.hand) or min(filter(None, losses)) < LEAST_LOSS:
        return None
    reason = finish(explain(view))
    return Found(_grade(view, advice.best), record, advice.best, [*_themes(reason)], reason.idea)


def _grade(view: View, best: tuple[Card, ...]) -> int:
    """From 1 to 5: more for a longer ending, and for each natural choice that is wrong."""
    cards_to_lay = CARDS_PER_DEAL - view.cards_laid
    fools_medium = all(choose_card(view, "medium", seed) not in best for seed in range(8))
    looks_wrong = finish(by_appeal(view, view.hand))[0] not in best
    return 1 + (cards_to_lay > TRICK_SIZE) + (cards_to_lay > 7) + fools_medium + looks_wrong


def _themes(reason: Reason) -> Iterator[str]:
    """A combination is a theme if the choice between the best and the tempting card decides it."""
    view, advice, contrast = reason
    assert contrast
    good, bad = _played_out(view, advice.card), _played_out(view, contrast.card)
    for one, other in zip(good, bad, strict=True):
        kinds = {one.score.combination} ^ {other.score.combination}
        yield from (theme for kind, theme in _THEMES.items() if kind in kinds)
    if _gain(good[0]) < _gain(bad[0]):
        yield "sacrifice"
    yield "building" if view.taker == view.seat else "spoiling"


def _played_out(view: View, card: Card) -> Line:
    first, view = len(view.tricks), opponents_view(view, card)
    while not view.is_over:
        view = opponents_view(view, finish(Appraisal(view).advice()).card)
    return view.tricks[first:]


def _gain(trick: Trick) -> int:
    return trick.score.points if trick.taker == 0 else -trick.score.points


def puzzles(deals: int) -> Iterator[Found]:
    """At most one from each deal, for as long as its rarest theme has room at its grade."""
    taken: Counter[tuple[str, int]] = Counter()
    for number in range(deals):
        found = examine(position(f"puzzle{number}"))
        if found and taken[found.themes[0], found.grade] < PER_THEME_AND_GRADE:
            taken[found.themes[0], found.grade] += 1
            yield found._replace(themes=list(dict.fromkeys(found.themes)))


def main() -> None:
    found = sorted(puzzles(DEALS), key=lambda puzzle: puzzle.grade)
    FILE.write_text("".join(f"{puzzle.line()}\n" for puzzle in found))
    topics = Counter(chain.from_iterable([*puzzle.themes, str(puzzle.idea)] for puzzle in found))
    print(f"{len(found)} puzzles: {dict(topics)}")


if __name__ == "__main__":
    main()

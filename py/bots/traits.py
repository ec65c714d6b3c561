"""What a card-counting player notices about each card in hand, with three or four at the table.

A trait is a small fact in its context, such as "on the fourth card of a trick, this card
leaves one run open". `bots.judge` holds what each trait has proved to be worth.
"""

from collections import Counter
from math import comb

from bots.points import ONE_SUIT, RANK_KEY, common_suit, points_by_key, ranks_key
from engine.cards import DECK, RANKS, Card
from engine.rules import TRICK_SIZE, TRICKS_PER_DEAL
from engine.scoring import runs
from engine.view import View

Trait = tuple[str | int, ...]
Traits = dict[Trait, int]
"""How much of each trait a card has, in hundredths."""

WHOLE = 100


class Situation:
    """One decision, counted once so that each card can be described quickly."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.turn = view.cards_laid
        self.place = len(view.table)
        self.building = view.taker == view.seat
        later_tricks = range(len(view.tricks) + 1, TRICKS_PER_DEAL)
        self.own_tricks_left = sum(view.seat_taking(n) == view.seat for n in later_tricks)

        self.unseen = view.unseen
        self.unseen_ranks = Counter([card.rank for card in self.unseen])
        self.unseen_suits = Counter([card.suit for card in self.unseen])
        self.held_ranks = Counter([card.rank for card in view.hand])
        self.held_suits = Counter([card.suit for card in view.hand])
        self.table_ranks = [card.rank for card in view.table]
        self.pairs = sum(count > 1 for count in self.held_ranks.values())
        self.safe_ranks = sum(not self.unseen_ranks[rank] for rank in self.held_ranks)

        self.points = points_by_key(view.rules)
        self.table_key = ranks_key(view.table)
        self.table_suit = common_suit(view.table)
        on_table = set(self.table_ranks)
        unpaired = len(on_table) == self.place
        self.open_runs = [run for run in runs(view.rules) if unpaired and on_table <= run]
        laid_by_taker = sum(view.seat_laying(n) == view.taker for n in range(self.turn))
        self.takers_cards = len(DECK) // view.players - laid_by_taker

    def traits(self, card: Card) -> Traits:
        turn, place, tricks_left = self.turn, self.place, self.own_tricks_left
        late = min(len(self.view.hand), 8) // 2
        held, unseen = self.held_ranks[card.rank], self.unseen_ranks[card.rank]
        matched = self.table_ranks.count(card.rank)
        shown = self.points[self.table_key + RANK_KEY[card.rank]]
        open_runs = self.runs_left_open(card)
        run_cards = len(self.held_ranks.keys() & frozenset().union(*open_runs))
        suit_cards = (self.held_suits if self.building else self.unseen_suits)[card.suit]
        one_suit = self.keeps_one_suit(card)
        from_edge = min(card.rank - RANKS[0], RANKS[-1] - card.rank, 4)
        neighbours = sum(0 < abs(rank - card.rank) < TRICK_SIZE for rank in self.held_ranks)
        facts: list[Trait] = [
            ("shown", place, shown),
            ("rank by place", place, held, unseen, matched),
            ("rank by plans", int(self.building), tricks_left, held, unseen),
            ("rank by turn", turn, held, unseen),
            ("pairs kept", place, tricks_left, min(self.pairs - (held == 2), 3)),
            ("pairs kept by turn", turn, min(self.pairs - (held == 2), 2)),
            ("ranks kept", turn, int(held == 1)),
            ("safe kept", late, tricks_left, min(self.safe_ranks - (held == 1 and not unseen), 3)),
            ("runs open", place, len(open_runs)),
            ("run cards", place, min(run_cards, 5) if self.building else int(run_cards > 0), late),
            ("flush open", place, min(suit_cards, 6) if one_suit else -1),
            ("suit kept", late, tricks_left, min(self.held_suits[card.suit], 4)),
            ("edge", int(self.building), late, min(tricks_left, 1), from_edge),
            ("neighbours", late, min(tricks_left, 1), 4 * neighbours // len(self.held_ranks)),
        ]
        prospect = self.prospect(card) // 5
        amounts: Traits = {("prospect", place): prospect, ("prospect by turn", turn): prospect}
        return dict.fromkeys(facts, WHOLE) | amounts

    def keeps_one_suit(self, card: Card) -> bool:
        return self.place == 0 or card.suit == self.table_suit

    def runs_left_open(self, card: Card) -> list[frozenset[int]]:
        """The runs that this trick could still become after the card."""
        if card.rank in self.table_ranks:
            return []
        return [run for run in self.open_runs if card.rank in run]

    def prospect(self, card: Card) -> int:
        """The trick's points, in hundredths, after this card and the taker's best next one."""
        key = self.table_key + RANK_KEY[card.rank]
        flush_suit = card.suit if self.place >= 3 and self.keeps_one_suit(card) else None
        if self.place == TRICK_SIZE - 1:
            return WHOLE * self.points[key + ONE_SUIT * (flush_suit is not None)]

        others = [held for held in self.view.hand if held != card] if self.building else self.unseen
        outcomes = [
            self.points[key + RANK_KEY[rank] + (ONE_SUIT if suit == flush_suit else 0)]
            for rank, suit in others
        ]
        if self.building:
            return WHOLE * max(outcomes)
        return _expected_best(outcomes, self.takers_cards)


def _expected_best(outcomes: list[int], drawn: int) -> int:
    """The mean of the best outcome, in hundredths, when `drawn` of them are dealt at random."""
    total, hands = 0, comb(len(outcomes), drawn)
    remaining = len(outcomes)
    for outcome in sorted(set(outcomes), reverse=True):
        worse = remaining - outcomes.count(outcome)
        total += outcome * (comb(remaining, drawn) - comb(worse, drawn))
        remaining = worse
    return WHOLE * total // hands

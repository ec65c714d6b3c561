"""One try at a puzzle: the player against perfect replies."""

from app.analysis.appraisal import Advice, Appraisal
from app.analysis.contrasts import Contrast
from app.analysis.reasons import Reason, explain
from engine import Card, Record
from engine.match import Match
from engine.rules import CARDS_PER_DEAL, TRICK_SIZE
from engine.work import Work


def is_puzzle(record: Record) -> bool:
    """Any position will do in which one person is to lay, in the last two tricks of a duel."""
    is_ending = CARDS_PER_DEAL - 2 * TRICK_SIZE <= len(record.moves) < CARDS_PER_DEAL
    is_single_duel = record.is_duel and record.deals == 1
    return is_ending and is_single_duel and record.people == (record.replay().deal.turn,)


class Attempt:
    def __init__(self, record: Record) -> None:
        self.match: Match = record.replay()
        self.start = self.match.deal
        self.seat = self.start.turn
        self.goal: int | None = None
        """The margin that best play brings from the start."""
        self.advice: Advice | None = None
        """For the seat in turn. It is None until `think` has been run for this turn."""
        self.mistake: Contrast | None = None
        self.answer: Reason | None = None
        """For the seat in turn, once it has been asked for."""
        self.wants_answer = False
        self._wrong_card: tuple[Match, Card] | None = None

    @property
    def is_failed(self) -> bool:
        return self._wrong_card is not None

    @property
    def is_solved(self) -> bool:
        return self.match.is_over and not self.is_failed

    @property
    def awaits_player(self) -> bool:
        """After a wrong card, both sides' best cards lay themselves, to show what it allowed."""
        return self.advice is not None and self.match.deal.turn == self.seat and not self.is_failed

    def points(self, seat: int) -> int:
        return self.match.deal.scores[seat] - self.start.scores[seat]

    def think(self) -> Work[None]:
        deal = self.match.deal
        if self._wrong_card and not self.mistake:
            before, card = self._wrong_card
            self.mistake = (yield from explain(before.deal.view(self.seat), card)).contrast
        if not (self.advice or deal.is_over):
            self.advice = yield from Appraisal(deal.view(deal.turn)).advice()
            self.goal = self.advice.margin if self.goal is None else self.goal
        if self.wants_answer and not self.answer:
            self.answer = yield from explain(deal.view(self.seat))

    def best_card(self) -> Card:
        """After a wrong card, play follows the line of which the note speaks."""
        assert self.advice
        line = (
            [card for trick in self.mistake.worse for card in trick.cards] if self.mistake else []
        )
        return next((card for card in line if card not in self.match.deal.laid), self.advice.card)

    def lay(self, card: Card) -> None:
        assert self.advice
        if card not in self.advice.best:
            self._wrong_card = self.match, card
        self.match, self.advice = self.match.play(card), None
        self.answer, self.wants_answer = None, False

"""Settling a dispute: the five cards are entered, and the engine says what they make."""

from collections.abc import Callable

from app.features.pad.pad import cards_in
from app.features.pad.scenes import CardEntry, EnteredCard, RankKey, SuitKey
from app.features.pad.scorer import Scorer
from app.felt.cards import face
from app.felt.pips import PIPS
from app.text import cards as words
from app.text.language import _, ngettext
from app.text.phrases import fill
from app.ui.actions import handles
from app.ui.components import Panel
from engine import Card, score
from engine.cards import RANKS, Suit
from engine.rules import TRICK_SIZE, TRICKS_PER_DEAL


class CardsPanel(Panel):
    """A card takes two presses: its rank, and then its suit."""

    def __init__(self, scorer: Scorer, number: int, write: Callable[[str], None]) -> None:
        self._scorer, self._number, self._write = scorer, number, write
        entered = scorer.pad.tricks[number : number + 1]
        self._cards = [card for trick in entered for card in cards_in(trick)]
        self._rank: int | None = None
        self.heading = lambda: _("Trick {n}").format(n=number % TRICKS_PER_DEAL + 1)

    @handles("pad.rank")
    def _choose_rank(self, value: str) -> None:
        self._rank = int(value)

    @handles("pad.suit")
    def _choose_suit(self, value: str) -> None:
        if self._rank and len(self._cards) < TRICK_SIZE:
            card = Card(self._rank, next(suit for suit in Suit if suit.code == value))
            if card not in self._cards:
                self._cards, self._rank = [*self._cards, card], None

    @handles("pad.take_away")
    def _take_away(self, value: str) -> None:
        self._cards = [card for n, card in enumerate(self._cards) if n != int(value)]

    @handles("pad.score_cards")
    def _score(self) -> None:
        if len(self._cards) == TRICK_SIZE:
            self._scorer.app.stack.back()
            self._write(" ".join(map(str, self._cards)))

    def _in_other_tricks(self) -> dict[Card, int]:
        """Each card that was entered for another trick of this deal, with that trick's place."""
        first = self._number - self._number % TRICKS_PER_DEAL
        tricks = enumerate(self._scorer.pad.tricks[first:][:TRICKS_PER_DEAL])
        return {c: n + 1 for n, text in tricks if first + n != self._number for c in cards_in(text)}

    def scene(self) -> CardEntry:
        cards, others = self._cards, self._in_other_tricks()
        result, is_complete = score(cards, self._scorer.pad.record.rules), len(cards) == TRICK_SIZE
        return CardEntry(
            cards=tuple(
                EnteredCard(
                    place=place,
                    face=card and face(card),
                    label=_card_label(card, place, is_complete and card in result.cards),
                    scores=is_complete and card in result.cards,
                    is_repeated=card in others,
                    is_next=place == len(cards),
                )
                for place, card in enumerate([*cards, *[None] * (TRICK_SIZE - len(cards))])
            ),
            verdict=(
                f"{words.combination_title(result.combination)}: {words.points(result.points)}"
                if is_complete
                else self._prompt()
            ),
            warning=_warning({card: others[card] for card in cards if card in others}),
            ranks=tuple(
                RankKey(rank, words.index(rank), words.rank_name(rank), rank == self._rank)
                for rank in RANKS
            ),
            suits=tuple(self._suit_key(suit, others) for suit in Suit),
            is_complete=is_complete,
        )

    def _prompt(self) -> str:
        text = _("Card {n}: now its suit") if self._rank else _("Card {n}: pick its rank")
        return text.format(n=len(self._cards) + 1)

    def _suit_key(self, suit: Suit, others: dict[Card, int]) -> SuitKey:
        card = Card(self._rank, suit) if self._rank else None
        label = words.card_name(card) if card else words.any_of_suit(suit)
        return SuitKey(
            suit=suit.code,
            pip=PIPS[suit],
            rank=words.index(card.rank) if card else "",
            label=_warning({card: others[card]}) if card and card in others else label,
            is_available=card is not None and card not in self._cards,
            is_repeated=card in others,
        )


def _card_label(card: Card | None, place: int, scores: bool) -> str:
    if card is None:
        return _("Card {n}").format(n=place + 1)
    text = _("{card}, in the combination. Remove") if scores else _("{card}. Remove")
    return text.format(card=words.card_name(card))


def _warning(repeated: dict[Card, int]) -> str:
    """The earlier entry may be the wrong one, so a repeated card can still be scored."""
    if not repeated:
        return ""
    places = sorted(set(repeated.values()))
    text = ngettext(
        "Already entered in trick {n}: {cards}",
        "Already entered in tricks {n}: {cards}",
        len(places),
    )
    cards = words.together([words.pictured(card) for card in repeated])
    return fill(text, n=words.together(list(map(str, places))), cards=cards)

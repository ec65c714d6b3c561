"""The fixed numbers of the game, and the switches that players may set."""

from bisect import bisect_right
from dataclasses import dataclass

PLAYER_COUNTS = (2, 3, 4)
TRICK_SIZE = 5
TRICKS_PER_DEAL = 10
CARDS_PER_DEAL = TRICK_SIZE * TRICKS_PER_DEAL
OPEN_CARDS = 5
"""In Team, so many of each pile's top cards are its hand."""
STARS_FROM = {2: (70, 110, 150), 3: (80, 150, 200), 4: (80, 170, 220)}
"""By the number of hands, the least total with which a team earns each star."""
MOST_GAMES = 500_000
"""Play never gets this far, so a count that is higher has been damaged."""

WAYS = ("classic", "team", "choice")
"""In the order in which a newcomer is led through them."""

HUMAN = "human"
SECOND_HAND = "second"
"""The other seat of someone who plays Team alone."""
ROBOT = "robot"
"""A bot that a player has written. Its code is in a file on their computer, and in no record."""


@dataclass(frozen=True)
class Rules:
    """The way of play, and the house rules."""

    choose_cards: bool = False
    """Choice: players see their cards and lay any of them. Otherwise Classic: they flip."""

    ace_high_only: bool = False
    """House rule: A 2 3 4 5 is no run."""

    any_suit_royal: bool = False
    """House rule: 10 J Q K A scores as a royal flush in any suits."""

    team: bool = False
    """Team: the choice is among five open cards, and all tricks score together."""

    def __post_init__(self) -> None:
        if self.team and not self.choose_cards:
            raise ValueError("a team chooses its cards: add choose_cards=True")

    @property
    def way(self) -> str:
        return "team" if self.team else "choice" if self.choose_cards else "classic"

    @property
    def house(self) -> str:
        """The house rules that are on, as a link spells them."""
        switches = {"ace": self.ace_high_only, "royal": self.any_suit_royal}
        return "-".join(rule for rule, is_on in switches.items() if is_on)


DEFAULT_RULES = Rules()


def stars_for(total: int, hands: int) -> int:
    return bisect_right(STARS_FROM[hands], total)


def is_bot(kind: str) -> bool:
    return kind not in (HUMAN, SECOND_HAND)

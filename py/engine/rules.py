"""The fixed numbers of the game, and the switches that players may set."""

from dataclasses import dataclass

PLAYER_COUNTS = (2, 3, 4)
TRICK_SIZE = 5
TRICKS_PER_DEAL = 10
CARDS_PER_DEAL = TRICK_SIZE * TRICKS_PER_DEAL
MOST_GAMES = 500_000
"""Play never gets this far, so a count that is higher has been damaged."""

HUMAN = "human"
BOT_LEVELS = ("easy", "medium", "hard")
ANIMAL_LEVELS = {
    **dict.fromkeys(("mouse", "chick", "bunny", "puppy"), "easy"),
    **dict.fromkeys(("badger", "fox", "raccoon", "wolf", "eagle"), "medium"),
    **dict.fromkeys(("dragon", "tiger", "lion"), "hard"),
}
"""The ladder's opponents, weakest first, each with the level that is nearest in strength."""


@dataclass(frozen=True)
class Rules:
    """The way of play, and the house rules."""

    choose_cards: bool = False
    """Choice: players see their cards and lay any of them. Otherwise Classic: they flip."""

    ace_high_only: bool = False
    """House rule: A 2 3 4 5 is no run."""

    any_suit_royal: bool = False
    """House rule: 10 J Q K A scores as a royal flush in any suits."""

    @property
    def way(self) -> str:
        return "choice" if self.choose_cards else "classic"

    @property
    def house(self) -> str:
        """The house rules that are on, as a link spells them."""
        switches = {"ace": self.ace_high_only, "royal": self.any_suit_royal}
        return "-".join(rule for rule, is_on in switches.items() if is_on)


DEFAULT_RULES = Rules()

"""What a feature can add to the table. It overrides only the methods that it needs."""

from app.felt.felt import Tool
from app.ui.components import Component
from app.ui.scenes import Scene
from engine.cards import Card


class FeltAddOn(Component):
    """For a game being played, or a replay. A replay shows only the tools and the epilogue."""

    def tools(self) -> tuple[Tool, ...]:
        return ()

    def controls(self) -> Scene | None:
        """A row of its own, beside the felt."""
        return None

    def seat_marks(self) -> dict[int, str]:
        """A word to pin on a seat's name."""
        return {}

    def tip(self) -> str:
        """A line for the person in turn. The first add-on that has one is heard."""
        return ""

    def advice(self) -> Scene | None:
        """What to show under the trick, in place of the usual remarks."""
        return None

    def marked_cards(self) -> tuple[Card, ...]:
        """Cards in hand to draw the eye to."""
        return ()

    def epilogue(self) -> str:
        """A line under a taken trick in a replay."""
        return ""

    def begin_turn(self) -> None:
        """The game has changed, so what was said about the last turn no longer holds."""

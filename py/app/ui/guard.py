"""The one rule for fingers and mice: a press acts only on what its player has had time to see.

How long that takes depends on what the press before it did. Keys are never held back.
"""

from collections.abc import Container, Hashable
from math import dist, inf

from app.ui.actions import Intent

# Seconds for which a control must have been there.
GLANCE = 0.25
"""If it came by itself, or is the same control again."""
DOUBLE_TAP = 0.5
"""If it came up under the last press."""
REST = 0.9
"""If it came up under a run of presses. The run must have stopped for as long."""

# Pixels within which two presses are in one place.
FINGER = 44
MOUSE = 8


class Guard:
    def __init__(self) -> None:
        self._layout: Hashable = None
        self._layout_since = -inf
        self._offer: Hashable = None
        self._offer_since = -inf
        self._offered: Container[str] = ()
        self._layout_came_by_itself = self._offer_came_by_itself = False
        self._last: Intent | None = None
        self._run: list[Intent] = []
        """The last two presses that acted, if they were on one control in one place."""

    def note_page(
        self, layout: Hashable, offer: Hashable, offered: Container[str], time: float, asked: bool
    ) -> None:
        """A new `layout` replaces every control, and a new `offer` those of the `offered` actions.

        The change was `asked` for if it answers the player's own action.
        """
        if layout != self._layout:
            self._layout, self._layout_since, self._layout_came_by_itself = layout, time, not asked
        if offer != self._offer:
            self._offer, self._offer_since, self._offer_came_by_itself = offer, time, not asked
        self._offered = offered

    def note_other_input(self) -> None:
        """A key, or the browser's Back: the next press is no part of a double tap."""
        self._last, self._run = None, []

    def admits(self, press: Intent) -> bool:
        """Say whether a press may act, and remember it."""
        is_seen = self.is_seen(press)
        if self._has_moved(press) or (is_seen and not self._repeats(press)):
            self._run = []
        if is_seen:
            self._run = [*self._run[-1:], press]
        self._last = press
        return is_seen

    def is_seen(self, press: Intent) -> bool:
        since = max(self._layout_since, self._offer_since)
        if self._last is None or self._has_moved(press):
            return press.pointer == "mouse" or press.time - self._surprise(press) >= GLANCE
        if self._run and since < self._run[-1].time:
            return True  # Nothing has changed under it.
        if self._repeats(press):
            return press.time - since >= GLANCE
        if len(self._run) > 1:
            return press.time - max(since, self._last.time) >= REST
        return press.time - since >= DOUBLE_TAP

    def _surprise(self, press: Intent) -> float:
        """When an aimed press's control last changed by itself."""
        is_offered = self._offer_came_by_itself and press.action in self._offered
        layout = self._layout_since if self._layout_came_by_itself else -inf
        return max(layout, self._offer_since if is_offered else -inf)

    def _has_moved(self, press: Intent) -> bool:
        reach = MOUSE if press.pointer == "mouse" else FINGER
        return self._last is None or dist(press.place, self._last.place) > reach

    def _repeats(self, press: Intent) -> bool:
        if not (press.action and self._run) or self._layout_since >= self._run[-1].time:
            return False
        actions = {press.action, self._run[-1].action}
        return len(actions) == 1 or actions == {"lay", "skip"}  # Both of these hurry play on.

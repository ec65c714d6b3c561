"""The one rule for fingers and mice: a press acts only on what its player has had time to see.

How long that takes depends on what the press before it did. A key is held back only from
the button that shows a hand.
"""

from collections.abc import Callable, Container
from math import dist, inf

from app.ui.actions import Intent, name_of
from app.ui.scenes import Page, Scene

# Seconds for which a control must have been there.
GLANCE = 0.25
"""If it came by itself, or is the next card to lay."""
DOUBLE_TAP = 0.5
"""If it came up under the last press, or that press on it has changed anything."""
REST = 0.9
"""If it came up under a run of presses, or shows a hand. No press may have come meanwhile."""

# Pixels within which two presses are in one place.
FINGER = 44
MOUSE = 8

_PLAY = {"lay", "skip"}
"""Both of these hurry play on, so a player may press them steadily."""


class Guard:
    """It learns what has changed by comparing the pages that are drawn.

    `is_welcome` says whether a press is one that the page invites the player to repeat quickly.
    """

    def __init__(self, is_welcome: Callable[[Intent], bool]) -> None:
        self._is_welcome = is_welcome
        self._page = Page()
        self._answered_at = -inf
        """When the page last changed, in any way, in answer to the player."""
        self._layout: object = None
        self._layout_since = -inf
        self._controls: object = None
        self._controls_since = -inf
        self._offered: Container[str] = ()
        self._layout_came_by_itself = self._controls_came_by_themselves = False
        self._last: Intent | None = None
        self._run: list[Intent] = []
        """The last two presses that acted, if they were on one control in one place."""
        self._key_pressed_at = -inf

    def note_page(self, page: Page, offered: Container[str], time: float, asked: bool) -> None:
        """The `offered` actions belong to what is on show. The rest work on every screen.

        The page was `asked` for if it answers the player's own action.
        """
        asked = asked or self._page.state == "loading"  # What was loading had been asked for.
        layout = page.layers, type(page.panel), page.panel_title
        controls = [page.state, *map(_controls_in, (page.screen or page.shortcuts, page.panel))]
        if layout != self._layout:
            self._layout, self._layout_since, self._layout_came_by_itself = layout, time, not asked
        if controls != self._controls:
            self._controls, self._controls_since = controls, time
            self._controls_came_by_themselves = not asked
        if asked and page != self._page:
            self._answered_at = time
        self._page, self._offered = page, offered

    def note_answer(self, time: float) -> None:
        """The cards have moved under a finger, ahead of the rest of the page."""
        self._answered_at = time

    def note_other_input(self) -> None:
        """A key, or the browser's Back: the next press is no part of a double tap."""
        self._last, self._run = None, []

    def admits_key(self, press: Intent) -> bool:
        """Enter or Space. The focus moves to a handover's button by itself, so it may be unseen."""
        last, self._key_pressed_at = self._key_pressed_at, press.time
        rest = REST if self._changed_at >= last else DOUBLE_TAP
        is_deliberate = press.time - last >= rest and press.time - self._surprise(press) >= GLANCE
        return is_deliberate or not self._shows_hand(press)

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
        if self._last is None or self._has_moved(press):
            return press.pointer == "mouse" or press.time - self._surprise(press) >= GLANCE
        since = self._changed_at
        if self._repeats(press) and not self._is_welcome(press):
            since = max(since, self._answered_at)
        if self._run and since < self._run[-1].time:
            return True  # Nothing has changed under it.
        if self._repeats(press) and not self._shows_hand(press):
            is_steady = press.action in _PLAY or self._is_welcome(press)
            return press.time - since >= (GLANCE if is_steady else DOUBLE_TAP)
        if len(self._run) > 1 or self._shows_hand(press):
            return press.time - max(since, self._last.time) >= REST
        return press.time - since >= DOUBLE_TAP

    @property
    def _changed_at(self) -> float:
        return max(self._layout_since, self._controls_since)

    def _shows_hand(self, press: Intent) -> bool:
        return self._page.state == "handover" and press.action == "continue"

    def _surprise(self, press: Intent) -> float:
        """When an aimed press's control last changed by itself. The bare felt never does."""
        is_offered = press.action in self._offered and press.action != "skip"
        has_changed = self._controls_came_by_themselves and is_offered
        layout = self._layout_since if self._layout_came_by_itself else -inf
        return max(layout, self._controls_since if has_changed else -inf)

    def _has_moved(self, press: Intent) -> bool:
        reach = MOUSE if press.pointer == "mouse" else FINGER
        return self._last is None or dist(press.place, self._last.place) > reach

    def _repeats(self, press: Intent) -> bool:
        if not (press.action and self._run) or self._layout_since >= self._run[-1].time:
            return False
        last = self._run[-1]
        is_same = (press.action, press.value) == (last.action, last.value)
        return is_same or {press.action, last.action} <= _PLAY


def _controls_in(scene: Scene | None) -> list[object]:
    """What decides which controls a screen or a panel has, where they are and what they do.

    That is its switches, its actions and its parts. Its words and its cards are left out, so that
    a bot's card holds up no press.
    """
    found: list[object] = []
    for field in scene or ():
        if isinstance(field, bool) or callable(field):
            found.append(name_of(field) or field)
        elif type(field) is tuple:
            found += [part for part in map(_identity, field) if len(part) > 1]
        elif isinstance(field, tuple):
            found.append(_identity(field))
    return found


def _identity(part: Scene) -> list[object]:
    """A part's kind, with its key and its actions if it has any."""
    found: list[object] = [type(part), *([part.key] if hasattr(part, "key") else [])]
    found += map(name_of, filter(callable, part))
    return [*found, *getattr(part, "buttons", ())]

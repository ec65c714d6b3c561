"""Keeps the second half of a double tap from doing anything."""

from app.ui.actions import Intent

DOUBLE_TAP_SECONDS = 0.25


class DoubleTapGuard:
    """It outlives a screen, since the last card of a match changes the screen. Keys pass it."""

    def __init__(self) -> None:
        self._last_tap = float("-inf")

    def note_card_laid(self, intent: Intent) -> None:
        if intent.pointer:
            self._last_tap = intent.time

    def ignores(self, intent: Intent) -> bool:
        return bool(intent.pointer) and intent.time - self._last_tap < DOUBLE_TAP_SECONDS

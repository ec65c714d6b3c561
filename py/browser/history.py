"""The address bar, and an entry in the tab's history for each thing that Back should close.

An entry's state is its depth and any save that storage refused. Entries are only ever added:
one that is left over after a dialog has closed is used again, or passed over by Back.
"""

from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import window

from app.ui.scenes import Page


class History:
    def __init__(self) -> None:
        self._depth, self.unsaved_game = _read_state() or (0, "")
        self._needed = 0
        self._is_new = False
        self._written: tuple[str, str] | None = None

    def show(self, page: Page) -> None:
        self._needed = page.depth
        wanted = page.fragment, page.unsaved_game
        if wanted == self._written and self._depth >= page.depth:
            return
        address = window.location.href.partition("#")[0] + page.fragment
        with suppress(JsException):  # Safari limits how often the address may change.
            window.history.replaceState(f"{self._depth} {page.unsaved_game}", "", address)
            while self._depth < page.depth:
                window.history.pushState(f"{self._depth + 1} {page.unsaved_game}", "", address)
                self._depth += 1
            self._written = wanted

    def claim_new_entry(self) -> bool:
        """Whether the address changed because a link was opened, and not by Back or Forward."""
        is_new, self._is_new = self._is_new, False
        self._written = None
        return is_new

    def follow(self) -> str:
        """Say which way the tab went, "back" or "forward", if the page has to answer it."""
        before, state, self._written = self._depth, _read_state(), None
        self._is_new = state is None
        self._depth = state[0] if state else before + 1
        if self._is_new:
            return ""
        if self._depth < before and not self._needed:
            window.history.back()
        return "back" if self._depth < before and self._needed else "forward"


def _read_state() -> tuple[int, str] | None:
    state = window.history.state
    depth, _, unsaved_game = (state if isinstance(state, str) else "").partition(" ")
    return (int(depth), unsaved_game) if depth.isdecimal() else None

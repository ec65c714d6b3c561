"""The share sheet and the clipboard. Each call reaches the browser before it returns."""

from collections.abc import Awaitable
from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import to_js


def send(text: str) -> Awaitable[bool]:
    kind = "url" if text.startswith("http") else "text"
    return _is_sent(window.navigator.share(**{kind: text}))


def can_send_file() -> bool:
    can_share = getattr(window.navigator, "canShare", None)
    return bool(can_share and can_share(files=_text_files("file.txt", "text")))


def send_file(name: str, text: str) -> Awaitable[bool]:
    return _is_sent(window.navigator.share(files=_text_files(name, text)))


def _text_files(name: str, text: str) -> object:
    return to_js([window.File.new(to_js([text]), name, type="text/plain")])


def copy(text: str) -> Awaitable[bool]:
    """A page that is not on HTTPS has no clipboard."""
    clipboard = getattr(window.navigator, "clipboard", None)
    return _is_copied(clipboard and clipboard.writeText(text))


async def _is_sent(sending: Awaitable[None]) -> bool:
    try:
        await sending
    except JsException as error:
        return error.name == "AbortError"  # The player changed their mind: that is no failure.
    return True


async def _is_copied(writing: Awaitable[None] | None) -> bool:
    with suppress(JsException):
        if writing:
            await writing
            return True
    return False

"""The share sheet and the clipboard. Each call reaches the browser before it returns."""

from collections.abc import Awaitable

from js import document, window
from pyodide.ffi import JsException


def send(text: str) -> Awaitable[bool]:
    kind = "url" if text.startswith("http") else "text"
    return _is_sent(window.navigator.share(**{kind: text}))


def copy(text: str) -> Awaitable[bool]:
    if clipboard := getattr(window.navigator, "clipboard", None):
        return _is_copied(clipboard.writeText(text))
    outcome: Awaitable[bool] = window.Promise.resolve(_copy_selection())
    return outcome


async def _is_sent(sending: Awaitable[None]) -> bool:
    try:
        await sending
    except JsException as error:
        return error.name == "AbortError"  # The player changed their mind: that is no failure.
    return True


async def _is_copied(writing: Awaitable[None]) -> bool:
    try:
        await writing
    except JsException:
        return _copy_selection()
    return True


def _copy_selection() -> bool:
    field = document.querySelector("dialog [readonly]")
    if field:
        field.select()
    return bool(field and document.execCommand("copy"))

"""The share sheet, the clipboard and downloads. Each call reaches the browser before it returns."""

import asyncio
from collections.abc import Awaitable

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import to_js

_KEEP_SECONDS = 60


def _files(name: str, text: str) -> object:
    return to_js([window.File.new(to_js([text]), name, type="text/plain")])


can_send = bool(getattr(window.navigator, "share", None))
_can_share = getattr(window.navigator, "canShare", None)
can_send_file = bool(_can_share and _can_share(files=_files("file.txt", "text")))


def send(text: str) -> Awaitable[bool]:
    kind = "url" if text.startswith("http") else "text"
    return _is_done(window.navigator.share(**{kind: text}))


def send_file(name: str, text: str) -> Awaitable[bool]:
    return _is_done(window.navigator.share(files=_files(name, text)))


def copy(text: str) -> Awaitable[bool]:
    """A page that is not on HTTPS has no clipboard."""
    clipboard = getattr(window.navigator, "clipboard", None)
    return _is_done(clipboard.writeText(text)) if clipboard else asyncio.sleep(0, result=False)


def download(name: str, text: str) -> None:
    file = window.Blob.new(to_js([text]), type="application/json")
    link = document.createElement("a")
    link.href, link.download = window.URL.createObjectURL(file), name
    link.click()
    asyncio.get_event_loop().call_later(_KEEP_SECONDS, window.URL.revokeObjectURL, link.href)


async def _is_done(work: Awaitable[None]) -> bool:
    try:
        await work
    except JsException as error:
        return error.name == "AbortError"  # The player changed their mind: that is no failure.
    return True

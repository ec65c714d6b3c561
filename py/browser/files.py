"""Files going out of the page, and coming in."""

import asyncio
from typing import Any

from pyscript import document, window
from pyscript.ffi import to_js

_KEEP_SECONDS = 60


class ChosenFile:
    def __init__(self, file: Any) -> None:
        self._file = file
        self.size: int = file.size

    async def read(self) -> bytes:
        content: bytes = (await self._file.arrayBuffer()).to_bytes()
        return content


def download(name: str, text: str) -> None:
    link = document.createElement("a")
    link.href = url = window.URL.createObjectURL(
        window.Blob.new(to_js([text]), type="application/json")
    )
    link.download = name
    link.click()
    asyncio.get_event_loop().call_later(_KEEP_SECONDS, window.URL.revokeObjectURL, url)

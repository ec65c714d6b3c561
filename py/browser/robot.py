"""Asks the server of `poker-drunkard play` for the cards of a player's own bot."""

import asyncio
from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import window

from app.device import RobotError

HTTP_BOT_FAILED = 422


class ServedRobot:
    def __init__(self, path: str) -> None:
        """A site that is built for a host has no such path, and never asks."""
        self._path = path
        self._file_name: asyncio.Task[str] | None = None

    async def file_name(self) -> str:
        """It asks once after each reload, and the server then reads the file afresh."""
        self._file_name = self._file_name or asyncio.create_task(self._ask_for_file_name())
        return await asyncio.shield(self._file_name)

    async def _ask_for_file_name(self) -> str:
        with suppress(RobotError):
            return await self._ask() if self._path else ""
        return ""

    async def card(self, link: str) -> str:
        if not await self.file_name():
            raise RobotError
        return await self._ask(method="POST", body=link)

    async def _ask(self, **options: str) -> str:
        try:
            response = await window.fetch(self._path, **options)
            text = str(await response.text())
        except JsException:
            raise RobotError from None
        if not response.ok:
            raise RobotError(text if response.status == HTTP_BOT_FAILED else "")
        return text

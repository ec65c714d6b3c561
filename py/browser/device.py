"""The browser, as the device that `app` asks for."""

import asyncio
import traceback

from pyscript import document, window

from app.scenes.page import Page
from browser import focus, motion
from browser.binding import Bound
from browser.storage import LocalStore


class Browser:
    def __init__(self) -> None:
        self.store = LocalStore()
        self._page = Bound(document.body)

    @property
    def language(self) -> str:
        return str(document.documentElement.lang)

    def draw(self, page: Page) -> None:
        focused = document.activeElement or document.body
        self._page.show(page)
        if page.speed != "instant":
            motion.aim_cards()
        focus.restore(focused)

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)

    def log(self, error: Exception) -> None:
        window.console.error("".join(traceback.format_exception(error)))

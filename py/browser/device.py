"""The browser, as the device that `app` asks for."""

import asyncio
import json
import traceback
from contextlib import suppress
from datetime import datetime, timedelta, timezone
from pathlib import Path

from pyodide.ffi import JsException
from pyscript import document, fetch, window

from app.ui.scenes import Page
from browser import files, motion
from browser.archive import IndexedArchive
from browser.binding import Bound
from browser.events import BIG_SCREEN
from browser.focus import Focus
from browser.history import History
from browser.releases import ServiceWorker
from browser.sound import Speaker
from browser.storage import WebStore
from browser.wake import WakeLock


class Browser:
    def __init__(self) -> None:
        build = json.loads(document.getElementById("build").textContent)
        self.store = WebStore("localStorage")
        self.tab_store = WebStore("sessionStorage")
        self.archive = IndexedArchive()
        self.releases = ServiceWorker(build["worker"])
        self.address = window.location.href
        self.public_address = build["address"]
        self.can_send = bool(getattr(window.navigator, "share", None))
        self.focus = Focus(self.tab_store)
        self.history = History()
        self.unsaved_game = self.history.unsaved_game
        self._tables = build["tables"]
        self._speaker = Speaker()
        self._wake_lock = WakeLock()
        self._performance = window.performance
        self._page = Bound(document.body)

    @property
    def language(self) -> str:
        return str(document.documentElement.getAttribute("data-speaks"))

    @property
    def is_big(self) -> bool:
        return bool(BIG_SCREEN.matches)

    def draw(self, page: Page) -> None:
        focused = document.activeElement or document.body
        self._page.show(page)
        self.focus.restore(focused)
        if page.speed != "instant":
            motion.aim_cards()
        self.history.show(page)
        self._wake_lock.want(page.stays_awake)

    def clock(self) -> float:
        return float(self._performance.now() / 1000)

    def now(self) -> datetime:
        moment = window.Date.new()
        zone = timezone(timedelta(minutes=-moment.getTimezoneOffset()))
        return datetime.fromtimestamp(moment.getTime() / 1000, zone)

    async def sleep(self, seconds: float) -> None:
        # Chromium runs back-to-back tasks for 100 ms before it paints; a timer leaves it a gap.
        # A hidden tab paints nothing, and its timers are slowed to a crawl.
        await asyncio.sleep(seconds if document.hidden else max(seconds, 0.003))

    async def fetch(self, file: Path) -> bool:
        if not file.exists():
            table = self._tables[file.name]
            with suppress(JsException):
                content = await fetch(table["path"]).arrayBuffer()
                if len(content) == table["size"]:
                    file.parent.mkdir(parents=True, exist_ok=True)
                    file.write_bytes(content)
        return file.exists()

    async def send(self, text: str) -> bool:
        is_link = text.startswith("http")
        try:
            await window.navigator.share(**{"url" if is_link else "text": text})
        except JsException as error:
            return error.name == "AbortError"  # The player changed their mind: that is no failure.
        return True

    async def copy(self, text: str) -> bool:
        with suppress(JsException, AttributeError):
            await window.navigator.clipboard.writeText(text)
            return True
        field = document.querySelector("dialog [readonly]")
        if field:
            field.select()
        return bool(field and document.execCommand("copy"))

    def download(self, name: str, text: str) -> None:
        files.download(name, text)

    def play_sound(self, sound: str) -> None:
        self._speaker.play(sound)

    def log(self, error: Exception) -> None:
        window.console.error("".join(traceback.format_exception(error)))

    def warn(self, text: str) -> None:
        window.console.warn(text)

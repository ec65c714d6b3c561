"""The browser, as the device that `app` asks for."""

import asyncio
import json
import traceback
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import UTC, datetime, timedelta, timezone
from pathlib import Path

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import to_js

from app.device import Archive, Network, Notifications, Robot, Sharing, Store
from app.ui.scenes import Page
from browser import motion, sharing
from browser.archive import IndexedArchive
from browser.binding import get_attribute
from browser.events import form_fields
from browser.focus import Focus
from browser.frames import frames
from browser.history import History
from browser.layers import Layers
from browser.notifications import SystemNotifications
from browser.relay import MqttNetwork
from browser.releases import HTTP_NOT_FOUND, ServiceWorker
from browser.robot import ServedRobot
from browser.sound import Speaker
from browser.storage import WebStore
from browser.wake import WakeLock

SECONDS_TO_FETCH = 15
_MESSENGERS = (
    *("; wv)", "FBAN", "FBAV", "FB_IAB", "Instagram", " Line/"),
    *("MicroMessenger", "Snapchat", "Telegram", "Viber", "WhatsApp"),
)
"""What their browsers add to the user agent. The first marks any app's browser on Android."""


class Browser:
    def __init__(self) -> None:
        build = json.loads(document.getElementById("build").textContent)
        self.store: Store = WebStore("localStorage")
        self.tab_store: Store = WebStore("sessionStorage")
        self.archive: Archive = IndexedArchive()
        self.releases = ServiceWorker(build["worker"])
        self.address = window.location.href
        self.public_address = build["address"]
        self.sharing: Sharing = sharing
        self.focus = Focus(self.tab_store)
        self.history = History()
        self.unsaved_game = self.history.unsaved_game
        relays = build["relays"]
        self.network: Network = MqttNetwork(relays["addresses"], relays["client"], self.releases)
        self.notifications: Notifications = SystemNotifications(self.releases)
        self.robot: Robot = ServedRobot(build["robot"])
        self._data_files = build["data"]
        is_app = window.matchMedia("(display-mode: standalone)").matches
        self.is_installed = bool(is_app or getattr(window.navigator, "standalone", False))
        self._title = ""
        self._seconds_to_fetch = SECONDS_TO_FETCH
        self._speaker = Speaker()
        self._wake_lock = WakeLock()
        self._root = document.documentElement
        self._performance = window.performance
        self._layers = Layers(self.focus)

    @property
    def is_hidden(self) -> bool:
        return bool(document.hidden)

    @property
    def language(self) -> str:
        return str(get_attribute(self._root, "data-speaks"))

    @property
    def setup_form(self) -> Mapping[str, str]:
        return form_fields(document.getElementById("setup-form"))

    @property
    def clears_unvisited_sites(self) -> bool:
        """Every browser on an iPhone is Safari inside. Elsewhere, others only borrow its name."""
        agent = window.navigator.userAgent
        is_safari = "AppleWebKit" in agent and "Chrome" not in agent
        return is_safari and not self.is_installed

    @property
    def is_in_messenger(self) -> bool:
        agent = window.navigator.userAgent
        is_telegram = hasattr(window, "TelegramWebview") or hasattr(window, "TelegramWebviewProxy")
        return is_telegram or any(mark in agent for mark in _MESSENGERS)

    def draw(self, page: Page) -> None:
        self._layers.show(page)
        if page.speed != "instant":
            motion.aim_cards()
        self.history.show(page)
        self._wake_lock.want(page.stays_awake)
        if page.title != self._title:
            self._title = page.title
            usual = document.querySelector("title").getAttribute(f"data-text-{self.language}")
            document.title = f"{page.title} · {usual}" if page.title else usual

    def draw_cards(self, page: Page, then: Callable[[], None]) -> None:
        self._layers.show_screen(page)
        motion.aim_cards()
        frames.after_next(then)

    def clock(self) -> float:
        return float(self._performance.now() / 1000)

    def now(self) -> datetime:
        moment = window.Date.new()
        zone = timezone(timedelta(minutes=-moment.getTimezoneOffset()))
        return datetime.fromtimestamp(moment.getTime() / 1000, zone)

    def seconds_to_midnight(self) -> float:
        return float(window.Date.new().setHours(24, 0, 0, 0) - window.Date.now()) / 1000

    async def sleep(self, seconds: float) -> None:
        # Chromium runs back-to-back tasks for 100 ms before it paints; a timer leaves it a gap.
        # A hidden tab paints nothing, and its timers are slowed to a crawl.
        await asyncio.sleep(seconds if document.hidden else max(seconds, 0.003))

    async def fetch(self, file: Path) -> bool:
        if not file.exists():
            listed = self._data_files[file.name]
            timeout = window.AbortSignal.timeout(self._seconds_to_fetch * 1000)
            try:
                response = await window.fetch(listed["path"], signal=timeout)
                content = (await response.arrayBuffer()).to_bytes()
            except JsException:
                self._seconds_to_fetch *= 2 if timeout.aborted else 1  # The line may be that slow.
                return False
            if response.status == HTTP_NOT_FOUND:
                self.releases.note_missing_file()
            elif len(content) == listed["size"]:
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_bytes(content)
        return file.exists()

    async def keeps_storage(self, asks: bool) -> bool:
        with suppress(AttributeError, JsException):
            manager = window.navigator.storage
            return bool(await (manager.persist() if asks else manager.persisted()))
        return False

    def format_date(self, moment: datetime, options: dict[str, str]) -> str:
        """The moment is worded as its own clock read, in the game's language."""
        date = window.Date.new(moment.replace(tzinfo=UTC).timestamp() * 1000)
        locales = [tag for tag in window.navigator.languages if tag.startswith(self.language)]
        locale = next(iter(locales), self.language)
        return str(date.toLocaleString(locale, to_js(options | {"timeZone": "UTC"})))

    def apply_stored_settings(self) -> None:
        window.dispatchEvent(window.Event.new("game:settings"))

    def fill_setup_form(self, fields: Mapping[str, str]) -> None:
        form = document.getElementById("setup-form")
        for name, value in fields.items():
            form.elements.namedItem(name).value = value
        form.dispatchEvent(window.Event.new("input"))

    def offer_bots(self, labels: Mapping[str, str]) -> None:
        """Safari shows an option even if it is hidden, so each is disabled too."""
        for option in document.querySelectorAll("#setup-form option"):
            option.hidden = option.disabled = not (option.value in labels or option.selected)
            if label := labels.get(option.value):
                option.label = label

    def play_sound(self, sound: str, after: float = 0) -> None:
        self._speaker.play(sound, after)

    def log(self, error: Exception) -> None:
        window.console.error("".join(traceback.format_exception(error)))

    def warn(self, text: str) -> None:
        window.console.warn(text)

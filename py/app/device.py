"""What the game needs from the device it runs on. The browser is one; the tests have another."""

from collections.abc import Awaitable, Mapping, Sequence
from datetime import datetime
from pathlib import Path
from typing import NamedTuple, Protocol

from app.ui.scenes import Page


class StorageError(Exception):
    """Storage is full or blocked."""


class Store(Protocol):
    """Small texts by key, kept between visits. Only writing can fail."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def texts(self) -> dict[str, str]: ...


class Archive(Protocol):
    """Any number of texts by key. A missing one is empty. Every method may raise StorageError."""

    async def keys(self) -> list[str]: ...
    async def get(self, keys: Sequence[str]) -> list[str]: ...
    async def add(self, texts: Mapping[str, str]) -> None: ...
    async def remove(self, keys: Sequence[str]) -> None: ...


class Releases(Protocol):
    @property
    def is_offline_ready(self) -> bool: ...

    @property
    def update(self) -> str:
        """Empty, or how far a new release has got: "waiting", then "installed"."""

    def look_for_update(self) -> None: ...

    def apply(self, only_if_alone: bool = False) -> None:
        """Restart in the new release; `only_if_alone` holds back if the game has other tabs."""


class Notifications(Protocol):
    """The system's own, which show while the page is out of sight."""

    @property
    def permission(self) -> str:
        """It is "default", "granted" or "denied", or empty in a browser that can show none."""

    def ask(self) -> Awaitable[object]:
        """Ask for the permission. A browser allows that only inside a click."""

    def show(self, title: str, text: str, tag: str) -> None:
        """It takes the place of an earlier one with the same tag."""


class Sharing(Protocol):
    """Each method starts when it is called, since Safari allows these only inside a click."""

    can_send: bool
    can_send_file: bool

    def send(self, text: str) -> Awaitable[bool]:
        """Offer the text to the device's share sheet. False if that can't be done."""

    def send_file(self, name: str, text: str) -> Awaitable[bool]: ...
    def copy(self, text: str) -> Awaitable[bool]: ...

    def download(self, name: str, text: str) -> None:
        """Ask the browser to save a file. It never says whether it has."""


class RelayError(Exception):
    """A relay can't be reached, or the connection to it is lost."""


class MissingClientError(RelayError):
    """The relay client's file has gone from the host, as it does when a new release is out."""


PONG = "", b""
"""What a connection receives in answer to a ping."""


class Channel(NamedTuple):
    """Where a table's devices meet on a relay. Each publishes under a subtopic of its own."""

    topic: str
    subtopic: str
    key: bytes


class Connection(Protocol):
    """A client of one relay. It reconnects by itself, at gaps that grow to a minute.

    It encrypts what it sends with the first channel's key, and decrypts what it receives.
    """

    async def open(self, will: bytes = b"") -> None:
        """Wait for the next try to connect. The relay sends the will if that connection breaks."""

    async def receive(self) -> tuple[str, bytes]:
        """The next topic, and its message if that can be decrypted.

        Like `open`, it raises RelayError when the relay is out of reach.
        """

    def publish(self, message: bytes, is_retained: bool) -> None:
        """A retained message takes the place of the last one on the relay."""

    def ping(self) -> None: ...

    def hurry(self) -> None:
        """If it is waiting to try again, try now, and begin the gaps afresh."""

    def drop(self) -> None:
        """Take the connection for lost."""

    def close(self, clear: bool = False) -> None:
        """Send the last will, perhaps clear the retained message, and connect no more."""


class Network(Protocol):
    relays: Sequence[str]
    is_secure: bool
    """Whether the browser lets this page encrypt a message."""

    def connect(self, relay: str, channels: Sequence[Channel]) -> Connection: ...


class Device(Protocol):
    address: str
    """Where this page was opened."""
    public_address: str
    """Where the build was told that the game is hosted, if anywhere."""
    unsaved_game: str
    """What the page held under that name before it was reloaded."""
    store: Store
    tab_store: Store
    """It survives a reload, and is not shared with other tabs."""
    archive: Archive
    network: Network
    notifications: Notifications
    sharing: Sharing

    @property
    def releases(self) -> Releases: ...

    @property
    def language(self) -> str: ...

    @property
    def is_hidden(self) -> bool:
        """Whether the page is out of sight, as a tab behind another is."""

    @property
    def is_big(self) -> bool:
        """Whether the screen has room for a hand of whole cards, and for the tracker."""

    @property
    def setup_form(self) -> Mapping[str, str]:
        """The set-up form's fields, as they would be submitted now."""

    @property
    def clears_unvisited_sites(self) -> bool:
        """Whether this is Safari, and the game is not on its Home Screen."""

    @property
    def is_in_messenger(self) -> bool:
        """Whether this is known to be another app's browser, which has storage of its own."""

    def draw(self, page: Page) -> None: ...

    def now(self) -> datetime: ...

    def seconds_to_midnight(self) -> float:
        """The device knows if the clocks will change before then."""

    def clock(self) -> float:
        """Seconds, on the clock that times a press."""

    async def sleep(self, seconds: float) -> None: ...

    async def fetch(self, file: Path) -> bool:
        """Make sure that one of the game's data files is there. False if it can't be had."""

    async def keeps_storage(self, asks: bool) -> bool:
        """Whether the browser has promised not to clear the game's data. It may be asked to."""

    def apply_stored_settings(self) -> None:
        """Have the page read its language and its set-up form from the store again."""

    def fill_setup_form(self, fields: Mapping[str, str]) -> None:
        """Change these fields, as the player might have."""

    def play_sound(self, sound: str) -> None:
        """One of "flip", "take", "win" and "turn"."""

    def log(self, error: Exception) -> None:
        """Leave an error where a developer will find it and a player won't."""

    def warn(self, text: str) -> None:
        """The same, for something that may be no more than a late tap."""

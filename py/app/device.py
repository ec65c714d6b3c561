"""What the game needs from the device it runs on. The browser is one; the tests have another."""

from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from datetime import datetime
from enum import Enum, auto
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

    def show(self, title: str, text: str, tag: str, link: str) -> None:
        """It takes the place of an earlier one with the same tag. A press on it opens the link."""

    def set_waiting(self, tags: Collection[str]) -> None:
        """Withdraw all but these, and show their number on the icon of an installed game."""

    def in_one_tab(self, name: str, action: Callable[[], None]) -> None:
        """Of all the tabs that ask under this name within a minute, only the first acts."""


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


class Channel(NamedTuple):
    """Where a table's devices meet on a relay. Each publishes under subtopics of its own."""

    topic: str
    key: bytes


class Publication(NamedTuple):
    channel: Channel
    subtopic: str
    content: bytes
    is_retained: bool = False
    """A retained message takes the place of the last one under its subtopic."""


class Heard(Enum):
    MESSAGE = auto()
    ACKNOWLEDGED = auto()
    SUBSCRIBED = auto()
    REFUSED = auto()
    PONG = auto()


class Packet(NamedTuple):
    """A message or, with the topic and the content that it is about, the relay's own answer."""

    kind: Heard
    topic: str = ""
    subtopic: str = ""
    content: bytes = b""
    """It is empty if a message can't be decrypted."""


class Connection(Protocol):
    """A client of one relay. It reconnects by itself, at gaps that grow to a minute.

    Each connection begins with no subscriptions, and repeats nothing from the last one.
    """

    async def open(self, will: Publication | None) -> None:
        """Wait for the next try to connect. The relay sends the will if that connection breaks."""

    async def receive(self) -> Packet:
        """Like `open`, it raises RelayError when the relay is out of reach."""

    def subscribe(self, channel: Channel) -> None: ...

    def unsubscribe(self, channel: Channel) -> None: ...

    def publish(self, publication: Publication) -> None: ...

    def ping(self) -> None: ...

    def hurry(self) -> None:
        """If it is waiting to try again, try now, and begin the gaps afresh."""

    def drop(self) -> None:
        """Take the connection for lost."""

    def close(self) -> None:
        """Send the last will, and connect no more."""


class Network(Protocol):
    relays: Sequence[str]
    is_secure: bool
    """Whether the browser lets this page encrypt a message."""

    def connect(self, relay: str) -> Connection: ...


class RobotError(Exception):
    """The robot gives no card. The text names the line at fault, or is empty if nothing answers."""


class Robot(Protocol):
    """The bot of `poker-drunkard play --bot`. That command runs its code, and the page none."""

    async def file_name(self) -> str:
        """It is empty unless the page was served with a bot."""

    async def card(self, link: str) -> str:
        """The code of its card in this position. This may raise RobotError."""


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
    robot: Robot
    sharing: Sharing

    @property
    def releases(self) -> Releases: ...

    @property
    def language(self) -> str: ...

    @property
    def is_hidden(self) -> bool:
        """Whether the page is out of sight, as a tab behind another is."""

    @property
    def setup_form(self) -> Mapping[str, str]:
        """The set-up form's fields, as they would be submitted now."""

    @property
    def is_installed(self) -> bool:
        """Whether the game runs as an app, with no address bar."""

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

    def draw_cards(self, page: Page, then: Callable[[], None]) -> None:
        """Show only the page's screen, and call `then` once that has been painted."""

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

    def offer_bots(self, labels: Mapping[str, str]) -> None:
        """Let the set-up form offer only these bots. An empty label leaves the usual one."""

    def play_sound(self, sound: str, after: float = 0) -> None:
        """One of those in `browser/voices.py`. With no delay in seconds, it ends all the others."""

    def log(self, error: Exception) -> None:
        """Leave an error where a developer will find it and a player won't."""

    def warn(self, text: str) -> None:
        """The same, for something that may be no more than a late tap."""

"""MQTT 3.1.1 over WebSockets, by the `mqtt` package, which is fetched on the first connection."""

import asyncio
import os
from collections import deque
from collections.abc import Callable, Sequence
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, js_import, window
from pyscript.ffi import create_proxy, to_js

from app.device import PONG, Channel, MissingClientError, RelayError
from browser.cipher import Cipher
from browser.releases import HTTP_NOT_FOUND, ServiceWorker

MAX_MESSAGE_BYTES = 16 * 1024
MAX_WAITING_MESSAGES = 500
SECONDS_TO_FETCH_CLIENT = 30
SECONDS_BETWEEN_FETCHES = 3

# Milliseconds from a lost connection to the client's next try.
FIRST_GAP, GAP_GROWTH, LONGEST_GAP = 1000, 1.3, 60_000

_OPTIONS = {
    "protocolVersion": 4,
    "keepalive": 10,  # Seconds. Either end gives a silent connection up after one and a half.
    "connectTimeout": 10_000,
    "reconnectPeriod": FIRST_GAP,
    "reconnectOnConnackError": True,
    "resubscribe": False,
    "queueQoSZero": False,  # Each connection begins with all that this device knows.
    "timerVariant": "native",  # The other starts a worker, which the page's policy forbids.
}


class MqttNetwork:
    def __init__(self, relays: Sequence[str], client: str, releases: ServiceWorker) -> None:
        self.relays, self._releases = relays, releases
        self.is_secure = bool(window.isSecureContext)
        self._client = window.URL.new(client, document.baseURI).href

    def connect(self, relay: str, channels: Sequence[Channel]) -> "MqttConnection":
        return MqttConnection(self, relay, channels)

    async def new_client(self, relay: str, options: dict[str, object]) -> Any:
        """The file is fetched first, since a browser never tries a failed import again."""
        try:
            timeout = window.AbortSignal.timeout(SECONDS_TO_FETCH_CLIENT * 1000)
            response = await window.fetch(self._client, signal=timeout)
            if response.status == HTTP_NOT_FOUND:
                self._releases.note_missing_file()
            if not response.ok:
                raise MissingClientError if response.status == HTTP_NOT_FOUND else RelayError
            await response.arrayBuffer()
            [mqtt] = await js_import(self._client)
            return mqtt.connect(relay, to_js(_OPTIONS | options))
        except JsException as error:  # Also, a page from HTTPS may not open a plain ws:// socket.
            raise RelayError from error


class MqttConnection:
    def __init__(self, network: MqttNetwork, relay: str, channels: Sequence[Channel]) -> None:
        self._network, self._relay, self._channels = network, relay, channels
        self._own_topic = f"{channels[0].topic}/{channels[0].subtopic}"
        self._client: Any = None
        self._ciphers: dict[str, Cipher] = {}
        self._will: Any = None
        self._listeners: dict[str, Any] = {}
        self._waiting: deque[tuple[str, Any]] = deque(maxlen=MAX_WAITING_MESSAGES)
        self._unsent: deque[tuple[bytes, bool]] = deque()
        self._sending: asyncio.Task[None] | None = None
        self._has_skipped = self._is_lost = False
        self._wakeup = asyncio.Event()

    async def open(self, will: bytes = b"") -> None:
        if self._ciphers and not self._client:
            await asyncio.sleep(SECONDS_BETWEEN_FETCHES)
        self._ciphers = {each.topic: await Cipher.with_key(each.key) for each in self._channels}
        self._will = await self._ciphers[self._channels[0].topic].encrypt(will) if will else None
        options = {"will": {"topic": self._own_topic, "payload": self._will}} if will else {}
        self._is_lost = False
        self._waiting.clear()
        if self._client:
            window.Object.assign(self._client.options, to_js(options))
        else:
            await self._start({"clientId": os.urandom(10).hex(), **options})
        await self._wait_until(lambda: self._client.connected)
        self._client.subscribe(to_js([f"{each.topic}/+" for each in self._channels]))

    async def receive(self) -> tuple[str, bytes]:
        await self._wait_until(lambda: self._waiting or self._has_skipped)
        if not self._waiting:
            self._has_skipped = False
            return self._own_topic, b""  # For all we know, what was skipped took its place.
        if (delivery := self._waiting.popleft()) is PONG:
            return PONG
        cipher = self._ciphers.get(delivery[0].rpartition("/")[0])
        return delivery[0], await cipher.decrypt(delivery[1]) if cipher else b""

    def publish(self, message: bytes, is_retained: bool) -> None:
        self._unsent.append((message, is_retained))
        if not self._sending or self._sending.done():
            self._sending = asyncio.create_task(self._send())

    def ping(self) -> None:
        self._client.sendPing()

    def hurry(self) -> None:
        if self._client:
            self._client.options.reconnectPeriod = FIRST_GAP
            if getattr(self._client, "reconnectTimer", None):
                self._client.reconnect()

    def drop(self, *_event: Any) -> None:
        self._client.stream.destroy()

    def close(self, clear: bool = False) -> None:
        client, self._client = self._client, None
        if self._sending:
            self._sending.cancel()
        if client:
            if self._will:
                client.publish(self._own_topic, self._will)
            if clear:
                client.publish(self._own_topic, "", to_js({"retain": True}))
            window.removeEventListener("offline", self._listeners["offline"])
            for kind, listener in self._listeners.items():
                client.removeListener(kind, listener)
                listener.destroy()
            client.end(not client.connected)
        self._is_lost = True
        self._wakeup.set()

    async def _start(self, options: dict[str, object]) -> None:
        self._client = await self._network.new_client(self._relay, options)
        listeners: dict[str, Callable[..., None]] = {
            "connect": lambda _packet: self._wakeup.set(),
            "bytes": lambda topic, encrypted: self._queue((topic, encrypted), encrypted.length),
            "pong": lambda: self._queue(PONG, 0),
            "close": self._note_loss,
        }
        for kind, listener in listeners.items():
            self._client.on(kind, self._listeners.setdefault(kind, create_proxy(listener)))
        window.addEventListener(
            "offline", self._listeners.setdefault("offline", create_proxy(self.drop))
        )

    async def _wait_until(self, condition: Callable[[], object]) -> None:
        while not (self._is_lost or condition()):
            self._wakeup.clear()
            await self._wakeup.wait()
        if self._is_lost:
            raise RelayError

    def _queue(self, delivery: tuple[str, Any], size: int) -> None:
        self._has_skipped |= size > MAX_MESSAGE_BYTES or len(self._waiting) == MAX_WAITING_MESSAGES
        if size <= MAX_MESSAGE_BYTES:
            self._waiting.append(delivery)
        self._wakeup.set()

    def _note_loss(self, *_event: Any) -> None:
        options = self._client.options
        options.reconnectPeriod = min(options.reconnectPeriod * GAP_GROWTH, LONGEST_GAP)
        self._is_lost = True
        self._unsent.clear()
        self._wakeup.set()

    async def _send(self) -> None:
        """One task encrypts them all, which keeps them in order."""
        while self._unsent:
            message, is_retained = self._unsent.popleft()
            encrypted = await self._ciphers[self._channels[0].topic].encrypt(message)
            self._client.publish(self._own_topic, encrypted, to_js({"retain": is_retained}))

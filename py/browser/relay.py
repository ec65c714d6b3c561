"""MQTT 3.1.1 over WebSockets, by the `mqtt` package, which is fetched on the first connection."""

import asyncio
import os
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, suppress
from typing import Any

from js import document, window
from pyodide.ffi import JsException, create_proxy, to_js
from pyscript import js_import

from app.device import PONG, Channel, MissingClientError, RelayError
from browser.callbacks import listening
from browser.cipher import Cipher
from browser.releases import HTTP_NOT_FOUND, ServiceWorker

MAX_MESSAGE_BYTES = 16 * 1024
MAX_WAITING_MESSAGES = 500
SECONDS_TO_FETCH_CLIENT = 30

_SKIPPED = "skipped", b""
"""What is received in place of messages that were too long or too many."""
_OPTIONS = {
    "protocolVersion": 4,
    "keepalive": 10,  # Seconds. Either end gives a silent connection up after one and a half.
    "connectTimeout": 10_000,
    "reconnectPeriod": 0,  # Each connection needs a will of its own, so the game reconnects.
    "timerVariant": "native",  # The other starts a worker, which the page's policy forbids.
}


class MqttNetwork:
    def __init__(self, relays: Sequence[str], client: str, releases: ServiceWorker) -> None:
        self.relays, self._releases = relays, releases
        self.is_secure = bool(window.isSecureContext)
        self._client = window.URL.new(client, document.baseURI).href
        self._failed_imports = 0

    async def connect(self, relay: str, channel: Channel, will: bytes) -> "MqttConnection":
        cipher = await Cipher.with_key(channel.key)
        encrypted_will = await cipher.encrypt(will)
        last_words = {"topic": f"{channel.topic}/{channel.subtopic}", "payload": encrypted_will}
        client = await self._open(relay, [channel], will=last_words)
        return MqttConnection(client, channel, cipher, encrypted_will)

    async def subscribe(self, relay: str, channels: Sequence[Channel]) -> "MqttSubscription":
        ciphers = {channel.topic: await Cipher.with_key(channel.key) for channel in channels}
        return MqttSubscription(await self._open(relay, channels), ciphers)

    async def _open(self, relay: str, channels: Sequence[Channel], **options: object) -> Any:
        mqtt = await self._import_client()
        try:
            options["clientId"] = os.urandom(10).hex()
            client = mqtt.connect(relay, to_js(_OPTIONS | options))
        except JsException as error:  # A page from HTTPS may not open a plain ws:// socket.
            raise RelayError from error
        for channel in channels:  # The client holds these back until it has connected.
            client.subscribe(f"{channel.topic}/+")
        return client

    async def _import_client(self) -> Any:
        """A browser remembers that an import failed, so each new try has another address."""
        retry = f"?try={self._failed_imports}" if self._failed_imports else ""
        try:
            [module] = await asyncio.wait_for(
                js_import(self._client + retry), SECONDS_TO_FETCH_CLIENT
            )
        except TimeoutError as error:
            raise RelayError from error
        except JsException as error:
            self._failed_imports += 1
            raise (MissingClientError if await self._is_client_gone() else RelayError) from error
        return module

    async def _is_client_gone(self) -> bool:
        """A failed import does not tell its cause."""
        with suppress(JsException):
            timeout = window.AbortSignal.timeout(SECONDS_TO_FETCH_CLIENT * 1000)
            response = await window.fetch(self._client, method="HEAD", signal=timeout)
            if response.status == HTTP_NOT_FOUND:
                self._releases.note_missing_file()
                return True
        return False


class MqttSubscription:
    def __init__(self, client: Any, ciphers: Mapping[str, Cipher]) -> None:
        self._client, self._ciphers = client, ciphers
        self._waiting: deque[tuple[str, Any]] = deque(maxlen=MAX_WAITING_MESSAGES)
        self._has_skipped = self._has_pong = self._is_lost = False
        self._wakeup = asyncio.Event()
        self._listeners = ExitStack()
        self._listen("bytes", self._queue)
        self._listen("pong", self._note_pong)
        self._listen("close", self.drop)
        self._listeners.enter_context(listening(window, "offline", self.drop))

    async def receive(self) -> tuple[str, bytes]:
        while not (self._waiting or self._has_skipped or self._has_pong or self._is_lost):
            self._wakeup.clear()
            await self._wakeup.wait()
        if self._is_lost:
            raise RelayError
        if self._has_pong:
            self._has_pong = False
            return PONG
        if self._has_skipped and not self._waiting:
            self._has_skipped = False
            return _SKIPPED
        topic, encrypted = self._waiting.popleft()
        cipher = self._ciphers.get(topic.rpartition("/")[0])
        return topic, await cipher.decrypt(encrypted) if cipher else b""

    def drop(self, *_event: Any) -> None:
        self._is_lost = True
        self._wakeup.set()

    def end(self) -> None:
        self._listeners.close()
        self._client.end(not self._is_connected)
        self.drop()

    @property
    def _is_connected(self) -> bool:
        return bool(self._client.connected) and not self._is_lost

    def _note_pong(self) -> None:
        self._has_pong = True
        self._wakeup.set()

    def _listen(self, kind: str, listener: Callable[..., None]) -> None:
        proxy = create_proxy(listener)
        self._client.on(kind, proxy)
        self._listeners.callback(proxy.destroy)
        self._listeners.callback(self._client.removeListener, kind, proxy)

    def _queue(self, topic: str, encrypted: Any) -> None:
        if encrypted.length > MAX_MESSAGE_BYTES:
            self._has_skipped = True
        else:
            self._has_skipped |= len(self._waiting) == MAX_WAITING_MESSAGES
            self._waiting.append((topic, encrypted))
        self._wakeup.set()


class MqttConnection(MqttSubscription):
    def __init__(self, client: Any, channel: Channel, cipher: Cipher, will: Any) -> None:
        super().__init__(client, {channel.topic: cipher})
        self._channel, self._cipher, self._will = channel, cipher, will
        self._own_topic = f"{channel.topic}/{channel.subtopic}"
        self._unsent: deque[tuple[bytes, bool]] = deque()
        self._sending: asyncio.Task[None] | None = None

    async def receive(self) -> tuple[str, bytes]:
        if (delivery := await super().receive()) is _SKIPPED:
            return self._channel.subtopic, b""  # For all we know, it took our message's place.
        return PONG if delivery is PONG else (delivery[0].rpartition("/")[2], delivery[1])

    def publish(self, message: bytes, is_retained: bool) -> None:
        self._unsent.append((message, is_retained))
        if not self._sending or self._sending.done():
            self._sending = asyncio.create_task(self._send())

    def ping(self) -> None:
        self._client.sendPing()

    def close(self, clear: bool) -> None:
        if self._sending:
            self._sending.cancel()
        if self._is_connected:
            self._client.publish(self._own_topic, self._will)
            if clear:
                self._client.publish(self._own_topic, "", to_js({"retain": True}))
        self.end()

    async def _send(self) -> None:
        """One task encrypts them all, which keeps them in order."""
        while self._unsent:
            message, is_retained = self._unsent.popleft()
            encrypted = await self._cipher.encrypt(message)
            self._client.publish(self._own_topic, encrypted, to_js({"retain": is_retained}))

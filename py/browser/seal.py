"""AES-GCM, by WebCrypto. A sealed message is a fresh nonce, then the ciphertext and its tag."""

import os
from typing import Any

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import to_js

NONCE_BYTES = 12


class Seal:
    def __init__(self, key: Any) -> None:
        self._key, self._subtle = key, window.crypto.subtle

    @classmethod
    async def with_key(cls, key: bytes) -> "Seal":
        uses = to_js(["encrypt", "decrypt"])
        return cls(await window.crypto.subtle.importKey("raw", to_js(key), "AES-GCM", False, uses))

    async def close(self, message: bytes) -> Any:
        """A Uint8Array."""
        nonce = os.urandom(NONCE_BYTES)
        sealed = await self._subtle.encrypt(_method(to_js(nonce)), self._key, to_js(message))
        return to_js(nonce + sealed.to_bytes())

    async def open(self, sealed: Any) -> bytes:
        """Empty if this key didn't seal it."""
        nonce, rest = sealed.subarray(0, NONCE_BYTES), sealed.subarray(NONCE_BYTES)
        try:
            opened = await self._subtle.decrypt(_method(nonce), self._key, rest)
        except JsException:
            return b""
        message: bytes = opened.to_bytes()
        return message


def _method(nonce: Any) -> Any:
    return to_js({"name": "AES-GCM", "iv": nonce})

"""AES-GCM, by WebCrypto. An encrypted message is a fresh nonce, then the ciphertext and its tag."""

import os
from typing import Any

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import to_js

NONCE_BYTES = 12


class Cipher:
    def __init__(self, key: Any) -> None:
        self._key, self._subtle = key, window.crypto.subtle

    @classmethod
    async def with_key(cls, key: bytes) -> "Cipher":
        uses = to_js(["encrypt", "decrypt"])
        return cls(await window.crypto.subtle.importKey("raw", to_js(key), "AES-GCM", False, uses))

    async def encrypt(self, message: bytes) -> Any:
        """The result is a Uint8Array."""
        nonce = os.urandom(NONCE_BYTES)
        encrypted = await self._subtle.encrypt(_method(to_js(nonce)), self._key, to_js(message))
        return to_js(nonce + encrypted.to_bytes())

    async def decrypt(self, encrypted: Any) -> bytes:
        """The result is empty if this key didn't encrypt it."""
        nonce, rest = encrypted.subarray(0, NONCE_BYTES), encrypted.subarray(NONCE_BYTES)
        try:
            decrypted = await self._subtle.decrypt(_method(nonce), self._key, rest)
        except JsException:
            return b""
        message: bytes = decrypted.to_bytes()
        return message


def _method(nonce: Any) -> Any:
    return to_js({"name": "AES-GCM", "iv": nonce})

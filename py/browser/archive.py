"""Finished games in IndexedDB, which has room for them all and is read only on demand."""

import json
from collections.abc import Mapping
from typing import Any

from pyodide.ffi import JsException
from pyscript import window

from app.device import StorageError
from browser.callbacks import listening, succeeds

DATABASE = "poker-drunkard"
GAMES = "games"


class IndexedArchive:
    async def add(self, texts: Mapping[str, str]) -> None:
        games = await _open("readwrite")
        with listening(games.transaction, "error", _keep_what_is_there):
            for key, text in texts.items():
                games.add(text, key)
            if not await succeeds(games.transaction, "complete", "abort"):
                raise StorageError

    async def texts(self) -> dict[str, str]:
        games = await _open("readonly")
        requests = games.getAllKeys(), games.getAll()
        if not await succeeds(games.transaction, "complete", "abort"):
            raise StorageError
        # One string crosses into Python much faster than thousands do.
        keys, texts = (json.loads(window.JSON.stringify(request.result)) for request in requests)
        return {str(key): str(text) for key, text in zip(keys, texts, strict=True)}


async def _open(mode: str) -> Any:
    try:
        request = window.indexedDB.open(DATABASE, 1)
        with listening(request, "upgradeneeded", lambda _: request.result.createObjectStore(GAMES)):
            if not await succeeds(request, "success", "error"):
                raise StorageError
        games = request.result.transaction(GAMES, mode).objectStore(GAMES)
    except JsException as error:
        raise StorageError from error
    request.result.close()  # This takes effect when the transaction ends.
    return games


def _keep_what_is_there(event: Any) -> None:
    if event.target.error.name == "ConstraintError":
        event.preventDefault()

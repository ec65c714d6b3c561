"""Finished games in IndexedDB, which has room for them all and is read only on demand."""

import asyncio
import json
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from js import window
from pyodide.ffi import JsException, create_proxy, to_js

from app.device import StorageError
from browser.callbacks import listening, succeeds

DATABASE = "poker-drunkard"
GAMES = "games"

_PAGE = 250
_SECONDS_BEFORE_TRIES = (0, 0.1, 0.4)
_SECONDS_TO_OPEN = 3
_create_store = create_proxy(lambda event: event.target.result.createObjectStore(GAMES))
_create_nothing = create_proxy(lambda event: event.target.transaction.abort())


class _NoDatabaseError(Exception):
    """No game has been archived here yet."""


class IndexedArchive:
    async def add(self, texts: Mapping[str, str]) -> None:
        await _transact("readwrite", lambda games: [games.add(texts[key], key) for key in texts])

    async def get(self, keys: Sequence[str]) -> dict[str, str]:
        requests = await _transact("readonly", lambda games: [games.get(key) for key in keys])
        if any(request.result is None for request in requests):
            raise StorageError  # The database was deleted meanwhile.
        return {key: str(request.result) for key, request in zip(keys, requests, strict=True)}

    async def texts(self, known: Mapping[str, str]) -> dict[str, str]:
        """They come a page at a time, so that no frame waits for all. A look makes no database."""
        try:
            [keys] = await _read(lambda games: [games.getAllKeys()])
            texts: dict[str, str] = {}
            for start in range(0, len(keys), _PAGE):
                page = keys[start : start + _PAGE]
                is_known = all(str(key) in known for key in page)
                texts |= (
                    {str(k): known[str(k)] for k in page} if is_known else await _read_page(page)
                )
        except _NoDatabaseError:
            return {}
        return texts


async def _read_page(keys: list[Any]) -> dict[str, str]:
    span = window.IDBKeyRange.bound(to_js(keys[0]), to_js(keys[-1]))
    found, texts = await _read(lambda games: [games.getAllKeys(span), games.getAll(span)])
    return dict(zip(map(str, found), map(str, texts), strict=True))


async def _read(ask: Callable[[Any], list[Any]]) -> list[list[Any]]:
    requests = await _transact("readonly", ask, creates=False)
    # One string crosses into Python much faster than hundreds do.
    return [json.loads(window.JSON.stringify(request.result)) for request in requests]


async def _transact(mode: str, ask: Callable[[Any], list[Any]], creates: bool = True) -> list[Any]:
    """Make the requests in one transaction. Each try has a new connection, as one may be lost."""
    for seconds in _SECONDS_BEFORE_TRIES:
        await asyncio.sleep(seconds)
        with suppress(JsException, StorageError):
            games = await _open(mode, creates)
            with listening(games.transaction, "error", _keep_what_is_there):
                requests = ask(games)
                if await succeeds(games.transaction, "complete", "abort"):
                    return requests
    raise StorageError


async def _open(mode: str, creates: bool) -> Any:
    request = window.indexedDB.open(DATABASE, 1)
    # This listener stays, in case the database opens after all when the wait has been given up.
    request.addEventListener("upgradeneeded", _create_store if creates else _create_nothing)
    try:
        if not await asyncio.wait_for(succeeds(request, "success", "error"), _SECONDS_TO_OPEN):
            is_absent = not creates and request.error.name == "AbortError"
            raise _NoDatabaseError if is_absent else StorageError
    except TimeoutError as error:
        raise StorageError from error
    try:
        return request.result.transaction(GAMES, mode).objectStore(GAMES)
    finally:
        request.result.close()  # This takes effect when the transaction ends.


def _keep_what_is_there(event: Any) -> None:
    if event.target.error.name == "ConstraintError":
        event.preventDefault()

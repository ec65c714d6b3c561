"""IndexedDB, by the `idb-keyval` package. It has room for all finished games."""

import asyncio
import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import window

from app.device import StorageError

DATABASE, STORE = "poker-drunkard", "games"
_SECONDS_TO_ANSWER = 8
_MOST_ONE_BY_ONE = 1000


class IndexedArchive:
    def __init__(self) -> None:
        self._store: Any = None

    async def keys(self) -> list[str]:
        return _texts(await self._call("keys"))

    async def get(self, keys: Sequence[str]) -> list[str]:
        """Thousands are read much faster all together than one by one."""
        if len(keys) <= _MOST_ONE_BY_ONE:
            return _texts(await self._call("getMany", keys))
        entries = _texts((await self._call("entries")).flat())
        found = dict(zip(entries[::2], entries[1::2], strict=True))
        return [found.get(key, "") for key in keys]

    async def add(self, texts: Mapping[str, str]) -> None:
        await self._call("setMany", list(texts.items()))

    async def remove(self, keys: Sequence[str]) -> None:
        await self._call("delMany", keys)

    async def _call(self, function: str, *values: object) -> Any:
        """A second try has a new connection, since Safari loses one without saying so."""
        arguments = [window.JSON.parse(json.dumps(value)) for value in values]
        for _ in range(2):
            with suppress(JsException, TimeoutError):
                self._store = self._store or window.idbKeyval.createStore(DATABASE, STORE)
                answer = getattr(window.idbKeyval, function)(*arguments, self._store)
                return await asyncio.wait_for(answer, _SECONDS_TO_ANSWER)
            self._store = None
        raise StorageError


def _texts(array: Any) -> list[str]:
    """One string crosses into Python much faster than hundreds do. No JSON holds this separator."""
    return str(array.join("\0")).split("\0") if array.length else []

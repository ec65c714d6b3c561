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
_AT_A_TIME = 1000


class IndexedArchive:
    def __init__(self) -> None:
        self._store: Any = None

    async def keys(self) -> list[str]:
        return list(map(str, _from_js(await self._call("keys"))))

    async def get(self, keys: Sequence[str]) -> list[str | None]:
        """Thousands are read in one request, and cross into Python a frame's worth at a time."""
        if len(keys) <= _AT_A_TIME:
            found = dict(zip(keys, _from_js(await self._call("getMany", keys)), strict=True))
        else:
            entries, found = await self._call("entries"), {}
            for start in range(0, entries.length, _AT_A_TIME):
                await asyncio.sleep(0.003)
                part = _from_js(entries.slice(start, start + _AT_A_TIME))
                found |= {str(key): text for key, text in part}
        return [None if found.get(key) is None else str(found[key]) for key in keys]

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


def _from_js(value: Any) -> Any:
    """One string crosses into Python much faster than hundreds do."""
    return json.loads(window.JSON.stringify(value))

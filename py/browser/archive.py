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


class IndexedArchive:
    def __init__(self) -> None:
        self._store: Any = None

    async def keys(self) -> list[str]:
        return list(map(str, await self._call("keys")))

    async def get(self, keys: Sequence[str]) -> list[str | None]:
        return [text if text is None else str(text) for text in await self._call("getMany", keys)]

    async def add(self, texts: Mapping[str, str]) -> None:
        await self._call("setMany", list(texts.items()))

    async def remove(self, keys: Sequence[str]) -> None:
        await self._call("delMany", keys)

    async def _call(self, function: str, *values: object) -> Any:
        """A second try has a new connection, since Safari loses one without saying so.

        Values cross as JSON, since one string crosses much faster than hundreds do.
        """
        arguments = [window.JSON.parse(json.dumps(value)) for value in values]
        for _ in range(2):
            with suppress(JsException, TimeoutError):
                self._store = self._store or window.idbKeyval.createStore(DATABASE, STORE)
                answer = getattr(window.idbKeyval, function)(*arguments, self._store)
                result = await asyncio.wait_for(answer, _SECONDS_TO_ANSWER)
                return json.loads(window.JSON.stringify(result) or "null")
            self._store = None
        raise StorageError

"""Waiting for the browser's callbacks, without leaking the Python functions handed to it."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from pyodide.ffi import create_proxy


@contextmanager
def listening(target: Any, kind: str, listener: Callable[[Any], None]) -> Iterator[None]:
    proxy = create_proxy(listener)
    target.addEventListener(kind, proxy)
    try:
        yield
    finally:
        target.removeEventListener(kind, proxy)
        proxy.destroy()


async def succeeds(target: Any, success: str, failure: str) -> bool:
    """Wait for one of two events, and say whether it was the first."""
    outcome: asyncio.Queue[bool] = asyncio.Queue()
    with (
        listening(target, success, lambda _event: outcome.put_nowait(True)),
        listening(target, failure, lambda _event: outcome.put_nowait(False)),
    ):
        return await outcome.get()

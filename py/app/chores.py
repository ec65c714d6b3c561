"""Runs what takes time, and redraws when it is done."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable

from app.part import Part


class Chores:
    def __init__(self, done: Callable[[], None], failed: Callable[[Exception], None]) -> None:
        self._done, self._failed = done, failed
        self._running: set[asyncio.Task[None]] = set()
        self._due: tuple[Part, Hashable] | None = None
        self._cued: asyncio.Task[None] | None = None

    def follow(self, part: Part) -> None:
        """Run what this part is cued for, cancelling whatever was cued before."""
        cue = part.cue
        due = None if cue is None else (part, cue)
        if due == self._due:
            return
        if self._cued and self._cued is not asyncio.current_task():
            self._cued.cancel()
        self._due = due
        self._cued = self.start(part.proceed) if due else None

    def start(self, job: Callable[[], Awaitable[None]]) -> asyncio.Task[None]:
        task = asyncio.create_task(self._run(job))
        self._running.add(task)  # The event loop holds tasks only weakly.
        task.add_done_callback(self._running.discard)
        return task

    async def _run(self, job: Callable[[], Awaitable[None]]) -> None:
        try:
            await job()
        except Exception as error:
            self._failed(error)
        self._done()

"""Work that takes time: a bot's move, a pause, a search through the stored games."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from typing import NamedTuple


class Job(NamedTuple):
    """Something that a component does by itself. It runs once, while it is being asked for."""

    run: Callable[[], Awaitable[None]]
    step: Hashable = None
    """Tells one run of the same method from the next, as the number of cards laid does."""


class JobRunner:
    def __init__(self, done: Callable[[], None], failed: Callable[[Exception], None]) -> None:
        self._done, self._failed = done, failed
        self._tasks: set[asyncio.Task[None]] = set()
        self._job: Job | None = None
        self._job_task: asyncio.Task[None] | None = None

    def switch_to(self, job: Job | None) -> None:
        """Cancel the last job and start this one, unless they are the same."""
        if job == self._job:
            return
        if self._job_task and self._job_task is not asyncio.current_task():
            self._job_task.cancel()
        self._job, self._job_task = job, self._start(job.run) if job else None

    def run_to_the_end(self, work: Awaitable[None]) -> None:
        """Start work that no change of screen may cancel."""
        self._start(lambda: work)

    def _start(self, run: Callable[[], Awaitable[None]]) -> asyncio.Task[None]:
        task = asyncio.create_task(self._run(run))
        self._tasks.add(task)  # The event loop holds tasks only weakly.
        task.add_done_callback(self._tasks.discard)
        return task

    async def _run(self, run: Callable[[], Awaitable[None]]) -> None:
        try:
            await run()
        except Exception as error:
            self._failed(error)
        self._done()

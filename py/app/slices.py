"""Doing long work without freezing the page."""

from time import perf_counter
from typing import TypeVar

from app.device import Device
from engine.work import Work

SLICE_SECONDS = 0.008
LONG_SLICE_SECONDS = 0.024
"""For work that the player is waiting for, while no card is moving."""

T = TypeVar("T")


async def in_slices(device: Device, work: Work[T], seconds: float = SLICE_SECONDS) -> T:
    """Do the work a few milliseconds at a time. Cancelling the caller stops it."""
    try:
        while True:
            await device.sleep(0)
            deadline = perf_counter() + seconds
            next(work)
            while perf_counter() < deadline:
                next(work)
    except StopIteration as done:
        result: T = done.value
        return result

"""Doing long work without freezing the page."""

from time import perf_counter
from typing import TypeVar

from app.device import Device
from engine.work import Work

SLICE_SECONDS = 0.008

T = TypeVar("T")


async def in_slices(device: Device, work: Work[T]) -> T:
    """Do the work a few milliseconds at a time. Cancelling the caller stops it."""
    try:
        while True:
            await device.sleep(0)
            deadline = perf_counter() + SLICE_SECONDS
            next(work)
            while perf_counter() < deadline:
                next(work)
    except StopIteration as done:
        result: T = done.value
        return result

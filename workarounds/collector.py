"""Keeps the garbage collector from walking the modules, which are here to stay."""

import gc

AFTER_MAIN = b"""
import asyncio, workarounds.collector
asyncio.get_event_loop().call_later(0.1, workarounds.collector.resume)
"""
"""The build adds this to main.py. The first frame comes first."""


def pause() -> None:
    gc.disable()


def resume() -> None:
    gc.freeze()
    gc.enable()

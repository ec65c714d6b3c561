"""Keeps the garbage collector from walking the modules, which are here to stay."""

import gc


def pause() -> None:
    gc.disable()


def resume_after_first_frame() -> None:
    import asyncio  # Not at the top, since this module is the first to be imported.

    asyncio.get_event_loop().call_later(0.1, _resume)


def _resume() -> None:
    gc.freeze()
    gc.enable()

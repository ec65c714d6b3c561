"""Keeps the garbage collector from walking the modules, which are here to stay."""

import gc


def pause() -> None:
    gc.disable()


def resume() -> None:
    gc.freeze()
    gc.enable()

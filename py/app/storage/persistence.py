"""Asking the browser not to clear the games away, once there is one worth keeping."""

from collections.abc import Callable

from app.device import Device, StorageError
from app.text import notices
from app.text.language import Message

ASKED = "asked-to-keep"


def ask_once(device: Device, notify: Callable[[Message], None]) -> None:
    if device.store.get(ASKED):
        return
    try:
        device.store.set(ASKED, "yes")
    except StorageError:
        return  # It would be every time, and the player has been told about storage already.
    device.ask_to_keep_storage()
    if device.clears_unvisited_sites:
        notify(notices.may_be_cleared)

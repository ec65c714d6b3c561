"""What Python adds to the static set-up screen."""

from typing import NamedTuple


class Shortcut(NamedTuple):
    action: str
    label: str


class Shortcuts(NamedTuple):
    buttons: tuple[Shortcut, ...]
    is_offline_ready: bool

"""What a player can ask for. An element of the page names an action in its `data-do`."""

from collections.abc import Awaitable, Callable, Mapping
from types import MappingProxyType
from typing import Any, NamedTuple, Protocol

PAGE_EVENTS = ("redraw", "reconnect", "point", "skip", "escape", "edit_setup")
"""The page may report these on any screen. Each component that handles one gets it."""


class File(Protocol):
    size: int

    async def read(self) -> bytes: ...


class Intent(NamedTuple):
    """An action, with the details of how it was asked for."""

    action: str
    value: str = ""
    pointer: str = ""
    """How a press was made: "mouse", "touch" or "pen". It is empty for a key."""
    time: float = 0
    """When the press began, by the device's clock."""
    place: tuple[float, float] = (0, 0)
    form: Mapping[str, str] = MappingProxyType({})
    file: File | None = None


Handler = Callable[[Any, Intent], Awaitable[None] | None]


class Action(str):
    """An action's name, with the method that handles it. A scene that makes a button takes one."""

    handler: Handler


def handles(name: str) -> Callable[[Handler], Action]:
    """Turn a component's method into an action. A feature's own names begin with "feature.".

    If the method is async, it runs to its end even when its component leaves.
    """

    def declare(method: Handler) -> Action:
        action = Action(name)
        action.handler = method
        return action

    return declare

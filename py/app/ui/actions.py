"""What a player can ask for. An element of the page names an action in its `data-do`."""

from collections.abc import Awaitable, Callable, Mapping
from types import MappingProxyType
from typing import NamedTuple, Protocol, TypeVar

PAGE_EVENTS = ("redraw", "reconnect", "point", "skip", "escape", "edit_setup")
"""The page may report these on any screen. Each component that handles one gets it."""

Form = Mapping[str, str]
Action = Callable[..., Awaitable[None] | None]
"""A component's method that `handles` has named. A scene that makes a button takes one."""
ActionT = TypeVar("ActionT", bound=Action)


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
    form: Form = MappingProxyType({})
    file: File | None = None

    @property
    def is_finger_on_card(self) -> bool:
        return self.action == "lay" and self.pointer in ("touch", "drag")

    def pass_to(self, method: Action) -> Awaitable[None] | None:
        """The method gets those of these fields that its parameters name."""
        return method(*(getattr(self, name) for name in vars(method)["parameters"]))


def handles(*names: str) -> Callable[[ActionT], ActionT]:
    """Name the actions that a method handles. A feature's own names begin with "feature.".

    If the method is async, it runs to its end even when its component leaves.
    """

    def mark(method: ActionT) -> ActionT:
        code = method.__code__
        vars(method).update(actions=names, parameters=code.co_varnames[1 : code.co_argcount])
        return method

    return mark


def name_of(method: object) -> str:
    """The first action that a method handles. It is empty for anything else."""
    return getattr(method, "actions", ("",))[0] if callable(method) else ""

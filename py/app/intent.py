"""What a player asked for."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple, Protocol


class File(Protocol):
    size: int

    async def read(self) -> bytes: ...


class Intent(NamedTuple):
    action: str
    """Handled by the method `on_<action>` of the open panel, the screen or the controller."""
    value: str = ""
    pointer: str = ""
    """How a press was made: "mouse", "touch" or "pen". Empty for a key."""
    time: float = 0
    """When it was made, in seconds from any fixed moment."""
    form: Mapping[str, str] = MappingProxyType({})
    file: File | None = None

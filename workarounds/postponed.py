"""Puts off slow imports that the runtime makes for things that the start never does."""

import sys
from types import ModuleType

MODULES = (
    "_colorize",  # For the colours of a traceback
    "base64",  # For pyscript.display
    "html",  # For the same
    "ipaddress",  # For urllib.parse, when a host is in brackets
)


class Postponed(ModuleType):
    """Stands in for a module until something in it is used."""

    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):  # The import system asks for these.
            raise AttributeError(name)
        if sys.modules[self.__name__] is self:
            del sys.modules[self.__name__]
        return getattr(__import__(self.__name__), name)


def install() -> None:
    for name in MODULES:
        sys.modules[name] = Postponed(name)

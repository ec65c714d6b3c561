"""The first code that the page's Python runs. It puts off work that the start can do without."""

import gc
import sys
from types import ModuleType


class Postponed(ModuleType):
    """Stands in for a module until something in it is used."""

    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):  # The import system asks for these.
            raise AttributeError(name)
        if sys.modules[self.__name__] is self:
            del sys.modules[self.__name__]
        return getattr(__import__(self.__name__), name)


gc.disable()  # Starting up makes little garbage. py/main.py turns the collector on again.
sys.modules["_colorize"] = Postponed("_colorize")  # Slow to import, and only tracebacks need it.

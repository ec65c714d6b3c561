"""Imports the game's modules from one file, since each look at the emulated disk is slow."""

import marshal
import sys
from functools import cache
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType

FILE = "modules.marshal"
"""This file holds each module's bytecode by the path of its source, and the translations."""
PACKAGES = ("app", "bots", "browser", "engine", "pyscript", "qrcodegen")


@cache
def contents() -> dict[str, bytes]:
    files: dict[str, bytes] = marshal.loads(Path(FILE).read_bytes())
    return files


class BundleImporter:
    def find_spec(self, name: str, *_where: object) -> ModuleSpec | None:
        if name.partition(".")[0] not in PACKAGES:
            return None
        stem = name.replace(".", "/")
        for source, is_package in ((f"{stem}.py", False), (f"{stem}/__init__.py", True)):
            if source in contents():
                return ModuleSpec(name, self, origin=source, is_package=is_package)  # type: ignore[arg-type]
        return None

    def create_module(self, _spec: ModuleSpec) -> None:
        """Python makes an ordinary module when this returns None."""

    def exec_module(self, module: ModuleType) -> None:
        source = module.__file__ = vars(module)["__spec__"].origin
        exec(marshal.loads(contents()[source]), vars(module))


def install() -> None:
    sys.meta_path.insert(0, BundleImporter())

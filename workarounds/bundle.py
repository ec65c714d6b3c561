"""Imports modules from one file of bytecode, since each look at the emulated disk is slow.

The standard library has one such file, inside its zip, and the game has another.
"""

import marshal
import sys
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType

FILE = "modules.marshal"
PACKAGES = ("app", "bots", "browser", "engine", "pyscript", "qrcodegen")
"""These packages are in the game's file, which arrives after Python has started."""
NEEDED_FIRST = (
    *("encodings/", "importlib/", "types.py", "warnings.py", "_py_warnings.py"),
    *("workarounds/", "sitecustomize.py"),
)
"""These modules are imported before this one is in place, so they are in neither file."""

contents: dict[str, bytes] = {}
"""Each module's bytecode by the path of its source."""


class BundleImporter:
    def find_spec(self, name: str, *_where: object) -> ModuleSpec | None:
        if name in PACKAGES and "app/__init__.py" not in contents:
            _open_game()
        stem = name.replace(".", "/")
        for source, is_package in ((f"{stem}.py", False), (f"{stem}/__init__.py", True)):
            if source in contents:
                return ModuleSpec(name, self, origin=source, is_package=is_package)  # type: ignore[arg-type]
        return None

    def create_module(self, _spec: ModuleSpec) -> None:
        """Python makes an ordinary module when this returns None."""

    def exec_module(self, module: ModuleType) -> None:
        source = module.__file__ = vars(module)["__spec__"].origin
        exec(marshal.loads(contents[source]), vars(module))


def _open_game() -> None:
    from pathlib import Path  # noqa: PLC0415 (it is in the library's bundle, which is open by now)

    for name, content in marshal.loads(Path(FILE).read_bytes()).items():
        contents[name] = content
        if name.endswith(".mo"):
            Path(name).write_bytes(content)


def install() -> None:
    library_zip = globals()["__spec__"].loader
    contents.update(marshal.loads(library_zip.get_data(FILE)))
    sys.meta_path.insert(sys.meta_path.index(PathFinder), BundleImporter())

"""Compiles Python for the browser. Bytecode is tied to a version, so this runs in Pyodide itself.

compile_in_pyodide.py library OUT.zip MODULE...   the standard library that these modules need
compile_in_pyodide.py sources OUT.zip IN.zip      a zip of sources and data
"""

import ast
import importlib
import importlib.util
import marshal
import sys
from zipfile import ZipFile, ZipInfo

from workarounds import bundle

UNCHECKED_HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)

# asyncio, shutil and zipfile import these if they are there, and the game has no use for them.
LEFT_OUT = ("ssl", "_ssl", "bz2", "lzma", "compression/")


def compile_zip(source: ZipFile, names: list[str], target: str) -> None:
    files, bundled = {}, {}
    for name in sorted(names):
        content = source.read(name)
        if not name.endswith(".py"):
            bundled[name] = content
        elif name.startswith(bundle.NEEDED_FIRST):
            files[f"{name}c"] = UNCHECKED_HEADER + bytecode(name, content, optimize=2)
        else:
            # A dataclass with no docstring takes long to write its own, so the game's keep theirs.
            keeps_docstrings = name.startswith(("app/", "engine/")) and b"@dataclass" in content
            bundled[name] = bytecode(name, content, optimize=1 if keeps_docstrings else 2)
    if bundled:
        files[bundle.FILE] = marshal.dumps(bundled)
    with ZipFile(target, "w") as archive:
        for name, content in files.items():
            archive.writestr(ZipInfo(name), content)


def bytecode(name: str, source: bytes, optimize: int) -> bytes:
    """Each function's annotations would be a piece of code of their own, which nothing runs."""
    tree = ast.parse(source)
    for node in ast.walk(tree) if name.startswith(bundle.PACKAGES) else ():
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
    return marshal.dumps(compile(tree, name, "exec", dont_inherit=True, optimize=optimize))


def main() -> None:
    job, target, *arguments = sys.argv[1:]
    if job == "sources":
        with ZipFile(arguments[0]) as sources:
            compile_zip(sources, sources.namelist(), target)
        return
    for module in arguments:
        importlib.import_module(module)
    library = next(path for path in sys.path if path.endswith(".zip"))
    specs = [getattr(module, "__spec__", None) for module in sys.modules.values()]
    files = {spec.origin for spec in specs if spec}
    with ZipFile(library) as whole:
        used = [name for name in whole.namelist() if f"{library}/{name}" in files]
        compile_zip(whole, [name for name in used if not name.startswith(LEFT_OUT)], target)


if __name__ == "__main__":
    main()

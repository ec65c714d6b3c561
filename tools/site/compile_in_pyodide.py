"""Compiles Python for the browser. Bytecode is tied to a version, so this runs in Pyodide itself.

compile_in_pyodide.py library OUT.zip MODULE...   the standard library that these modules need
compile_in_pyodide.py sources OUT.zip IN.zip      a zip of sources and data
"""

import importlib
import importlib.util
import marshal
import sys
from zipfile import ZipFile, ZipInfo

UNCHECKED_HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)

# asyncio, shutil and zipfile import these if they are there, and the game has no use for them.
LEFT_OUT = ("ssl", "_ssl", "bz2", "lzma", "compression/")


def bytecode_name(source: str) -> str:
    """PyScript writes its own sources at the start, so their bytecode must lie in the cache."""
    is_pyscript = source.startswith("pyscript/")
    return importlib.util.cache_from_source(source) if is_pyscript else f"{source}c"


def compile_zip(source: ZipFile, names: list[str], target: str) -> None:
    with ZipFile(target, "w") as archive:
        for name in sorted(names):
            content = source.read(name)
            if name.endswith(".py"):
                code = compile(content, name, "exec", dont_inherit=True, optimize=2)
                name, content = bytecode_name(name), UNCHECKED_HEADER + marshal.dumps(code)
            archive.writestr(ZipInfo(name), content)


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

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


def compile_zip(source: ZipFile, names: list[str], target: str) -> None:
    with ZipFile(target, "w") as archive:
        for name in sorted(names):
            content = source.read(name)
            if name.endswith(".py"):
                code = compile(content, name, "exec", dont_inherit=True, optimize=2)
                name, content = f"{name}c", UNCHECKED_HEADER + marshal.dumps(code)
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
        compile_zip(whole, [n for n in whole.namelist() if f"{library}/{n}" in files], target)


if __name__ == "__main__":
    main()

"""The Python that the page loads: the game and a trimmed standard library, both as bytecode."""

import ast
import subprocess
import sys
from collections.abc import Iterable, Mapping
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

import qrcodegen

from tools.paths import CACHE, PACKAGES, ROOT, SOURCE
from tools.site.catalogue import compiled_catalogues
from tools.site.runtime import PYSCRIPT
from workarounds import bundle

COMPILER = Path("tools/site/compile_in_pyodide.py")
FIRST_CODE = {
    "sitecustomize.py": ROOT / "workarounds/sitecustomize.py",
    **{
        f"workarounds/{name}.py": ROOT / f"workarounds/{name}.py"
        for name in ("__init__", "bundle", "collector")
    },
}
"""It runs before the game's files have arrived, so it travels with the standard library."""
UNUSED_PYSCRIPT = ("fs", "media", "web")

# What Pyodide imports for itself, and what the standard library imports only when it is called.
UNSEEN_IMPORTS = (
    *("pyodide.code", "pyodide.ffi", "pyodide.webloop", "pyodide._package_loader"),
    *("annotationlib", "ast", "copy", "linecache", "struct", "tokenize", "warnings", "_colorize"),
    *("encodings.ascii", "encodings.cp437", "encodings.latin_1", "encodings.utf_8_sig"),
    *("encodings.utf_16", "encodings.utf_16_be", "encodings.utf_16_le"),
    *("encodings.utf_32", "encodings.utf_32_be", "encodings.utf_32_le"),
)


def game_files() -> dict[str, bytes]:
    modules = sorted(SOURCE.glob("*/**/*.py"))
    files = {path.relative_to(SOURCE).as_posix(): path.read_bytes() for path in modules}
    files["qrcodegen.py"] = Path(qrcodegen.__file__).read_bytes()
    for path in sorted(PYSCRIPT.glob("src/stdlib/pyscript/*.py")):
        if path.stem not in UNUSED_PYSCRIPT:
            files[f"pyscript/{path.name}"] = path.read_bytes()
    return files | {f"{tag}.mo": compiled for tag, compiled in compiled_catalogues().items()}


def compiled_zip(files: Mapping[str, bytes]) -> bytes:
    CACHE.mkdir(exist_ok=True)
    with TemporaryDirectory(dir=CACHE) as folder:
        sources = Path(folder, "sources.zip")
        with ZipFile(sources, "w") as archive:
            for name, content in files.items():
                archive.writestr(name, content)
        return _compiled("sources", [sources.relative_to(ROOT).as_posix()], files.items())


def game_bundle(files: Mapping[str, bytes]) -> bytes:
    with ZipFile(BytesIO(compiled_zip(files))) as archive:
        return archive.read(bundle.FILE)


def library_zip(files: Mapping[str, bytes]) -> bytes:
    first_code = {name: path.read_bytes() for name, path in FIRST_CODE.items()}
    sources = [
        content for name, content in (first_code | dict(files)).items() if name.endswith(".py")
    ]
    modules = sorted({*UNSEEN_IMPORTS, *standard_imports(sources)})
    library = BytesIO(_compiled("library", modules, modules))
    with ZipFile(library, "a") as archive, ZipFile(BytesIO(compiled_zip(first_code))) as compiled:
        for entry in compiled.infolist():
            archive.writestr(entry, compiled.read(entry))
    return library.getvalue()


def standard_imports(sources: Iterable[bytes]) -> set[str]:
    """Every standard module that these sources import, at the top or inside a function."""
    modules: set[str] = set()
    for source in sources:
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import):
                modules.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module:
                modules.add(node.module)
    return {module for module in modules if module.split(".")[0] in sys.stdlib_module_names}


def run_in_pyodide(script: Path, *arguments: str) -> str:
    command = ["node", "tools/pyodide.mjs", script.as_posix(), *arguments]
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True).stdout


def _compiled(job: str, arguments: list[str], inputs: Iterable[object]) -> bytes:
    """Run the compiler, unless it has already been run on the same inputs."""
    files = (
        ROOT / COMPILER,
        ROOT / "tools/pyodide.mjs",
        *FIRST_CODE.values(),
        PACKAGES / "pyodide/package.json",
    )
    tools = [file.read_bytes() for file in files]
    result = CACHE / f"{job}-{sha256(repr([*tools, *inputs]).encode()).hexdigest()[:16]}.zip"
    if not result.exists():
        CACHE.mkdir(exist_ok=True)
        with TemporaryDirectory(dir=CACHE) as folder:
            draft = Path(folder, "draft.zip")
            run_in_pyodide(COMPILER, job, draft.relative_to(ROOT).as_posix(), *arguments)
            draft.replace(result)
    return result.read_bytes()

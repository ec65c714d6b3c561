"""The files of PyScript and Pyodide that the page needs, taken from their pinned packages."""

import json
import tomllib

from tools.paths import PACKAGES, ROOT
from workarounds import bundle
from workarounds.suffix import with_js_suffix
from workarounds.targets import check_targets

PYODIDE = PACKAGES / "pyodide"
PYSCRIPT = PACKAGES / "@pyscript/core"


def _folder(name: str, package: str) -> str:
    pinned = json.loads((ROOT / "package.json").read_bytes())["devDependencies"]
    return f"runtime/{name}-{pinned[package]}"


PYODIDE_FOLDER = _folder("pyodide", "pyodide")
PYSCRIPT_FOLDER = _folder("pyscript", "@pyscript/core")


def pyscript_config() -> dict[str, object]:
    """pyscript.toml as a release has it. The page holds it as JSON, which needs no TOML parser."""
    return tomllib.loads((ROOT / "pyscript.toml").read_text()) | {
        "interpreter": f"./{PYODIDE_FOLDER}/pyodide.js",
        "plugins": ["!error"],  # A traceback belongs in the console, not on the page.
        "files": {f"./{bundle.FILE}": f"./{bundle.FILE}"},  # static/js/download.js answers for it.
    }


def runtime_files() -> dict[str, bytes]:
    check_targets(PACKAGES)
    loader = with_js_suffix((PYODIDE / "pyodide.mjs").read_bytes())
    files = {
        f"{PYODIDE_FOLDER}/pyodide.js": loader,
        f"{PYODIDE_FOLDER}/pyodide.asm.js": (PYODIDE / "pyodide.asm.mjs").read_bytes(),
        f"{PYODIDE_FOLDER}/pyodide-lock.json": (PYODIDE / "pyodide-lock.json").read_bytes(),
    }
    # PyScript fetches every plugin at the start, even those that are switched off.
    for chunk in ("core", "error", "deprecations", "donkey", "py-"):
        for path in (PYSCRIPT / "dist").glob(f"{chunk}*.js"):
            files[f"{PYSCRIPT_FOLDER}/{path.name}"] = path.read_bytes()
    return files

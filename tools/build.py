"""Build the static site into dist/."""

import shutil
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from string import Template

from tools.paths import DIST, ROOT, SOURCE, STATIC
from tools.site import art, bundle, page, python
from tools.site.runtime import PYODIDE_FOLDER, PYSCRIPT_FOLDER, runtime_files


class Site:
    """The site's files, by their paths. Nothing in it starts with "/", so any folder will do."""

    def __init__(self) -> None:
        self.files = runtime_files() | {".nojekyll": b""}
        sources = python.game_files()
        self.files[f"{PYODIDE_FOLDER}/python_stdlib.zip"] = python.library_zip(sources)
        config = Template((ROOT / "pyscript.toml").read_text()).substitute(
            interpreter=f"./{PYODIDE_FOLDER}/pyodide.mjs",
            game="./" + self.add("assets/game.zip", python.game_zip(sources)),
        )
        assets = {
            "config": self.add("pyscript.toml", config.encode()),
            "main": self.add("assets/main.py", (SOURCE / "main.py").read_bytes()),
            "boot": self.add("assets/boot.js", bundle.script("static/js/boot.js")),
            "styles": self.add("assets/styles.css", bundle.styles()),
            "icon": self.add("assets/icon.svg", (STATIC / "icons/icon.svg").read_bytes()),
        }
        courts = {
            card: self.add(f"assets/{card}.svg", svg) for card, svg in art.court_pictures().items()
        }
        runtime = {"pyscript": f"{PYSCRIPT_FOLDER}/core.js"}
        self.files["index.html"] = page.render(
            files=assets, courts=courts, runtime=runtime
        ).encode()

    def add(self, path: str, content: bytes) -> str:
        """Add a file with a hash of its content in its name, so no cache can serve an old one."""
        stem, _, suffix = path.rpartition(".")
        path = f"{stem}-{sha256(content).hexdigest()[:10]}.{suffix}"
        self.files[path] = content
        return path


def write(files: Mapping[str, bytes], folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)


if __name__ == "__main__":
    write(Site().files, DIST)
    print(f"Built {DIST}")

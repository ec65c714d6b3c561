"""Build the static site into dist/, for the public address in SITE_URL and the RELAYS."""

import lzma
import os
import shutil
import sys
from collections.abc import Mapping, Sequence
from hashlib import sha256
from pathlib import Path
from tempfile import NamedTemporaryFile
from urllib.parse import urlsplit

from bots.data import data_file
from engine.rules import PLAYER_COUNTS
from poker_drunkard.server import ROBOT_PATH
from tools.paths import CACHE, DIST, SOURCE, STATIC
from tools.site import avatars, bundle, courts, names, offline, page, python
from tools.site.licences import licence_files
from tools.site.relays import chosen_relays
from tools.site.runtime import PYODIDE, PYODIDE_FOLDER, PYSCRIPT_FOLDER, runtime_files
from workarounds import collector

WASM = "pyodide.asm.wasm"


class Site:
    """The site's files, by their paths. Nothing in it starts with "/", so any folder will do."""

    def __init__(
        self, address: str = "", relays: Sequence[str] = (), is_local: bool = False
    ) -> None:
        """A local site is one for `poker-drunkard play`, which it asks for a player's own bot."""
        names.check(page.body())
        self.files = runtime_files()
        self.assets = self._add_python()
        data_files = [*map(data_file, PLAYER_COUNTS), *sorted(SOURCE.glob("app/features/*/*.txt"))]
        data = {file.name: self._add_data(file) for file in data_files}
        modules = [path for path in self.files if path.endswith(".js")]
        client = self._add("runtime/mqtt.js", bundle.relay_client())
        self.runtime_paths = list(self.files)
        pictures = courts.pictures() | avatars.pictures()
        self.art = {name: self._add(f"assets/{name}.svg", svg) for name, svg in pictures.items()}
        urls = {name: path.removeprefix("assets/") for name, path in self.art.items()}
        preloaded = bundle.preloading(urls[name] for name in (*courts.pictures(), *avatars.BOTS))
        styles = bundle.styles() + bundle.art_styles(urls) + preloaded
        self.assets |= {
            "boot": self._add("assets/boot.js", bundle.boot_script()),
            "styles": self._add("assets/styles.css", styles.encode()),
            "icon": self._add("assets/icon.svg", (STATIC / "icons/icon.svg").read_bytes()),
        }
        self.build = {
            "address": address,
            "pyscript": f"{PYSCRIPT_FOLDER}/core.js",
            "downloads": self._downloads(),
            "data": data,
            "relays": {"addresses": list(relays), "client": client},
            "robot": ROBOT_PATH if is_local else "",
            "worker": offline.WORKER,
        }
        html = page.render(files=self.assets, modules=modules, build=self.build, one_file=None)
        self.files["index.html"] = html.encode()
        self.files["manifest.webmanifest"] = page.manifest(urlsplit(address).path).encode()
        for path in sorted(STATIC.glob("icons/*.png")):
            self.files[path.name] = path.read_bytes()

        # Only a table fetches the relay client, and only an installation the big icon.
        later = (client, "icon-512.png")
        self.precached = {path: file for path, file in self.files.items() if path not in later}
        self.files[offline.WORKER] = offline.worker(self.precached)
        self.files |= {path.name: path.read_bytes() for path in STATIC.glob("icons/*.jpg")}
        self.files |= licence_files() | {".nojekyll": b""}

    def _add_python(self) -> dict[str, str]:
        sources = python.game_files()
        main = (SOURCE / "main.py").read_bytes() + collector.AFTER_MAIN
        return {
            "game": self._add("assets/game.xz", _packed(python.game_bundle(sources))),
            "library": self._add("runtime/python_stdlib.xz", _packed(python.library_zip(sources))),
            "wasm": self._add(f"runtime/{WASM}.xz", _packed((PYODIDE / WASM).read_bytes())),
            "main": self._add("assets/main.py", main),
        }

    def _add_data(self, file: Path) -> dict[str, object]:
        content = file.read_bytes()
        return {"path": self._add(f"assets/{file.name}", content), "size": len(content)}

    def _add(self, path: str, content: bytes) -> str:
        """Add a file with a hash of its content in its name, so no cache can serve an old one."""
        stem, _, suffix = path.rpartition(".")
        path = f"{stem}-{sha256(content).hexdigest()[:10]}.{suffix}"
        self.files[path] = content
        return path

    def _downloads(self) -> list[dict[str, object]]:
        """The files that the progress bar counts, and the names by which the runtime asks."""
        lock = f"{PYODIDE_FOLDER}/pyodide-lock.json"
        asked_as = {
            lock: lock,
            self.assets["library"]: f"{PYODIDE_FOLDER}/python_stdlib.zip",
            self.assets["game"]: "modules.marshal",
            self.assets["main"]: self.assets["main"],
            self.assets["wasm"]: f"{PYODIDE_FOLDER}/{WASM}",
        }
        return [
            {"path": path, "askedAs": name, "size": len(self.files[path])}
            for path, name in asked_as.items()
        ]


def _packed(content: bytes) -> bytes:
    """Packing the runtime takes seconds, so the result is kept between builds."""
    file = CACHE / f"{sha256(content).hexdigest()[:16]}.xz"
    if not file.exists():
        # The page's unpacker needs as much memory as the dictionary.
        filters = [{"id": lzma.FILTER_LZMA2, "preset": 9, "dict_size": 1 << 23}]
        with NamedTemporaryFile(dir=CACHE, delete=False) as draft:
            draft.write(lzma.compress(content, check=lzma.CHECK_CRC32, filters=filters))
        Path(draft.name).replace(file)
    return file.read_bytes()


def public_address() -> str:
    address = os.environ.get("SITE_URL", "")
    parts = urlsplit(address)
    if address and (parts.scheme not in ("http", "https") or not parts.netloc):
        sys.exit(f"SITE_URL must be a web address, like https://example.org/game/, not {address}")
    return address and address.removesuffix("index.html").rstrip("/") + "/"


def write(files: Mapping[str, bytes], folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)


if __name__ == "__main__":
    is_for_wheel = "--for-wheel" in sys.argv
    folder = CACHE / "wheel-site" if is_for_wheel else DIST
    write(Site(public_address(), chosen_relays(), is_local=is_for_wheel).files, folder)
    print(f"Built {folder}")

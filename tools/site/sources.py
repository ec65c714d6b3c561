"""The site of `make dev`: the sources as they are, on stock PyScript. Usage: FOLDER RELAY..."""

import sys
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import qrcodegen

from poker_drunkard.server import ROBOT_PATH
from tools.build import write
from tools.paths import ROOT, SOURCE, STATIC
from tools.site import avatars, bundle, courts, page
from tools.site.catalogue import compiled_catalogues
from tools.site.runtime import PYODIDE, PYSCRIPT


def sources_zip() -> bytes:
    output = BytesIO()
    with ZipFile(output, "w") as archive:
        for path in SOURCE.glob("*/**/*.*"):
            if "__pycache__" not in path.parts:
                archive.write(path, path.relative_to(SOURCE))
        archive.write(qrcodegen.__file__, "qrcodegen.py")
        for language, catalogue in compiled_catalogues().items():
            archive.writestr(f"{language}.mo", catalogue)
    return output.getvalue()


def write_site(folder: Path, relays: Sequence[str]) -> None:
    pictures = courts.pictures() | avatars.pictures()
    styles = bundle.styles() + bundle.art_styles({name: f"{name}.svg" for name in pictures})
    network = {"addresses": relays, "client": "mqtt.js"}
    build = {"address": "", "data": {}, "worker": "", "robot": ROBOT_PATH, "relays": network}
    files = {
        "index.html": page.render("dev-head.html", build=build, one_file=None).encode(),
        "sources.zip": sources_zip(),
        "styles.css": styles.encode(),
        "boot.js": bundle.boot_script(is_release=False),
        "mqtt.js": bundle.relay_client(),
    }
    write(files | {f"{name}.svg": svg for name, svg in pictures.items()}, folder)
    for file in (ROOT / "pyscript.toml", SOURCE / "main.py", STATIC / "icons/icon.svg"):
        (folder / file.name).symlink_to(file)
    (folder / "pyodide").symlink_to(PYODIDE)
    (folder / "pyscript").symlink_to(PYSCRIPT / "dist")


if __name__ == "__main__":
    write_site(Path(sys.argv[1]), sys.argv[2:])

"""Joins the scripts, and the styles, with esbuild."""

import subprocess
from collections.abc import Iterable, Mapping
from functools import cache

from app.features import FEATURES
from tools.paths import PACKAGES, ROOT, STATIC
from tools.site.page import language_styles


@cache
def bundle(entry: str, *options: str) -> bytes:
    esbuild = PACKAGES / ".bin/esbuild"
    command = [str(esbuild), entry, "--bundle", "--minify", "--log-level=warning", *options]
    return subprocess.check_output(command, cwd=ROOT)


def script(entry: str, *options: str) -> bytes:
    """Old syntax, so that even a browser which can't run the game can say so."""
    return bundle(entry, "--target=es2015", "--supported:dynamic-import=true", *options)


def boot_script(is_release: bool = True) -> bytes:
    """What runs before Python: the core's script, and then each feature's."""
    files = [STATIC / "js/boot.js", *(STATIC / f"features/{f.name}/boot.js" for f in FEATURES)]
    release = f"--define:IS_RELEASE={str(is_release).lower()}"
    return b"".join(script(str(file), release) for file in files if file.exists())


def relay_client() -> bytes:
    return bundle("workarounds/mqtt.js", "--format=esm")


def styles() -> str:
    targets = "--target=safari16.4,firefox121,chrome112"
    strict = "--log-override:css-syntax-error=error"
    files = [
        STATIC / "styles/main.css",
        *(STATIC / f"features/{f.name}/styles.css" for f in FEATURES),
    ]
    options = (targets, strict, "--loader:.woff2=dataurl", "--loader:.svg=dataurl")
    core, *features = [bundle(str(file), *options).decode() for file in files if file.exists()]
    # A feature's rule wins over the core's, however specific that one is.
    return f"@layer core{{{core}}}@layer features{{{''.join(features)}}}" + language_styles()


def art_styles(urls: Mapping[str, str]) -> str:
    """They put each court picture and face on the elements that name it in `data-art`."""
    return "".join(f'[data-art="{name}"]{{background-image:url("{urls[name]}")}}' for name in urls)


def preloading(urls: Iterable[str]) -> str:
    """Fetches pictures once the game has started, so that none slows the start or a new table."""
    images = ",".join(f'url("{url}")' for url in urls)
    return f"[data-started] .symbols{{background-image:{images}}}"

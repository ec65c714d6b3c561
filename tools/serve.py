"""Serve the game to this computer only, with a relay of its own: `serve PORT [--dev]`."""

import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from tools.build import Site, public_address, write
from tools.paths import CACHE, ROOT
from tools.relay import Relay
from tools.site.relays import chosen_relays

RELAY_PORT = 9001
"""The same from run to run if it is free, so that open windows find the relay again."""


class QuietHandler(SimpleHTTPRequestHandler):
    # A browser refuses these under any other type, and the system's table may lack them.
    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
    }

    def log_message(self, *_arguments: object) -> None:
        pass


class SourceHandler(QuietHandler):
    """It puts the site together afresh at each load of the page, in a Python that is fresh too."""

    def __init__(self, *arguments: Any, directory: Path, relays: Sequence[str]) -> None:
        self._command = [sys.executable, "-m", "tools.site.sources", str(directory), *relays]
        super().__init__(*arguments, directory=directory)

    def do_GET(self) -> None:
        is_page = urlsplit(self.path).path in ("/", "/index.html")
        if is_page and subprocess.run(self._command, cwd=ROOT, check=False).returncode:
            self.send_error(HTTPStatus.INTERNAL_SERVER_ERROR, "See the traceback in the terminal")
        else:
            super().do_GET()

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")
        super().end_headers()


def main(port: str, is_dev: bool) -> None:
    try:
        server = ThreadingHTTPServer(("127.0.0.1", int(port)), QuietHandler)
    except (OSError, OverflowError, ValueError) as error:
        sys.exit(f"Can't serve on port {port} ({error}). Try another: make play PORT=8001")
    with server, ExitStack() as stack, suppress(KeyboardInterrupt):
        if "RELAYS" in os.environ:
            relays = chosen_relays()
        else:
            relays = (stack.enter_context(Relay(RELAY_PORT)).url,)
        # Not dist/, which someone might publish with this relay's address in it.
        folder = CACHE / f"play-{server.server_port}"
        stack.callback(shutil.rmtree, folder, ignore_errors=True)
        if is_dev:
            server.RequestHandlerClass = partial(SourceHandler, directory=folder, relays=relays)
        else:
            write(Site(public_address(), relays).files, folder)
            server.RequestHandlerClass = partial(QuietHandler, directory=folder)
        print(f"Play at http://127.0.0.1:{server.server_port}/ (Ctrl+C stops)", flush=True)
        server.serve_forever()


if __name__ == "__main__":
    main(sys.argv[1], "--dev" in sys.argv)

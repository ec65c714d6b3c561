"""Serve dist/ to this computer only: `serve PORT`."""

import sys
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from tools.paths import DIST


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


def main(port: str) -> None:
    try:
        server = ThreadingHTTPServer(
            ("127.0.0.1", int(port)), partial(QuietHandler, directory=DIST)
        )
    except (OSError, OverflowError, ValueError) as error:
        sys.exit(f"Can't serve on port {port} ({error}). Try another: make play PORT=8001")
    print(f"Play at http://127.0.0.1:{server.server_port}/ (Ctrl+C stops)", flush=True)
    with server, suppress(KeyboardInterrupt):
        server.serve_forever()


if __name__ == "__main__":
    main(sys.argv[1])

"""Build the game and serve it to this computer only, with a relay of its own: `serve PORT`."""

import os
import shutil
import sys
from contextlib import ExitStack, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from tools.build import Site, public_address, write
from tools.paths import CACHE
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


def main(port: str) -> None:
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
        write(Site(public_address(), relays).files, folder)
        stack.callback(shutil.rmtree, folder)
        server.RequestHandlerClass = partial(QuietHandler, directory=folder)
        print(f"Play at http://127.0.0.1:{server.server_port}/ (Ctrl+C stops)", flush=True)
        server.serve_forever()


if __name__ == "__main__":
    main(sys.argv[1])

"""`make play` and `make dev`: build the site, start a relay, and run `poker-drunkard play`."""

import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from functools import partial
from http import HTTPStatus
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from poker_drunkard.__main__ import parser
from poker_drunkard.robot import BotError
from poker_drunkard.server import GameHandler, Server
from tools.build import Site, public_address, write
from tools.paths import CACHE, ROOT
from tools.relay import Relay
from tools.site.relays import chosen_relays

RELAY_PORT = 9001
"""The same from run to run if it is free, so that open windows find the relay again."""


class SourceHandler(GameHandler):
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


def main(port: int, bot_file: Path | None, is_dev: bool) -> None:
    with Server(port, bot_file) as server, ExitStack() as stack, suppress(KeyboardInterrupt):
        if "RELAYS" in os.environ:
            relays = chosen_relays()
        else:
            relays = (stack.enter_context(Relay(RELAY_PORT)).url,)
        # Not dist/, which someone might publish with this relay's address in it.
        folder = CACHE / f"play-{server.server_port}"
        stack.callback(shutil.rmtree, folder, ignore_errors=True)
        if is_dev:
            server.play(folder, partial(SourceHandler, relays=relays))
        else:
            write(Site(public_address(), relays, is_local=True).files, folder)
            server.play(folder)


if __name__ == "__main__":
    options = parser().parse_args(["play", *(each for each in sys.argv[1:] if each != "--dev")])
    try:
        main(options.port, options.bot, "--dev" in sys.argv)
    except BotError as error:
        sys.exit(error.report)

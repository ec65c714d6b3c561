"""Serves the game to this computer only, and answers the page for a player's own bot."""

import sys
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any

from engine import Record
from engine.link import MAX_LENGTH
from engine.rules import ROBOT
from engine.shuffle import bot_seed
from poker_drunkard.robot import BotError, Robot

DEFAULT_PORT = 8000
ROBOT_PATH = "robot"
"""A GET gives the name of the bot's file. A POST of a game's link gives the bot's next card."""


def address_on(port: int) -> str:
    return f"http://127.0.0.1:{port}/"


class QuietHandler(SimpleHTTPRequestHandler):
    # A browser refuses these under any other type, and the system's table may lack them.
    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
    }

    def handle(self) -> None:
        with suppress(ConnectionError):  # A page that is reloaded drops its requests.
            super().handle()

    def log_message(self, *_arguments: object) -> None:
        pass


class GameHandler(QuietHandler):
    server: Any

    def do_GET(self) -> None:
        if self.path != f"/{ROBOT_PATH}":
            super().do_GET()
        elif self._is_from_game():
            self._answer(HTTPStatus.OK, self.server.greet_page())
        else:
            self.send_error(HTTPStatus.FORBIDDEN)

    def do_POST(self) -> None:
        length = self.headers.get("Content-Length", "")
        if self.path != f"/{ROBOT_PATH}" or not self.server.bot_file:
            self.send_error(HTTPStatus.NOT_FOUND)
        elif not self._is_from_game():
            self.send_error(HTTPStatus.FORBIDDEN)
        elif not length.isdecimal() or int(length) > MAX_LENGTH:
            self.send_error(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        else:
            self._answer_with_card(self.rfile.read(int(length)))

    def _is_from_game(self) -> bool:
        """No other site that is open in the browser may set the bot going."""
        host = self.headers.get("Host", "")
        is_own = self.headers.get("Origin") in (None, f"http://{host}")
        return is_own and host.partition(":")[0] in ("127.0.0.1", "localhost")

    def _answer_with_card(self, link: bytes) -> None:
        try:
            self._answer(HTTPStatus.OK, self.server.robots_card(link.decode()))
        except ValueError as error:
            self._answer(HTTPStatus.BAD_REQUEST, str(error))
        except BotError as error:
            print(error.report, file=sys.stderr)
            self._answer(HTTPStatus.UNPROCESSABLE_ENTITY, str(error))

    def _answer(self, status: HTTPStatus, text: str) -> None:
        self.send_response(status)
        self.send_header("Content-Type", "text/plain; charset=utf-8")
        self.end_headers()
        self.wfile.write(text.encode(errors="replace"))

    def end_headers(self) -> None:
        """Another release, or another bot, may be served from this port tomorrow."""
        self.send_header("Cache-Control", "no-store")
        super().end_headers()


class Server(ThreadingHTTPServer):
    # On Windows this option would let it take a port that is in use.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, port: int, bot_file: Path | None) -> None:
        self.bot_file = bot_file
        self._robot = Robot(bot_file) if bot_file else None
        try:
            super().__init__(("127.0.0.1", port), GameHandler)
        except OSError as error:
            advice = "Try another: --port 8001, or make play PORT=8001"
            sys.exit(f"Can't serve on port {port} ({error.strerror}). {advice}")

    def play(self, site: Path, handler: Callable[..., GameHandler] = GameHandler) -> None:
        """Serve the site, and open it in the browser, until Ctrl+C."""
        self.RequestHandlerClass = partial(handler, directory=site)
        address = address_on(self.server_port)
        print(f"Play at {address} (Ctrl+C stops)", flush=True)
        if self.bot_file:
            address += f"#way=choice&seats=human-{ROBOT}&deals=1"
            print(f"{self.bot_file.name} is the Robot in the set-up, and at {address}", flush=True)
        # A browser that runs in the terminal would not return until it is closed.
        Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        with suppress(KeyboardInterrupt):
            self.serve_forever()

    def greet_page(self) -> str:
        """The page has been loaded, so the file is read afresh for the next card."""
        self._robot = None
        return self.bot_file.name if self.bot_file else ""

    def robots_card(self, link: str) -> str:
        """The link says only where the game stands. The bot gets its seat's view of that."""
        assert self.bot_file
        match = Record.from_link(link).replay()
        deal = match.deal_to_play
        if not deal.rules.choose_cards:
            raise ValueError("there is nothing to choose in Classic")
        robot = self._robot = self._robot or Robot(self.bot_file)
        return str(robot.choose(deal.view(deal.turn), bot_seed(match.seed, match.cards_laid)))

"""Play Poker Drunkard on this computer, or try a bot of your own against its animals."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from pathlib import Path

from engine.rules import PLAYER_COUNTS
from poker_drunkard.arena import Arena
from poker_drunkard.robot import BotError, Robot
from poker_drunkard.server import DEFAULT_PORT, Server

BUILT_SITE = Path(__file__).with_name("site")
STOPPED_BY_CTRL_C = 130
_DEFAULT = "%(default)s by default"


def main() -> None:
    options = parser().parse_args()
    try:
        options.run(options)
    except BotError as error:
        sys.exit(error.report)
    except KeyboardInterrupt:
        print(file=sys.stderr)
        sys.exit(STOPPED_BY_CTRL_C)


def parser() -> ArgumentParser:
    parser = ArgumentParser(prog="poker-drunkard", description=__doc__)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    play = commands.add_parser("play", help="serve the game on loopback, and open the browser")
    play.add_argument("--port", type=_number(0, 65535), default=DEFAULT_PORT, help=_DEFAULT)
    play.add_argument("--bot", type=Path, metavar="FILE", help="offer this bot as an opponent")
    play.set_defaults(run=_play)

    arena = commands.add_parser("arena", help="play a bot against each animal")
    arena.add_argument("file", type=Path, metavar="FILE", help="it defines choose(view)")
    arena.add_argument("--players", type=int, choices=PLAYER_COUNTS, default=2, help=_DEFAULT)
    arena.add_argument("--team", action="store_true", help="play Team, with animals as partners")
    arena.add_argument("--decks", type=_number(1, 100_000), default=20, help=_DEFAULT)
    arena.add_argument("--seed", default="0", help="any text, which picks the decks")
    arena.set_defaults(run=_arena)
    return parser


def _play(options: Namespace) -> None:
    if not BUILT_SITE.is_dir():
        sys.exit("This is the game's source, which has no built site. To play, run: make play")
    with Server(options.port, options.bot) as server:
        server.play(BUILT_SITE)


def _arena(options: Namespace) -> None:
    Arena(Robot(options.file), options.players, options.team, options.decks, options.seed).run()


def _number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isdecimal() and least <= int(text) <= most):
            raise ArgumentTypeError(f"give a whole number from {least} to {most}, not {text!r}")
        return int(text)

    return read


if __name__ == "__main__":
    main()

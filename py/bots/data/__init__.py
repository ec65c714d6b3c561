"""The hard bot's generated data. In the browser it is fetched into this folder on first use."""

from pathlib import Path


def data_file(players: int) -> Path:
    """The file that hard reads in a game of this many players."""
    name = "rank-margins.zlib" if players == 2 else f"weights-{players}.json"
    return Path(__file__).with_name(name)

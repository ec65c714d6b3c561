"""Lists of stored games."""

from typing import NamedTuple

from app.saves import Save
from app.text.language import ngettext
from app.text.players import seat_names, short_date, way_name


class GameRow(NamedTuple):
    key: str
    players: str
    detail: str
    can_delete: bool


class GameList(NamedTuple):
    rows: tuple[GameRow, ...]
    note: str


def game_row(save: Save, scores: tuple[int, ...] = ()) -> GameRow:
    """A finished game is shown with its scores, and an unfinished one with how far it has got."""
    record = save.record
    laid = len(record.moves)
    progress = ngettext("{n} card laid", "{n} cards laid", laid).format(n=laid)
    details = [
        short_date(save.started),
        way_name(record.way),
        " : ".join(map(str, scores)) or progress,
    ]
    can_delete = not scores and save.origin != "daily"  # The first attempt has to stand.
    return GameRow(save.id, ", ".join(seat_names(record)), " · ".join(details), can_delete)

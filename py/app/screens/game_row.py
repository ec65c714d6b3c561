"""A stored game, as a row in a list."""

from typing import NamedTuple

from app.game.records import names_in
from app.storage.saves import Save
from app.text.language import ngettext
from app.text.players import short_date, way_name


class GameRow(NamedTuple):
    key: str
    players: str
    detail: str
    can_delete: bool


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
    return GameRow(
        key=save.id,
        players=", ".join(names_in(record)),
        detail=" · ".join(details),
        can_delete=not scores and save.may_be_deleted,
    )

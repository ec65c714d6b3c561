"""A stored game, as a row in a list."""

from typing import NamedTuple

from app.game.records import names_in
from app.storage.saves import Save
from app.text.language import _, later, ngettext
from app.text.players import short_date, way_name

_ORIGINS = {
    "link": later("From a link"),
    "daily": later("Daily deal"),
    "challenge": later("Challenge"),
}


class GameRow(NamedTuple):
    key: str
    players: str
    score: str
    detail: str
    can_delete: bool


def game_row(save: Save, scores: tuple[int, ...], can_delete: bool = False) -> GameRow:
    record = save.record
    laid = len(record.moves)
    progress = ngettext("{n} card laid", "{n} cards laid", laid).format(n=laid)
    details = [
        f"{short_date(save.started)} {save.started.hour:02}:{save.started.minute:02}",
        way_name(record.way),
        _origin(save),
        "" if record.is_finished else progress,
    ]
    return GameRow(
        key=save.id,
        players=", ".join(names_in(record)),
        score=" : ".join(map(str, scores)),
        detail=" · ".join(each.replace(" ", "\N{NO-BREAK SPACE}") for each in details if each),
        can_delete=can_delete,
    )


def _origin(save: Save) -> str:
    if save.table:
        return _("Shared table")
    if save.first_leg:
        return _("Seats swapped")
    return _(_ORIGINS[save.origin]) if save.origin in _ORIGINS else ""

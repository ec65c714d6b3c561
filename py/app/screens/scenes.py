"""The scenes of the set-up screen, the menu and its panels, and the replay's controls."""

from typing import NamedTuple

from app.game.records import names_in
from app.storage.saves import Save
from app.text.language import ngettext
from app.text.players import short_date, way_name
from app.ui.scenes import Button, Option, Switch


class Shortcuts(NamedTuple):
    """What Python adds to the static set-up form."""

    buttons: tuple[Button, ...]
    is_offline_ready: bool


class Menu(NamedTuple):
    in_game: bool
    has_update: bool
    is_offline_ready: bool
    speeds: tuple[Option, ...]
    switches: tuple[Switch, ...]


class LinkForm(NamedTuple):
    label: str


class ReplayControls(NamedTuple):
    end: int
    position: int
    at_end: bool
    icon: str
    label: str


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
    return GameRow(
        key=save.id,
        players=", ".join(names_in(record)),
        detail=" · ".join(details),
        can_delete=not scores and save.may_be_deleted,
    )

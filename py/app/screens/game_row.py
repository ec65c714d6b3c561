"""A stored game, as a row in a list."""

from typing import NamedTuple

from app.game.records import given_names
from app.storage.people import People
from app.storage.saves import Save
from app.text.language import N_, _, ngettext
from app.text.players import only_one, seat_names, short_date, way_name
from engine.view import winners

_ORIGINS = {
    "link": N_("From a link"),
    "daily": N_("Daily deal"),
    "challenge": N_("Challenge"),
}


class GamePlayer(NamedTuple):
    avatar: str
    name: str
    points: int | None
    wins: bool


class GameRow(NamedTuple):
    key: str
    players: tuple[GamePlayer, ...]
    detail: str
    can_delete: bool


def game_row(
    people: People, save: Save, scores: tuple[int, ...], can_delete: bool = False
) -> GameRow:
    record = save.record
    laid = len(record.moves)
    progress = ngettext("{n} card laid", "{n} cards laid", laid).format(n=laid)
    details = [
        f"{short_date(save.started)} {save.started.hour:02}:{save.started.minute:02}",
        way_name(record.way),
        _origin(save),
        "" if record.is_finished else progress,
    ]
    you, given = only_one(save.people), given_names(record)
    known = [people.find(name).name if name or n == you else "" for n, name in enumerate(given)]
    names = seat_names(record.seats, tuple(known), you)
    best = winners(scores) if record.is_finished else ()
    return GameRow(
        key=save.id,
        players=tuple(
            GamePlayer(avatar, names[seat], scores[seat] if scores else None, seat in best)
            for seat, avatar in enumerate(people.avatars(record.seats, given, you))
        ),
        detail=" · ".join(each.replace(" ", "\N{NO-BREAK SPACE}") for each in details if each),
        can_delete=can_delete,
    )


def _origin(save: Save) -> str:
    if save.table:
        return _("Shared table")
    if save.first_leg:
        return _("Seats swapped")
    return _(_ORIGINS[save.origin]) if save.origin in _ORIGINS else ""

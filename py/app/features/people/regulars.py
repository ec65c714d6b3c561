"""Who has played on this device lately."""

import re
from contextlib import suppress

from app.game.records import given_names
from app.storage.collection import Collection
from app.storage.saves import Save, UnreadableSaveError
from engine.work import Work

GAMES_LOOKED_AT = 100
_HAS_A_NAME = re.compile(r"&(n\d|me)=")


def recent_names(collection: Collection) -> Work[list[str]]:
    """The names in the latest games that have any, the newest first."""
    named = []
    for entry in collection.entries():
        yield
        if _HAS_A_NAME.search(entry.text):
            named.append((entry.started, entry.text))
    names: list[str] = []
    for _started, text in sorted(named, reverse=True)[:GAMES_LOOKED_AT]:
        yield
        with suppress(UnreadableSaveError):
            save = Save.from_text(text)
            names += (given_names(save.record)[seat] for seat in save.people)
    return list(dict.fromkeys(filter(None, names)))

"""The totals that friends have sent with a day's link."""

import re
from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from app.decoder import Count, decode
from app.storage.documents import Documents, Id
from app.storage.saves import Save
from app.storage.texts import Storage
from engine import Record
from engine.rules import TRICKS_PER_DEAL
from engine.scoring import Combination
from engine.shared_game import digest_of

_MOST_POINTS = TRICKS_PER_DEAL * Combination.ROYAL_FLUSH.value


class SentTotal(NamedTuple):
    id: Id
    """The day, and then the digest of the game's cards, by which one's own game is known."""
    total: Count
    assisted: bool = False

    def merged(self, other: "SentTotal") -> "SentTotal":
        return max(self, other)


class SentTotals(Documents[SentTotal]):
    def __init__(self, storage: Storage) -> None:
        super().__init__(storage, "daily", lambda data: decode(SentTotal, data))

    def note(self, day: date, keys: Mapping[str, str]) -> None:
        """Keep the total in a link's keys, if it is as `link_with_total` writes it."""
        found = re.fullmatch(r"([0-9]{1,3})-([0-9a-f]{6})", keys.get("total", "").lower())
        if found and int(found[1]) <= _MOST_POINTS:
            self.adopt(
                SentTotal(f"{day:%Y%m%d}{found[2]}", int(found[1]), keys.get("rivalhelp") == "1")
            )

    def besides(self, day: date, own: Save) -> list[SentTotal]:
        """Those of the day, the highest first, unless they are of this very game."""
        ids = self.keys(f"{day:%Y%m%d}") - {f"{day:%Y%m%d}{digest_of(own.record.moves)}"}
        return sorted(filter(None, map(self.get, ids)), key=lambda sent: (-sent.total, sent.id))


def link_with_total(day_record: Record, save: Save) -> str:
    """It holds no card and no name."""
    total = f"{sum(save.scores)}-{digest_of(save.record.moves)}"
    return day_record.to_link(total=total, rivalhelp="1" if save.assisted else "")

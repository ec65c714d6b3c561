"""Version 1 of a stored pad."""

from contextlib import suppress
from datetime import datetime
from typing import Annotated, Any, NamedTuple

from app.decoder import DecodeError, decode, decode_or_none, one_of
from app.features.pad.pad import COMBINATIONS, Entry, OpenDeal, Pad
from app.text.language import _
from app.text.players import date_and_time, isolated
from engine import Record, link
from engine.cards import DECK
from engine.names import clean_name
from engine.rules import TRICK_SIZE, TRICKS_PER_DEAL

VERSION = 1

_CODES = set(map(str, DECK))


class PadFields(NamedTuple):
    version: Annotated[int, one_of([VERSION])]
    link: str
    started: datetime
    follows: str
    tricks: tuple[Entry, ...]
    open_deal: OpenDeal


def to_data(pad: Pad) -> dict[str, Any]:
    return {
        "version": VERSION,
        "link": pad.record.to_link(),
        "started": pad.started.isoformat(),
        "follows": pad.follows,
        "tricks": [
            {name: value for name, value in entry._asdict().items() if value is not False}
            for entry in pad.entries
        ],
        "open_deal": pad.open_deal._asdict(),
    }


def from_data(key: str, data: object) -> Pad:
    """A pad that is damaged, or from a later release, raises a DecodeError."""
    fields = decode(PadFields, data)
    try:
        record = Record.from_link(fields.link)
    except link.LinkError as error:
        raise DecodeError from error
    if not (
        record.seed == key
        and len(record.people) == len(record.seats)
        and len(fields.tricks) <= record.deals * TRICKS_PER_DEAL
        and fields.open_deal.number < record.deals
        and all(_is_trick(entry.trick) for entry in fields.tricks)
    ):
        raise DecodeError
    return Pad(record, fields.started, fields.follows, fields.tricks, fields.open_deal)


def _is_trick(text: str) -> bool:
    return text in COMBINATIONS or len(text.split()) == len(_CODES & {*text.split()}) == TRICK_SIZE


def name_of_damaged(key: str, data: object) -> str:
    """Its players and its date, as far as they can be read, or else its key."""
    fields, parts = data if isinstance(data, dict) else {}, []
    with suppress(link.LinkError):
        keys = link.split(decode_or_none(str, fields.get("link")) or "")
        parts += [isolated(clean_name(keys.get(each, ""))) for each in link.NAME_KEYS]
    if started := decode_or_none(datetime, fields.get("started")):
        parts.append(date_and_time(started))
    return _("“{name}”").format(name=", ".join(filter(None, parts)) or clean_name(key))

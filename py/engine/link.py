"""The envelope of a link: its keys, version and checksum. `record` says what the keys mean."""

import re
from collections.abc import Mapping
from enum import Enum
from hashlib import sha256
from urllib.parse import quote, unquote, unquote_plus

VERSION = 1
MAX_LENGTH = 4000
NAME_KEYS = ("n0", "n1", "n2", "n3")
GAME_KEYS = ("way", "seats", "deals", "dealer", "house", *NAME_KEYS, "seed", "rival", "moves")

_SUMMED_KEYS = ("v", *GAME_KEYS)
# Besides "&": its HTML escape, and the "?" or "#" with which a tracker appends its own keys.
_SEPARATOR = re.compile(r"&(?:amp;)*|[?#](?=[\w.-]+=)", re.IGNORECASE)
_SENTENCE_PUNCTUATION = " \t\u00a0\u200b.,;:!?…)]}>»”’\"'*_/"


class Fault(Enum):
    NO_GAME = "the link holds no game"
    TOO_LONG = f"the link is too long: over {MAX_LENGTH} characters"
    NEWER = "the link was made by a newer version of the game"
    CUT = "this link was cut short or changed"
    BAD_VALUE = "the link has a bad value"
    NO_SEED = "the link has moves but no seed"
    ILLEGAL_MOVE = "the link has an illegal move"
    BAD_CHALLENGE = "a challenge needs one human seat and the rival's whole game"


class LinkError(ValueError):
    """A link that can't be opened. `detail` names the key or the move at fault."""

    def __init__(self, reason: Fault, detail: str = "") -> None:
        super().__init__(f"{reason.value}: {detail}" if detail else reason.value)
        self.reason = reason
        self.detail = detail


def write(fields: Mapping[str, str]) -> str:
    """The fragment for these game keys, with "#", the version and the checksum in front."""
    game = {key: fields[key] for key in GAME_KEYS if fields.get(key)}
    version = {"v": str(VERSION)}
    pairs = version | {"sum": _checksum(version | game)} | game
    return "#" + "&".join(f"{key}={quote(value, safe='')}" for key, value in pairs.items())


def read(text: str) -> dict[str, str]:
    """The keys of a link that is whole, holds a game and is not from a later version."""
    fields = split(text)
    version = fields.get("v", str(VERSION))
    if version.isascii() and version.isdigit() and int(version) > VERSION:
        raise LinkError(Fault.NEWER)
    if not fields.keys() & {"way", "seats", "seed"}:
        raise LinkError(Fault.CUT if fields.keys() & {"v", "sum"} else Fault.NO_GAME)
    if "sum" in fields:
        fields = _verified(fields)
    if version != str(VERSION):
        raise LinkError(Fault.BAD_VALUE, "v")
    return fields


def split(text: str) -> dict[str, str]:
    """Decode an address or a bare fragment, undoing what chats and mail do to links."""
    if len(text) > MAX_LENGTH:
        raise LinkError(Fault.TOO_LONG)
    fields: dict[str, str] = {}
    for pair in _SEPARATOR.split(_fragment(text)):
        key, _, value = pair.partition("=")
        key, value = unquote(key).strip().lower(), unquote_plus(value)
        if key not in NAME_KEYS:
            value = value.rstrip(_SENTENCE_PUNCTUATION)
        if fields.setdefault(key, value) != value and key in _SUMMED_KEYS:
            raise LinkError(Fault.BAD_VALUE, key)
    return fields


def _fragment(text: str) -> str:
    text = text.replace("\r", "").replace("\n", "")
    if "#" not in text:
        text = re.sub(r"(?i)%23(?=\w+(=|%3D))", "#", text, count=1)
    if "#" not in text and "://" in text.partition("=")[0]:
        return ""
    fragment = text.split("#", 1)[-1].lstrip("#")
    if re.match(r"(?i)\w+%3D", fragment):
        fragment = unquote(fragment)
    return fragment.rstrip(_SENTENCE_PUNCTUATION)


def _verified(fields: dict[str, str]) -> dict[str, str]:
    """The fields that match their checksum: as they are, or decoded a second time."""
    for reading in (fields, {key: unquote(value) for key, value in fields.items()}):
        if _checksum(reading) == fields["sum"].lower():
            return reading
    raise LinkError(Fault.CUT)


def _checksum(fields: Mapping[str, str]) -> str:
    pairs = sorted(f"{key}={fields[key]}" for key in _SUMMED_KEYS if key in fields)
    return sha256("&".join(pairs).encode(errors="replace")).hexdigest()[:4]

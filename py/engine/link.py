"""The envelope of a link: its keys, version and checksum. `record` says what the keys mean."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from enum import Enum
from hashlib import sha256
from urllib.parse import quote, unquote

VERSION = 1
INVITATION_VERSION = 2
MAX_LENGTH = 4000
NAME_KEYS = ("n0", "n1", "n2", "n3")
SEAT_KEYS = ("s0", "s1", "s2", "s3")
SETTING_KEYS = ("way", "seats", "deals", "dealer", "house")
GAME_KEYS = (*SETTING_KEYS, *NAME_KEYS, "seed", "rival", "moves")
TABLE_KEYS = (*SETTING_KEYS, *NAME_KEYS, *SEAT_KEYS, "table", "terms", "game", "moves")
"""An invitation has these in place of the game's keys."""
NOTE_KEYS = (
    *("me", "rivalhelp", "help", "hands", "first", "at", "puzzle", "standin", "animal", "total"),
    *("by", "wins", "since", "won", "relayed", "claims", "left", "past"),
)
"""They don't change the cards, so they are outside the checksum."""

_STARTING_KEYS = {"way", "seats", "seed", "table"}
_SUMMED_KEYS = ("v", *GAME_KEYS)
# Besides "&": its HTML escape, and the "?" or "#" with which a tracker appends its own keys.
_SEPARATOR = re.compile(r"&(?:amp;)*|[?#](?=[\w.-]+=)", re.IGNORECASE)
_WORD_KEYS = {*_SUMMED_KEYS, *TABLE_KEYS, *NOTE_KEYS, "sum", "lang", "speed"} - {*NAME_KEYS, "me"}
"""Their values hold no spaces."""
_MOST_ENDINGS = 20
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
    INVITATION = "the link is an invitation to a table, and holds no record"


class LinkError(ValueError):
    """A link that can't be opened. `detail` names the key or the move at fault."""

    def __init__(self, reason: Fault, detail: str = "") -> None:
        super().__init__(f"{reason.value}: {detail}" if detail else reason.value)
        self.reason = reason
        self.detail = detail


def write(fields: Mapping[str, str]) -> str:
    """The fragment for these keys. The game's come last, so that any cut spoils the checksum."""
    notes = {key: fields[key] for key in NOTE_KEYS if fields.get(key)}
    number, keys = (INVITATION_VERSION, TABLE_KEYS) if "table" in fields else (VERSION, GAME_KEYS)
    game = {key: fields[key] for key in keys if fields.get(key)}
    version = {"v": str(number)}
    pairs = version | {"sum": _checksum(version | game)} | notes | game
    return "#" + "&".join(f"{key}={quote(value, safe='')}" for key, value in pairs.items())


def read(text: str) -> dict[str, str]:
    """The keys of a link that is whole, holds a game and is not from a later version."""
    return _checked(split(text))


def read_stored(text: str) -> dict[str, str]:
    """The same for a link that is just as `write` made it, and so must have its checksum."""
    pairs = (pair.partition("=") for pair in text.removeprefix("#").split("&"))
    return _checked({"sum": ""} | {key: unquote(value) for key, _, value in pairs})


def _checked(fields: dict[str, str]) -> dict[str, str]:
    version = fields.get("v", str(VERSION))
    latest = VERSION if "seed" in fields and "table" not in fields else INVITATION_VERSION
    if version.isascii() and version.isdigit() and int(version) > latest:
        raise LinkError(Fault.NEWER)
    if not fields.keys() & ({"table"} if is_invitation(fields) else _STARTING_KEYS):
        raise LinkError(Fault.CUT if fields.keys() & {"v", "sum"} else Fault.NO_GAME)
    if "sum" in fields and _checksum(fields) != fields["sum"].lower():
        raise LinkError(Fault.CUT)
    if version != str(
        INVITATION_VERSION if "table" in fields and "seed" not in fields else VERSION
    ):
        raise LinkError(Fault.BAD_VALUE, "seed" if is_invitation(fields) else "v")
    return fields


def is_invitation(fields: Mapping[str, str]) -> bool:
    return fields.get("v") == str(INVITATION_VERSION)


def split(text: str) -> dict[str, str]:
    """Decode an address or a bare fragment, undoing what chats and mail do to links."""
    if len(text) > MAX_LENGTH:
        raise LinkError(Fault.TOO_LONG)
    rest = fragment(text)
    if "sum" in rest.lower():
        for fields in _readings(rest):
            if _checksum(fields) == fields.get("sum", "").lower():
                return fields
    # With no checksum to tell, a line that is one more word of link is taken for its rest.
    return _fields(re.sub(r"\r?\n(?=[!-~]+(?:[\r\n]|$))", "", rest))


def fragment(text: str) -> str:
    """All that follows the "#" of the link in a text, decoded if it came encoded."""
    if "#" not in text:
        text = re.sub(r"(?i)%23(?=\w+(=|%3D))", "#", text, count=1)
    if start := re.search(r"(?i)#(?=[^\s#]*(?:sum|way|seats|seed|table)(?:=|%3D))", text):
        text = text[start.start() :]
    if "#" not in text and "://" in text.partition("=")[0]:
        return ""
    rest = text.split("#", 1)[-1].lstrip("#")
    return unquote(rest) if re.match(r"(?i)\w+%3D", rest) else rest


def _readings(rest: str) -> Iterator[dict[str, str]]:
    """The ways in which a link may be meant: wrapped over lines, run into words, encoded twice."""
    secret = max(map(rest.lower().find, ("seed=", "table=")))
    ends = [end.start() for end in re.finditer(r"(?<=[A-Za-z0-9])[^A-Za-z0-9&=]", rest)]
    for end in (len(rest), *[end for end in ends if end > secret][:_MOST_ENDINGS]):
        for gaps in (r"[\r\n]", r"\s"):
            with suppress(LinkError):
                fields = _fields(re.sub(gaps, "", rest[:end]))
                yield fields
                yield {key: unquote(value) for key, value in fields.items()}


def _fields(rest: str) -> dict[str, str]:
    fields: dict[str, str] = {}
    for pair in _SEPARATOR.split(rest.rstrip(_SENTENCE_PUNCTUATION)):
        key, _, value = pair.partition("=")
        key = "".join(unquote(key).lower().split()[-1:])
        value = unquote(value.replace("+", " "))
        words = value.split() if key in _WORD_KEYS else [value]
        if key in _WORD_KEYS:
            value = "".join(words[:1]).rstrip(_SENTENCE_PUNCTUATION)
        if fields.setdefault(key, value) != value and key in _SUMMED_KEYS:
            raise LinkError(Fault.BAD_VALUE, key)
        if len(words) > 1:
            break  # The link has ended, and a sentence goes on.
    return fields


def _checksum(fields: Mapping[str, str]) -> str:
    keys = ("v", *TABLE_KEYS) if is_invitation(fields) else _SUMMED_KEYS
    pairs = sorted(f"{key}={fields[key]}" for key in keys if key in fields)
    return sha256("&".join(pairs).encode(errors="replace")).hexdigest()[:4]

"""Players' names, which may come from anywhere."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

MAX_NAME_LENGTH = 20
"""In code points, so that a name has a known size in a link."""

_JOINER = "\N{ZERO WIDTH JOINER}"
_FLAG_HALF = "[\U0001f1e6-\U0001f1ff]"
_SKIN_TONE = "[\U0001f3fb-\U0001f3ff]"
_MODIFIER = re.compile("[\u200c\u200d\ufe00-\ufe0f\U000e0020-\U000e01ef]")
"""These can't be seen themselves, but they decide how an emoji or a joined letter is drawn."""
_BLANK = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\uffa0]")
"""Unicode files these as letters, marks or signs, yet they have no shape."""
_CONTROL_CATEGORIES = ("Cc", "Cf", "Cs")

_APOSTROPHES, _DASHES = "’‘ʼʻʹ`′", "‐‑‒–—−"
_PUNCTUATION = str.maketrans(dict.fromkeys(_APOSTROPHES, "'") | dict.fromkeys(_DASHES, "-"))
_AS_CYRILLIC = str.maketrans("ёëabcehkmoptxy", "ееавсенкмортху")


@lru_cache(maxsize=256)
def clean_name(text: str) -> str:
    """One line of at most 20 characters that can't disturb the text around it.

    A name with nothing to see in it becomes empty, which means "use the default name".
    """
    line = "".join(char for char in text if char.isspace() or not _is_stray(char))
    # A letter and its accent are joined first, so that they count as one character.
    name = cut_name(" ".join(unicodedata.normalize("NFC", line).split())).rstrip()
    return name if name_key(name) else ""


def cut_name(text: str) -> str:
    """As much as a name may hold. A flag or a family emoji is kept whole or dropped whole."""
    if len(text) <= MAX_NAME_LENGTH:
        return text
    return text[: max(_symbol_starts(text[: MAX_NAME_LENGTH + 1]), default=0)]


@lru_cache(maxsize=256)
def name_key(name: str) -> str:
    """The same for names that look alike. A nameless player's key is empty.

    Case, spaces, invisible characters and the kind of apostrophe or dash make no difference. In a
    Cyrillic name, nor do the dots of «ё», or a Latin letter in the place of its Cyrillic twin.
    """
    visible = "".join(char for char in name if not (_is_stray(char) or _MODIFIER.match(char)))
    # NFKC would turn an acute accent that stands for an apostrophe into a space and a mark.
    plain = unicodedata.normalize("NFKC", visible.replace("´", "'")).casefold()
    key = "".join(plain.translate(_PUNCTUATION).split())
    return key.translate(_AS_CYRILLIC) if re.search("[а-яё]", key) else key


def _is_stray(char: str) -> bool:
    is_control = unicodedata.category(char) in _CONTROL_CATEGORIES
    return (is_control and not _MODIFIER.match(char)) or bool(_BLANK.match(char))


def _symbol_starts(text: str) -> Iterator[int]:
    """The places at which a new symbol begins, as a reader sees it."""
    inside_flags = {flag.start() + 1 for flag in re.finditer(_FLAG_HALF * 2, text)}
    for place, char in enumerate(text):
        is_mark = unicodedata.category(char).startswith("M")
        is_attached = is_mark or _MODIFIER.match(char) or re.match(_SKIN_TONE, char)
        if not (is_attached or place in inside_flags or text[:place].endswith(_JOINER)):
            yield place

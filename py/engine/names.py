"""Players' names, which may come from anywhere."""

import unicodedata

MAX_NAME_LENGTH = 20

_CONTROLS_AND_BROKEN_PAIRS = {"Cc", "Cs"}
_DIRECTION_SWITCHES = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def clean_name(text: str) -> str:
    """One line of at most 20 characters that can't disturb the text around it.

    A name with nothing to see in it becomes empty, which means "use the default name".
    """
    if not text:
        return ""
    line = "".join(char for char in text if char.isspace() or _is_harmless(char))
    # A letter and its accent are joined first, so that they count as one character.
    name = " ".join(unicodedata.normalize("NFC", line).split())[:MAX_NAME_LENGTH].rstrip()
    return name if any(unicodedata.category(char) not in ("Cf", "Zs") for char in name) else ""


def _is_harmless(char: str) -> bool:
    return (
        unicodedata.category(char) not in _CONTROLS_AND_BROKEN_PAIRS
        and unicodedata.bidirectional(char) not in _DIRECTION_SWITCHES
    )

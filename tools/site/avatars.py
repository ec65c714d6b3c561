"""The faces of bots and people, and the few other pictures that are taken from Fluent Emoji."""

import json
from functools import cache

from app.features import FEATURES
from app.storage.faces import AVATARS
from app.text.players import CHARACTERS
from tools.paths import PACKAGES

PACKAGE = PACKAGES / "@iconify-json/fluent-emoji-flat"
BOTS = tuple(dict.fromkeys(character.avatar for character in CHARACTERS.values()))
_SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">{body}</svg>'


@cache
def pictures() -> dict[str, bytes]:
    """An SVG for each name."""
    emoji = json.loads((PACKAGE / "icons.json").read_bytes())
    of_features = (name for feature in FEATURES for name in feature.load().pictures)
    return {
        name: _SVG.format_map(emoji | emoji["icons"][name]).encode()
        for name in (*BOTS, *AVATARS, "crown", *of_features)
    }

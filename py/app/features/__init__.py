"""The list of features. Nothing outside this folder knows one, except through this list."""

from app.feature_list import Listing
from app.storage.settings import Setting
from app.text.language import N_
from engine.rules import WAYS

_ON, _OFF = ("on", "off"), ("off", "on")
_TIPS = dict.fromkeys((*(f"{way}_tips" for way in WAYS), "counts_offer"), Setting(_ON))
_NOTIFY, _REACTIONS = {"notify": Setting(_OFF)}, {"reactions": Setting(_ON, N_("Reactions"))}

# A screen shows what features add in this order.
FEATURES = [
    Listing(
        "daily",
        "Daily",
        "home rewards",
        "daily",
        lambda keys: "daily" in keys.get("seed", "").lower(),
    ),
    Listing("puzzles", "Puzzles", "home share lesson", opens=lambda keys: "puzzle" in keys),
    Listing("review", "Review", "result replay"),
    Listing("challenge", "Challenge", "result replay share", "challenge", lambda k: "rival" in k),
    Listing("swap", "Swap", "result replay"),
    Listing("coach", "Coach", "playing result", settings=_TIPS),
    Listing("ladder", "Ladder", "home person rewards", "bout"),
    Listing("collection", "Collecting", "home result"),
    Listing("live", "Live", "person", "table", lambda k: "table" in k, _NOTIFY, is_service=True),
    Listing("talk", "Talk", "playing result", settings=_REACTIONS),
    Listing("pad", "RealCards", kind="pad", opens=lambda keys: "pad" in keys),
    Listing("people", "PeoplePages", "setup result"),
]

"""What to tell a player when something can't be done."""

import re
from urllib.parse import unquote

from app.text.language import N_, _, deferred
from app.text.players import isolated
from engine.link import Fault, LinkError
from engine.names import clean_name

_LINK_FAULTS = {
    Fault.NO_GAME: N_("There is no game in this link."),
    Fault.TOO_LONG: N_("This link is too long to be a game."),
    Fault.NEWER: N_("This link was made by a newer version of the game. Update and try again."),
    Fault.CUT: N_("This link was cut short or changed. Ask for it to be sent again."),
    Fault.BAD_VALUE: N_("This link can’t be opened: its “{detail}” setting is wrong."),
    Fault.NO_SEED: N_("This link has moves but not the deck they were made with (“seed”)."),
    Fault.ILLEGAL_MOVE: N_("This link can’t be opened: move {detail} breaks the rules."),
    Fault.BAD_CHALLENGE: N_("A challenge needs one person’s seat and a finished game."),
    Fault.INVITATION: N_("This link is an invitation to a table, and can’t be opened here."),
}


def bad_link(error: LinkError) -> str:
    return _(_LINK_FAULTS[error.reason]).format(detail=error.detail)


def robot_failed(fault: str) -> str:
    if not fault:
        return _("The Robot can’t play here. It needs its file: poker-drunkard play --bot FILE")
    return _("The Robot has stopped. Fix its file, and reload the page. {fault}").format(
        fault=fault
    )


UNEXPECTED = deferred("Something went wrong. Reload the page to carry on.")
NO_STORAGE = deferred(
    "This browser’s storage is full or blocked. You can play, but games and changes may be lost."
)
DAMAGED_DATA = deferred("Something saved here is damaged and can’t be opened. It is kept aside.")
NEWER_DATA = deferred("Something saved here is from a newer version of the game. It is kept aside.")
NO_ARCHIVE = deferred(
    "This browser won’t open its store of finished games, so they are missing here."
)
MAY_BE_CLEARED = deferred(
    "Safari may erase your games after seven days without a visit. The Home Screen keeps them, "
    "but they don’t move by themselves: export, install, then import. Links will still open in "
    "Safari, so press “Paste a link” in the installed game."
)
NOT_EXPORTED = deferred(
    "Many of your games are only in this browser, which may clear them. Export them to keep a copy."
)
IN_MESSENGER = deferred("Games played here stay inside this app, and your browser won’t see them.")
CHANGED_ELSEWHERE = deferred("The game has been updated: it went on in another tab.")
REMOVED_ELSEWHERE = deferred("That game has already been finished or deleted.")
NEEDS_UPDATE = deferred(
    "This version of the game can’t get a file that it needs. Update it to carry on."
)
NO_FILE = deferred("The game needs one more download. Check your connection; it keeps trying.")


def name_of_unreadable(text: str) -> str:
    """Its players, its date and its id, as far as they can be read, or else how it begins."""
    names = [
        isolated(clean_name(unquote(n))) for n in re.findall(r"&n[0-3]=([\w%.~-]{1,300})", text)
    ]
    started = re.findall(r'"started":\s*"([\d-]{10})T([\d:]{5})', text)
    ids = re.findall(r'"id":\s*"(\w{1,32})', text)
    parts = [*list(dict.fromkeys(names))[:4], *map(" ".join, started[:1]), *ids[:1]]
    return ", ".join(parts) or clean_name(text[:40])

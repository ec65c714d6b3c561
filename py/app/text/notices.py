"""What to tell a player when something can't be done."""

from app.text.language import N_, _
from engine.link import Fault, LinkError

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


def unexpected() -> str:
    return _("Something went wrong. Reload the page to carry on.")


def no_storage() -> str:
    return _("This browser’s storage is full or blocked. You can play, but a game may be lost.")


def not_remembered() -> str:
    return _("This browser’s storage is full or blocked, so the change lasts only for this visit.")


def damaged_save() -> str:
    return _("A saved game is damaged and can’t be opened. It has been kept aside.")


def newer_save() -> str:
    return _("A saved game is from a newer version of the game. It has been kept aside.")


def no_archive() -> str:
    return _("This browser won’t open its store of finished games, so they are missing here.")


def may_be_cleared() -> str:
    return _(
        "Safari may erase a site’s games after seven days without a visit, "
        "unless it is on the Home Screen. An export keeps them safe."
    )


def changed_elsewhere() -> str:
    return _("The game has been updated: it went on in another tab.")


def removed_elsewhere() -> str:
    return _("That game has already been finished or deleted.")


def needs_update() -> str:
    return _("This version of the game can’t get a file that it needs. Update it to carry on.")


def no_file() -> str:
    return _("The game needs one more download. Check your connection; it keeps trying.")

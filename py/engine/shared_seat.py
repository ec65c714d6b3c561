"""One seat of a table that is shared between devices."""

from typing import NamedTuple

from engine.animals import BOTS

NOBODY = "0"
DEVICE_DIGITS = 12
UNKNOWN_DEVICE = NOBODY * DEVICE_DIGITS

# Patterns for the parts of a table's state.
COUNT = "[0-9]{1,9}"
DEVICE = f"[0-9]{{{DEVICE_DIGITS}}}"
PLAYER = "|".join([DEVICE, *BOTS])


class SharedSeat(NamedTuple):
    """What is known of one seat. Of two, the greater tuple wins."""

    changes: int = 0
    holder: str = NOBODY
    """A device's id, a level or an animal."""
    taken_from: str = NOBODY
    """The device that held it before."""
    wanted_game: int = 0
    """The number of the last rematch that its player dealt."""
    name: str = ""
    is_sure: bool = True
    """False for a claim: a newcomer has sat down, and may not know that the seat was taken."""
    has_left: bool = False
    """Its player has left the lobby, or has removed the table from their device."""

    @property
    def is_free(self) -> bool:
        return self.holder == NOBODY

    @property
    def is_bot(self) -> bool:
        return self.holder in BOTS

    @property
    def is_person(self) -> bool:
        return not (self.is_free or self.is_bot)

    @property
    def owner(self) -> str:
        """The device that plays it, or for which a bot stands in. Otherwise NOBODY."""
        return self.taken_from if self.is_bot else self.holder

"""A second game with the same cards and the seats swapped. Its save holds the first game's link."""

from contextlib import suppress

from app.decoder import DecodeError, decode
from app.game.players import next_game
from app.game.services import Services
from app.storage.saves import Save
from engine import Record
from engine.link import LinkError


def is_in_bout(save: Save) -> bool:
    """Whether it is one of a ladder bout's two games. A link's game or its rematch never is."""
    return bool(save.record.animal) and save.origin == "new" and not save.earlier_wins


def second_leg(services: Services, first: Save) -> Save:
    """Between two, changing the dealer gives each the cards and the turns of the other."""
    save = next_game(services, first, Record.swapped)
    save = save.replace(open_hands=first.open_hands, assisted=first.assisted)
    return with_first_leg(save, first.record)


def with_first_leg(save: Save, first_leg: Record) -> Save:
    return save.replace(extras={**save.extras, "first_leg": first_leg.to_link()})


def first_leg_of_save(save: Save) -> Record | None:
    with suppress(DecodeError, LinkError):
        return Record.from_link(decode(str, save.extras.get("first_leg")))
    return None

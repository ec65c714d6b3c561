"""How a second game remembers the first, in its save and in its link."""

from contextlib import suppress

from app.decoder import DecodeError, decode
from app.game.links import GameLink
from app.storage.saves import Save
from engine import Record
from engine.link import LinkError
from engine.record import cards_under, letters


def with_first_leg(save: Save, first_leg: Record) -> Save:
    return save.replace(extras={**save.extras, "first_leg": first_leg.to_link()})


def first_leg_of_save(save: Save) -> Record | None:
    with suppress(DecodeError, LinkError):
        return Record.from_link(decode(str, save.extras.get("first_leg")))
    return None


def link_with_first_leg(link: GameLink, save: Save) -> GameLink:
    first_leg = first_leg_of_save(save)
    return (
        link._replace(notes={**link.notes, "first": letters(first_leg.moves)})
        if first_leg
        else link
    )


def first_leg_of_link(link: GameLink) -> Record | None:
    with suppress(LinkError):
        first_leg = link.record.with_next_dealer().with_moves(cards_under("first", link.notes))
        first_leg.check()
        return first_leg if first_leg.is_duel and first_leg.is_finished else None
    return None

"""The two people in a challenge: the one who sent it, and the one who can give a name."""

from enum import StrEnum, auto

from app.text.language import _
from app.text.phrases import Name
from app.text.players import isolated
from engine import Record


class NameAction(StrEnum):
    ASK_NAME = auto()
    GIVE_NAME = auto()


def rival_name(record: Record) -> str:
    return Name(isolated(record.names[record.people[0]]) or _("Friend"))


def rival_game(record: Record) -> Record:
    return record.with_moves(record.rival)

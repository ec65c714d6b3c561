"""The person who sent a challenge, and their game."""

from app.text.language import _
from app.text.players import isolated
from engine import Record


def rival_name(record: Record) -> str:
    return isolated(record.names[record.people[0]]) or _("Challenger")


def rival_game(record: Record) -> Record:
    return record.with_moves(record.rival)

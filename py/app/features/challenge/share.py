"""The link that challenges a friend."""

from dataclasses import replace

from app.features.share.kinds import LinkKind
from app.game.links import GameLink
from app.text.language import N_
from engine import Record

KIND = "challenge"


def can_challenge(record: Record) -> bool:
    return record.is_finished and record.rules.choose_cards and len(record.people) == 1


def entry_point(link: GameLink) -> LinkKind | None:
    record = link.record
    if not can_challenge(record):
        return None
    return LinkKind(
        name=KIND,
        label=N_("Challenge"),
        explanation=N_("A friend plays your cards against the same bot, then sees both games."),
        link=GameLink(replace(record.afresh(), rival=record.moves, rival_assisted=link.assisted)),
    )

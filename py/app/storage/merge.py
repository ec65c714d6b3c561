"""What any number of saves come to: each game's furthest stages, once.

Merging is commutative, associative and idempotent. So saves may be stored twice, and exports may
travel in any order and any number of times.
"""

from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime
from functools import reduce

from app.storage.saves import Save
from engine import Record


def merge(saves: Iterable[Save]) -> list[Save]:
    stages = defaultdict(list)
    for save in saves:
        stages[save.game_id].append(save)
    return [branch for game_id in sorted(stages) for branch in _branches(stages[game_id])]


def adds_to(saves: list[Save], other: Save) -> bool:
    """Whether another save holds anything that these don't."""
    return merge([*saves, other]) != merge(saves)


def _branches(stages: list[Save]) -> list[Save]:
    """One save for each way that a game went. Help at any stage counts for all of them."""
    assisted = any(stage.assisted for stage in stages)
    stages = [stage._replace(id=stage.game_id, fork_of="", assisted=assisted) for stage in stages]
    if len(stages) == 1:
        return stages
    if shared := [stage for stage in stages if stage.table]:
        stages = [reduce(_at_one_table, shared), *(stage for stage in stages if not stage.table)]
    branches: list[Save] = []
    for stage in sorted(stages, key=_precedence, reverse=True):
        if not any(branch.continues(stage) for branch in branches):
            branches.append(stage)
    return [branches[0], *(branch.forked() for branch in branches[1:])]


def _at_one_table(one: Save, other: Save) -> Save:
    """A game between devices never goes two ways: the table's own merge settles it."""
    assert one.table
    assert other.table
    table = one.table.merge(other.table)
    endings = [save.record for save in (one, other) if save.record.moves == table.moves]
    seen, awaits_first_card = max((save.seen, save.awaits_first_card) for save in (one, other))
    return one._replace(
        table=table,
        record=max(endings, key=Record.to_link) if table.is_finished else table.record,
        started=min(one.started, other.started, key=_moment),
        ended=min(filter(None, (one.ended, other.ended)), key=_moment, default=None),
        open_hands=one.open_hands and other.open_hands,
        seen=seen,
        awaits_first_card=awaits_first_card,
        own_seats=tuple(sorted({*one.own_seats, *other.own_seats})),
        earlier_wins=max(one.earlier_wins, other.earlier_wins),
    )


def _moment(time: datetime) -> tuple[datetime, str]:
    """One moment in two time zones is a tie, which the text settles."""
    return time, time.isoformat()


def _precedence(save: Save) -> tuple[object, ...]:
    """Further on, then more complete, then sooner ended. The text settles any tie."""
    return (
        len(save.record.moves),
        save.awaits_first_card,
        bool(save.record.own_name),
        -(save.ended or save.started).timestamp(),
        not save.open_hands,
        save.to_text(),
    )

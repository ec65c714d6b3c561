"""A game may be stored more than once. Merging keeps the furthest stages of its copies.

Merging is commutative, associative and idempotent. So saves may be stored twice, and exports may
travel in any order and any number of times.
"""

from collections import defaultdict
from collections.abc import Iterable

from app.storage.saves import Save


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
    stages = [stage.replace(id=stage.game_id, fork_of="", assisted=assisted) for stage in stages]
    if len(stages) == 1:
        return stages
    kinds = {type(stage) for stage in stages}
    stages = [
        each for kind in kinds for each in kind.combine([s for s in stages if type(s) is kind])
    ]
    branches: list[Save] = []
    for stage in sorted(stages, key=_precedence, reverse=True):
        if not any(branch.continues(stage) for branch in branches):
            branches.append(stage)
    return [branches[0], *(branch.forked() for branch in branches[1:])]


def _precedence(save: Save) -> tuple[object, ...]:
    """A save ranks by its cards, its completeness and its end, and at last by its text."""
    return (
        len(save.record.moves),
        save.awaits_first_card,
        bool(save.record.own_name),
        -(save.ended or save.started).timestamp(),
        not save.open_hands,
        save.to_text(),
    )

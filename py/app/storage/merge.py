"""A game may be stored more than once. Merging keeps the furthest stages of its copies.

Merging is commutative, associative and idempotent. So saves may be stored twice, and exports may
travel in any order and any number of times.
"""

from collections import defaultdict
from collections.abc import Iterable

from app.storage.saves import Save
from engine import Card


def merge(saves: Iterable[Save]) -> list[Save]:
    stages = defaultdict(list)
    for save in saves:
        stages[save.game_id].append(save)
    return [branch for game_id in sorted(stages) for branch in _branches(stages[game_id])]


def adds_to(saves: list[Save], other: Save) -> bool:
    """Whether another save holds anything that these don't."""
    return merge([*saves, other]) != merge(saves)


def _branches(stages: list[Save]) -> list[Save]:
    """One save for each way that a game went."""
    stages = [stage.replace(id=stage.game_id, fork_of="") for stage in stages]
    if len(stages) == 1:
        return stages
    helped = [stage.record.moves[: stage.helped_at] for stage in stages if stage.assisted]
    stages = [_with_help(stage, helped) for stage in stages]
    kinds = {type(stage) for stage in stages}
    stages = [
        each for kind in kinds for each in kind.combine([s for s in stages if type(s) is kind])
    ]
    branches: list[Save] = []
    for stage in sorted(stages, key=_precedence, reverse=True):
        if not any(branch.continues(stage) for branch in branches):
            branches.append(stage)
    return [branches[0], *(branch.forked() for branch in branches[1:])]


def _with_help(save: Save, helped: list[tuple[Card, ...]]) -> Save:
    """Help marks every stage that goes on from the cards at which it was given.

    The save notes how early that was, since the merge may drop the stage that shows it.
    """
    moves = save.record.moves
    first = min((len(cards) for cards in helped if moves[: len(cards)] == cards), default=None)
    return save.replace(
        assisted=first is not None, helped_at=None if first == len(moves) else first
    )


def _precedence(save: Save) -> tuple[object, ...]:
    """A save ranks by its cards, its completeness and its end, and at last by its text."""
    return (
        len(save.record.moves),
        save.awaits_first_card,
        save.practice,
        save.name_changes,
        bool(save.record.own_name),
        bool(save.record.animal),
        -(save.ended or save.started).timestamp(),
        not save.open_hands,
        save.to_text(),
    )

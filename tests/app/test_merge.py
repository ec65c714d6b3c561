"""Merging copies of games: its laws, and what a failure of storage may cost."""

import json
from datetime import UTC, datetime, timedelta
from functools import cache
from itertools import count

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from app.storage.saves import Save
from tests.app.faults import FaultyDevice
from tests.app.player import File, merge
from tests.games import played

STARTED = datetime(2027, 1, 1, tzinfo=UTC)


@cache
def stage(first_turn, second_turn, cards):
    """One of the ways that a deal can go: it forks after 2 cards, and again after 20."""
    record = played("way=choice&seats=human-human&deals=1&seed=abc", 2)
    record = played(played(record.to_link(), 18, first_turn).to_link(), luck=second_turn)
    return record.with_moves(record.moves[:cards])


def save_of(record, **fields):
    return Save.new("ordinary", record, STARTED, ("", "")).replace(
        **{"id": "a", "began_at": 0} | fields
    )


@st.composite
def saves(draw, ids="ab", turns=(0, 1), helped=(False,)):
    first, second, minutes = (draw(st.sampled_from(each)) for each in (turns, turns, (0, 1)))
    record = stage(first, second, draw(st.sampled_from([0, 2, 10, 30, 50, 50])))
    return save_of(
        record,
        id=draw(st.sampled_from(ids)),
        ended=STARTED + timedelta(minutes=minutes) if record.is_finished else None,
        open_hands=draw(st.booleans()),
        assisted=draw(st.sampled_from(helped)),
    )


collections = st.lists(saves(), max_size=4)
stages_of_one_way = saves("a", turns=(0,), helped=(False, True))


@given(stages_of_one_way, stages_of_one_way, stages_of_one_way)
def test_two_copies_merge_commutatively_associatively_and_idempotently(a, b, c):
    assert a.merged(b) == b.merged(a) == a.merged(b).merged(b)
    assert a.merged(b).merged(c) == a.merged(b.merged(c))
    assert a.merged(b).assisted == (a.assisted or b.assisted)


@given(collections, collections, collections)
def test_collections_with_games_that_went_several_ways_merge_by_the_same_laws(a, b, c):
    assert merge(a + b) == merge(b + a)
    assert merge(merge(a + b) + c) == merge(a + merge(b + c)) == merge(a + b + c)
    assert merge(a + a) == merge(merge(a)) == merge(a)


@given(collections)
def test_merging_keeps_every_card_and_each_ending_once(saves):
    merged = merge(saves)
    for save in saves:
        assert any(m.id == save.id and m.record.continues(save.record) for m in merged)
    endings = [sorted((s.id, s.record.moves) for s in x if s.is_finished) for x in (merged, saves)]
    assert endings[0] == sorted(set(endings[1]))


def test_help_in_one_ending_does_not_mark_another():
    merged = merge([save_of(stage(0, 0, 50), assisted=True), save_of(stage(0, 1, 50))])
    assert {s.record: s.assisted for s in merged} == {stage(0, 0, 50): True, stage(0, 1, 50): False}


def take(player, saves):
    games = [save.to_data() for save in saves]
    data = {"format": "poker-drunkard", "version": 2, "settings": {}, "games": games}
    player.do("transfer")
    player.do("import", file=File(json.dumps(data)))


def import_with_a_fault(visit, ours, theirs, failing_call, takes_effect):
    player = visit("", device := FaultyDevice(failing_call, takes_effect))
    player.run(lambda: [*map(player.games.adopt, ours)])
    device.calls = count()
    player.do("leave")
    take(player, theirs)
    device.calls = None

    held = merge((player := player.new_tab()).all_games())
    assert merge(held + ours) == held, "something was lost"
    assert merge(held + ours + theirs) == merge(ours + theirs), "something was made up"
    take(player, theirs)
    assert len(player.all_games()) == len(merge(player.all_games()))
    assert merge(player.all_games()) == merge(ours + theirs)
    settled = dict(device.store), dict(device.archive.texts)
    take(player, theirs + ours)
    assert [key for key in device.store if device.store[key] != settled[0].get(key)] in (
        [],
        ["setting:guided"],
    )
    assert device.archive.texts == settled[1]
    return device.has_failed


@given(collections, collections.filter(bool), st.booleans())
@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])
def test_a_fault_at_any_storage_call_loses_nothing_and_a_retry_mends_it(
    visit, ours, theirs, effect
):
    assert next(n for n in count() if not import_with_a_fault(visit, ours, theirs, n, effect)) > 0

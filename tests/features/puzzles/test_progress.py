import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.features.puzzles.progress import Outcome
from tests.app.test_transfer import PINNED, export, import_

A, B = "a" * 10, "b" * 10
outcomes = st.builds(Outcome, st.just(A), st.integers(0, 3), st.integers(0, 3))


def progress(player):
    return player.controller.collection("puzzles")


def note(player, key, is_solved):
    player.run(lambda: progress(player).note(key, is_solved))


@given(outcomes, outcomes, outcomes)
def test_progress_merges_in_any_order_any_number_of_times(a, b, c):
    assert a.merged(b) == b.merged(a) == a.merged(b).merged(b)
    assert a.merged(b).merged(c) == a.merged(b.merged(c))


def test_two_tabs_keep_each_others_progress_and_the_clock_may_go_back(visit):
    one = visit()
    other = one.new_tab()
    note(one, A, is_solved=False)
    note(other, B, is_solved=False)
    one.device.time = one.device.time.replace(year=2026, month=12)
    note(one, A, is_solved=True)
    other.do("redraw")
    assert {each.id: each.is_solved for each in progress(other).all()} == {A: True, B: False}


@pytest.mark.parametrize("time", [4_000_000_000, 2**53])
def test_a_time_in_the_far_future_blocks_no_later_result(visit, time):
    player = visit()
    player.device.store[f"doc:puzzles:{A}"] = json.dumps({"id": A, "missed": time})
    player.do("redraw")
    for key in (B, A):
        note(player, key, is_solved=True)
    assert [each.is_solved for each in progress(player).all()] == [True, True]
    assert max(each.time for each in progress(player).all()) <= player.device.now().timestamp()


def test_progress_in_puzzles_travels_and_merges(visit):
    phone, laptop = visit(), visit()
    phone.run(lambda: [*map(progress(phone).put, (Outcome(A, 0, 5), Outcome(B, 3, 0)))])
    laptop.run(lambda: progress(laptop).put(Outcome(A, 7, 0)))
    assert import_(laptop, export(phone)).endswith("Puzzle results updated: 2.")
    assert "Puzzle" not in import_(laptop, export(phone))
    import_(phone, export(laptop))
    for player in (phone, laptop):
        assert progress(player).all() == [(A, 7, 5), (B, 3, 0)]


@pytest.mark.parametrize(
    ("puzzles", "words"),
    [
        ({A: {"solved": "1", "missed": 0}, "<b>": {"solved": 1, "missed": 0}}, "version: 2"),
        (3, "cut short or changed"),
        (dict.fromkeys(map(str, range(20_001))), "the limit is 20,000"),
    ],
)
def test_bad_progress_in_puzzles_is_named_and_not_stored(visit, puzzles, words):
    player = visit()
    assert words in import_(player, json.dumps(json.loads(PINNED) | {"puzzles": puzzles}).encode())
    assert progress(player).keys() == set()

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.features.puzzles.progress import Outcome, PuzzleProgress, merged
from tests.app.player import FakeDevice
from tests.app.test_transfer import PINNED, export, import_

A, B = "a" * 10, "b" * 10
times = st.integers(0, 3)
outcomes = st.dictionaries(st.sampled_from("abc"), st.builds(Outcome, times, times))


@given(outcomes, outcomes, outcomes)
def test_progress_merges_in_any_order_any_number_of_times(a, b, c):
    assert merged(a, b) == merged(b, a) == merged(merged(a, b), b)
    assert merged(merged(a, b), c) == merged(a, merged(b, c))


def test_two_tabs_keep_each_others_progress_and_the_clock_may_go_back():
    device = FakeDevice()
    one, other = PuzzleProgress(device), PuzzleProgress(device)
    one.note(A, is_solved=False)
    other.note(B, is_solved=False)
    device.time = device.time.replace(year=2001)
    one.note(A, is_solved=True)
    assert {key: each.is_solved for key, each in other.outcomes().items()} == {A: True, B: False}


@pytest.mark.parametrize("time", [2**40, 2**53])
def test_a_time_in_the_far_future_blocks_no_later_result(time):
    device = FakeDevice()
    device.store["puzzles"] = json.dumps({A: {"solved": 0, "missed": time}})
    PuzzleProgress(device).note(B, is_solved=True)
    PuzzleProgress(device).note(A, is_solved=True)
    found = PuzzleProgress(device).outcomes()
    assert (found[A].is_solved, found[B].is_solved) == (True, True)
    assert max(map(max, found.values())) <= device.now().timestamp()


@pytest.mark.parametrize("text", ['{"aaaa', "[]", "[" * 100_000])
def test_a_damaged_text_is_kept_aside(text):
    device = FakeDevice()
    device.store["puzzles"] = text
    PuzzleProgress(device).note(A, is_solved=True)
    assert (device.store["puzzles-damaged"], [*json.loads(device.store["puzzles"])]) == (text, [A])


def test_progress_in_puzzles_travels_and_merges(visit):
    phone, laptop = visit(), visit()
    first, second = "a" * 10, "b" * 10
    PuzzleProgress(phone.device).adopt({first: Outcome(0, 5), second: Outcome(3, 0)})
    PuzzleProgress(laptop.device).adopt({first: Outcome(7, 0)})
    assert import_(laptop, export(phone)).endswith("Puzzle results in the file: 2.")
    import_(phone, export(laptop))
    for player in (phone, laptop):
        assert PuzzleProgress(player.device).outcomes() == {first: (7, 5), second: (3, 0)}


@pytest.mark.parametrize(
    ("puzzles", "words"),
    [
        ({"a" * 10: {"solved": "1", "missed": 0}, "<b>": {"solved": 1, "missed": 0}}, "damaged: 2"),
        ([], "cut short or changed"),
        (dict.fromkeys(map(str, range(20_001))), "the limit is 20,000"),
    ],
)
def test_bad_progress_in_puzzles_is_named_and_not_stored(visit, puzzles, words):
    player = visit()
    assert words in import_(player, json.dumps(json.loads(PINNED) | {"puzzles": puzzles}).encode())
    assert "puzzles" not in player.device.store

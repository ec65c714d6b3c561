import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.features.puzzles.progress import Outcome, PuzzleProgress, merged
from tests.app.player import FakeDevice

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


@pytest.mark.parametrize("text", ['{"aaaa', "[]", "[" * 100_000])
def test_a_damaged_text_is_kept_aside(text):
    device = FakeDevice()
    device.store["puzzles"] = text
    PuzzleProgress(device).note(A, is_solved=True)
    assert (device.store["puzzles-damaged"], [*json.loads(device.store["puzzles"])]) == (text, [A])

from datetime import UTC, datetime
from typing import Annotated, NamedTuple

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.decoder import MAX_ENTRIES, MAX_TEXT, Count, DecodeError, decode, matching, parse


class Sample(NamedTuple):
    name: Annotated[str, matching("[a-z]+")]
    counts: tuple[Count, ...] = ()
    flags: dict[str, bool] | None = None
    time: datetime | None = None


def test_a_named_tuple_takes_its_fields_and_its_defaults_and_ignores_the_rest():
    data = {"name": "a", "counts": [1], "time": "2027-01-01T00:00:00Z", "other": 0}
    assert decode(Sample, data) == ("a", (1,), None, datetime(2027, 1, 1, tzinfo=UTC))


@pytest.mark.parametrize(
    "fields",
    [
        {"name": "A"},
        {"name": None},
        {"name": "a" * (MAX_TEXT + 1)},
        {"counts": [True]},
        {"counts": [-1]},
        {"counts": [2**53]},
        {"counts": [0] * (MAX_ENTRIES + 1)},
        {"flags": {"on": 1}},
        {"time": "2027-01-01T00:00:00"},
    ],
    ids=range(9),
)
def test_a_wrong_or_long_value_is_refused(fields):
    with pytest.raises(DecodeError):
        decode(Sample, {"name": "a"} | fields)


@pytest.mark.parametrize("text", ["", "{", "[" * 100_000, b"\xff"], ids=range(4))
def test_broken_json_is_refused(text):
    with pytest.raises(DecodeError):
        parse(text)


plain = st.none() | st.booleans() | st.integers() | st.floats() | st.text("a1-", max_size=3)
keys = st.sampled_from(Sample._fields)


@given(st.recursive(plain, lambda inner: st.lists(inner) | st.dictionaries(keys, inner)))
def test_any_json_gives_a_value_of_the_type_or_a_decode_error(data):
    try:
        sample = decode(Sample, data)
    except DecodeError:
        return
    assert (sample.name, sample.counts) == (data["name"], tuple(data.get("counts", ())))

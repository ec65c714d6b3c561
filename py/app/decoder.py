"""Checks JSON that comes from storage, a file or another device, and writes it.

A type says what is expected. It may be `bool`, `int`, `str`, `datetime`, `object` for anything,
`tuple[T, ...]`, `dict[K, V]`, `T | None`, or a named tuple or dataclass, whose fields with
defaults are optional. `Annotated[T, test]` also puts the value to a test. A value that has a link,
as a record does, is written as that link, and its reader must open the link first.
"""

import json
import re
from collections.abc import Callable, Container
from dataclasses import is_dataclass
from datetime import date, datetime
from functools import cache
from inspect import Parameter, signature
from types import UnionType
from typing import Annotated, Any, TypeVar, Union, cast, get_args, get_origin

from engine.rules import MOST_GAMES

MAX_TEXT = 4000
MAX_ENTRIES = 5000
MAX_NUMBER = 2**53
FIRST_DAY, LAST_DAY = date(1969, 12, 31), date(2099, 12, 31)
"""Play can't have happened outside these days. A clock that has been reset shows the first."""

T = TypeVar("T")
Reader = Callable[[Any], Any]


Count = Annotated[int, lambda number: 0 <= number <= MOST_GAMES]
Seconds = Annotated[int, lambda seconds: 0 <= seconds <= (LAST_DAY - FIRST_DAY).total_seconds()]
"""A span of time, or a moment that is counted from 1970."""


class DecodeError(ValueError):
    """The JSON is broken, too long, or not of the expected type."""


class NewerError(DecodeError):
    """The data is not damaged, but only a later release or an absent feature can read it."""


def parse(text: str | bytes) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        raise DecodeError from error


def decode(kind: type[T], data: object) -> T:
    return cast(T, _reader(cast(Any, kind))(data))


def decode_or_none(kind: type[T], data: object) -> T | None:
    try:
        return decode(kind, data)
    except DecodeError:
        return None


def encode(value: Any) -> Any:
    """The JSON for a value. A field that has its default is left out."""
    if isinstance(value, datetime):
        return value.isoformat(timespec="seconds")
    if hasattr(value, "to_link"):
        return value.to_link()
    if is_dataclass(value) or hasattr(value, "_fields"):
        fields = _defaults(cast(Any, type(value))).items()
        return {n: encode(each) for n, default in fields if (each := getattr(value, n)) != default}
    return list(map(encode, value)) if isinstance(value, tuple) else value


def is_playable_day(day: date) -> bool:
    return FIRST_DAY <= day <= LAST_DAY


def matching(pattern: str) -> Callable[[str], object]:
    return lambda text: re.fullmatch(pattern, text)


def one_of(values: Container[object]) -> Callable[[object], bool]:
    return lambda value: value in values


def _checked(plain_type: type, test: Callable[[Any], object]) -> Reader:
    def read(value: Any) -> Any:
        if type(value) is plain_type and test(value):
            return value
        raise DecodeError

    return read


_text = _checked(str, lambda text: len(text) <= MAX_TEXT)
_list = _checked(list, lambda entries: len(entries) <= MAX_ENTRIES)
_dict = _checked(dict, lambda entries: len(entries) <= MAX_ENTRIES)


def _time(value: Any) -> datetime:
    try:
        time = datetime.fromisoformat(_text(value))
    except ValueError as error:
        raise DecodeError from error
    if time.tzinfo is None or not is_playable_day(time.date()):
        raise DecodeError
    return time


_PLAIN: dict[type, Reader] = {
    object: lambda value: value,
    Any: lambda value: value,
    bool: _checked(bool, lambda _value: True),
    int: _checked(int, lambda number: abs(number) < MAX_NUMBER),
    str: _text,
    datetime: _time,
}


@cache
def _reader(kind: Any) -> Reader:
    if kind in _PLAIN:
        return _PLAIN[kind]
    origin, parts = get_origin(kind), get_args(kind)
    if origin is None:
        return _checked(kind, bool) if hasattr(kind, "to_link") else _object_reader(kind)
    first = _reader(parts[0])
    if origin is Annotated:
        tested = _checked(parts[0], parts[1])
        return lambda value: tested(first(value))
    if origin is tuple:
        return lambda value: tuple(map(first, _list(value)))
    if origin is dict:
        second = _reader(parts[1])
        return lambda value: {first(key): second(each) for key, each in _dict(value).items()}
    assert origin in (Union, UnionType)
    return lambda value: None if value is None else first(value)


@cache
def _defaults(kind: Any) -> dict[str, object]:
    return {name: field.default for name, field in signature(kind).parameters.items()}


def _object_reader(kind: Any) -> Reader:
    readers = {n: _reader(field.annotation) for n, field in signature(kind).parameters.items()}
    required = {name for name, default in _defaults(kind).items() if default is Parameter.empty}

    def read(value: Any) -> Any:
        if not required <= _dict(value).keys():
            raise DecodeError
        return kind(**{name: read(value[name]) for name, read in readers.items() if name in value})

    return read

"""Dataclasses and named tuples write their methods as text, and compile it when they are imported.

The build imports the game once and keeps that code, so the page only looks it up by its text.
"""

import collections
import dataclasses
from types import CodeType

CODE: dict[str, CodeType] = {}


def _compiled(source: str, mode: str) -> CodeType:
    if source not in CODE:
        CODE[source] = compile(source, "<string>", mode)
    return CODE[source]


def install(known: dict[str, CodeType]) -> None:
    CODE.update(known)
    vars(dataclasses)["exec"] = lambda source, *scopes: exec(_compiled(source, "exec"), *scopes)
    vars(collections)["eval"] = lambda source, *scopes: eval(_compiled(source, "eval"), *scopes)

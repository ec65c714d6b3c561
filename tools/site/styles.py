"""Checks that each feature's styles reach only elements that are the feature's own."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from tools.paths import STATIC


def outer_selectors(css: str) -> Iterator[str]:
    """The selectors of the rules that are nested in no other rule, except for at-rules."""
    around: list[str] = []
    for text, sign in re.findall(r"([^{};]*)([{};])", re.sub(r"(?s)/\*.*?\*/", "", css)):
        if sign == "{":
            around.append(text.strip())
            is_frame = any(each.startswith("@keyframes") for each in around)
            if (
                not is_frame
                and [each for each in around if not each.startswith("@")] == around[-1:]
            ):
                yield from re.split(r",\s*(?![^(]*\))", around[-1])
        elif sign == "}":
            around.pop()


def classes_in(templates: Iterable[Path]) -> set[str]:
    html = "".join(template.read_text() for template in templates)
    return set(" ".join(re.findall(r'\sclass="([^"]*)"', html)).split())


def style_mistakes() -> Iterator[str]:
    for sheet in sorted(STATIC.glob("features/*/styles.css")):
        others = (each for each in STATIC.rglob("*.html") if each.parent != sheet.parent)
        own = classes_in(sheet.parent.glob("*.html")) - classes_in(others)
        for selector in outer_selectors(sheet.read_text()):
            if own.isdisjoint(re.findall(r"\.([\w-]+)", selector)):
                yield f"the style '{selector}' names no class that only {sheet.parent.name} uses"

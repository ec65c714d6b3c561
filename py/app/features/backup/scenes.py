"""The panel's two buttons, and what the last import did."""

from collections.abc import Mapping
from typing import NamedTuple

from app.text.language import _


class Transfer(NamedTuple):
    report: str


def transfer_scene(counts: Mapping[str, int] | None) -> Transfer:
    if counts is None:
        return Transfer("")
    report = [_("Games added: {added}. Already here: {known}.").format_map(counts)]
    others = {
        "unreadable": _("Left out as damaged or from a newer version: {n}."),
        "damaged people": _("Names and faces left out as damaged: {n}."),
        "puzzles": _("Puzzle results in the file: {n}."),
        "damaged puzzles": _("Puzzle results left out as damaged: {n}."),
    }
    report += [text.format(n=counts[kind]) for kind, text in others.items() if counts[kind]]
    return Transfer(" ".join(report))

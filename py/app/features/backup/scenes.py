"""The panel's two buttons, and what the last import did."""

from collections.abc import Mapping
from typing import NamedTuple

from app.text.language import _


class Transfer(NamedTuple):
    report: str


def transfer_scene(counts: Mapping[str, int] | None) -> Transfer:
    if counts is None:
        return Transfer("")
    report = _("Games added: {added}. Already here: {known}.").format_map(counts)
    if counts["unreadable"]:
        left_out = _("Left out as damaged or from a newer version: {n}.")
        report += " " + left_out.format(n=counts["unreadable"])
    if counts["damaged people"]:
        left_out = _("Names and faces left out as damaged: {n}.")
        report += " " + left_out.format(n=counts["damaged people"])
    return Transfer(report)

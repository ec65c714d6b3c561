"""The panel's two buttons, and what the last import did."""

from typing import NamedTuple

from app.storage.merge import Merge
from app.text.language import _


class Transfer(NamedTuple):
    report: str


def transfer_scene(merge: Merge | None) -> Transfer:
    if merge is None:
        return Transfer("")
    report = _("Games added: {added}. Already here: {known}.").format(
        added=len(merge.finished) + len(merge.unfinished), known=merge.known
    )
    if merge.unreadable:
        left_out = _("Left out as damaged or from a newer version: {n}.")
        report += " " + left_out.format(n=merge.unreadable)
    return Transfer(report)

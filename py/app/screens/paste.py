"""Opening a link by pasting it, for an installed or one-file game that has no address bar."""

from typing import NamedTuple

from app.text.language import _
from app.ui.components import Panel


class LinkForm(NamedTuple):
    label: str


class PastePanel(Panel):
    """Its form goes to `Arrival`, as the address does."""

    @property
    def title(self) -> str:
        return _("Open a link")

    def scene(self) -> LinkForm:
        return LinkForm(_("Paste the link here"))

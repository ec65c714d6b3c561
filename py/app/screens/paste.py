"""Opening a link by pasting it, for an installed or one-file game that has no address bar."""

from functools import partial
from typing import NamedTuple

from app.screens.app import App
from app.text import notices
from app.text.language import _
from app.ui.actions import Action, Intent
from app.ui.components import Panel, handles
from engine import Record
from engine.link import LinkError


class LinkForm(NamedTuple):
    label: str


class PastePanel(Panel):
    def __init__(self, app: App) -> None:
        self._app = app

    @property
    def title(self) -> str:
        return _("Open a link")

    @handles(Action.OPEN_LINK)
    def _open_link(self, intent: Intent) -> None:
        try:
            self._app.open_record(Record.from_link(intent.form["link"].strip()))
        except LinkError as error:
            self._app.notify(partial(notices.bad_link, error))

    def scene(self) -> LinkForm:
        return LinkForm(_("Paste the link here"))

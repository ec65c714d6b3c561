"""Opening a link by pasting it, for an installed or one-file game that has no address bar."""

from functools import partial

from app.intent import Intent
from app.part import Panel
from app.scenes.menu import LinkForm
from app.text import problems
from app.text.language import _
from engine import Record
from engine.link import LinkError


class Paste(Panel):
    @property
    def title(self) -> str:
        return _("Open a link")

    def on_open_link(self, intent: Intent) -> None:
        try:
            self.host.open_record(Record.from_link(intent.form["link"].strip()))
        except LinkError as error:
            self.host.notify(partial(problems.bad_link, error))

    def scene(self) -> LinkForm:
        return LinkForm(_("Paste the link here"))

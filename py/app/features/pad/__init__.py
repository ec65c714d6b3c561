"""A score pad for people who play with a real deck."""

from collections.abc import Sequence

from app.features.pad.pad import Pad
from app.features.pad.scorer import new_pad
from app.features.pad.screen import show_pad
from app.game.players import COUNTS_ONCE, seats_someone_twice
from app.screens.app import Feature, Kind, Repeat
from app.screens.setup import checked_form
from app.storage.saves import Save
from app.text.language import _
from app.ui.actions import Form, handles
from engine import Record, link
from engine.rules import TRICKS_PER_DEAL


class RealCards(Feature, Kind):
    save_class = Pad

    def details(self, save: Save) -> list[str]:
        return [_("Real cards")]

    def progress(self, save: Save, _names: Sequence[str]) -> str:
        text, scored = _("Tricks: {n} of {total}"), save.tally.points if save.tally else ()
        return text.format(n=len(scored), total=save.record.deals * TRICKS_PER_DEAL)

    def resume(self, save: Save) -> None:
        assert isinstance(save, Pad)
        show_pad(self.app, save)

    async def repeat(self, last: Save) -> Repeat:
        app = self.app
        return Repeat(lambda: show_pad(app, new_pad(app, app.people.record_of(last).rematch())))

    def look_back(self, save: Save) -> None:
        """A finished pad opens like any other, to be corrected, shared or printed."""
        self.app.resume(save.key)

    @handles("pad.start")
    def _start(self, form: Form) -> None:
        if record := checked_form(self.app, form):
            show_pad(self.app, new_pad(self.app, record))

    def open_link(self, text: str) -> bool:
        """A pad's link needs no other key, but a checksum that it has must hold."""
        try:
            fields = link.read(text)
        except link.LinkError as error:
            if error.reason is not link.Fault.NO_GAME:
                raise
            fields = link.split(text)
        wanted = (*link.SETTING_KEYS, *link.NAME_KEYS)
        record = Record.from_fields({key: fields[key] for key in wanted if key in fields})
        show_pad(self.app, new_pad(self.app, record))
        seats_someone_twice(self.app, record.names, COUNTS_ONCE)
        return True

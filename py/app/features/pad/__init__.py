"""A score pad for people who play with a real deck."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from app.game.players import counts_once, seated_twice
from app.screens.app import Feature
from app.screens.home import checked_form
from app.text.language import Message
from app.ui.actions import Intent, handles
from engine import Record, link

if TYPE_CHECKING:
    from app.features.pad.store import Pads
    from app.screens.game_rows import GameRow
    from app.storage.scored_games import ScoredGame


class RealCards(Feature):
    """A pad's id is this feature's name, a colon, and the key that the pad is stored under."""

    name = link_key = "pad"

    _pads: "Pads | None" = None

    @property
    def pads(self) -> "Pads":
        from app.features.pad.store import Pads

        self._pads = self._pads or Pads(self.app)
        return self._pads

    @handles("pad.start")
    def _start(self, intent: Intent) -> None:
        if record := checked_form(self.app, intent.form):
            self._begin(record)

    @handles("pad.list")
    def _list(self, _intent: Intent) -> None:
        from app.features.pad.listing import PadsPanel

        self.app.stack.open(PadsPanel(self.app, self.pads, self.row_of))

    @handles("pad.delete")
    def _delete(self, intent: Intent) -> None:
        from app.features.pad.listing import ask_to_delete_pad

        if pad := self.pads.with_id(intent.value):
            ask_to_delete_pad(self.app, self.pads, pad)

    def _begin(self, record: Record) -> None:
        self.reopen(self.pads.begin(record).id)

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
        self._begin(record)
        if name := seated_twice(self.app.people, list(record.names)):
            self.app.notify(counts_once(name))
        return True

    async def scored_games(self) -> Sequence["ScoredGame"]:
        """A device with no pad imports none of the code for pads."""
        from app.storage.feature_data import FeatureData

        if self._pads or FeatureData(self.app.device.store, self.name).keys():
            return [pad.as_scored_game for pad in await self.pads.read_all()]
        return ()

    def row_of(self, game_id: str) -> "GameRow | None":
        if not (game_id.startswith("pad:") and (pad := self.pads.with_id(game_id))):
            return None
        from app.features.pad.listing import pad_row

        return pad_row(self.app, pad)._replace(delete=self._delete)

    def reopen(self, game_id: str) -> bool:
        if not (game_id.startswith("pad:") and (pad := self.pads.with_id(game_id))):
            return False
        from app.features.pad.screen import show_pad

        show_pad(self.app, self.pads, pad)
        return True

    def recover(self, text: str) -> str:
        return self.pads.recover(text)

    async def import_data(self, data: dict[str, Any]) -> Message:
        return await self.pads.adopt(data)

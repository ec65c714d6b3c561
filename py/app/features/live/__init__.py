"""A table at which each plays on their own device.

It has three parts, and each imports only those before it: `protocol`, `session` and `screens`.
"""

from collections.abc import Awaitable, Mapping
from typing import TYPE_CHECKING, Any

from app.game.protocol import Game
from app.screens.add_ons import FeltAddOn, Playing, ResultAddOn
from app.screens.app import Feature
from app.storage.formats import SaveFields
from app.storage.saves import Save
from app.text.language import _
from app.ui.actions import Intent, handles
from engine import link

if TYPE_CHECKING:
    from app.features.live.screens.navigator import Navigator
    from app.features.live.session.saves import TableSave


class Live(Feature):
    name = "live"
    link_key = "table"

    _navigator: "Navigator | None" = None

    @property
    def navigator(self) -> "Navigator":
        from app.features.live.screens.navigator import Navigator

        self._navigator = self._navigator or Navigator(self.app)
        return self._navigator

    @handles("live.invite")
    def _invite(self, intent: Intent) -> None:
        self.navigator.host(intent.form)

    def open_link(self, text: str) -> bool:
        if is_invitation := link.is_invitation(keys := link.read(text)):
            self.navigator.open_link(keys)
        return is_invitation

    def add_to_playing(self, screen: Playing) -> FeltAddOn | None:
        return self._navigator.status_line(screen) if self._navigator else None

    def add_to_result(self, game: Game) -> ResultAddOn | None:
        return self._navigator.result_notes(game) if self._navigator else None

    def read_save(
        self, fields: SaveFields, keys: Mapping[str, str], extras: Mapping[str, Any]
    ) -> Save | None:
        if not (extras.get("table") or link.is_invitation(keys)):
            return None
        from app.features.live.session.saves import read_table_save

        return read_table_save(fields, keys, extras)

    def resume(self, save: Save) -> bool:
        if own := _at_a_table(save):
            self.navigator.resume(own)
        return own is not None

    def label(self, save: Save) -> str:
        return _("Shared table") if _at_a_table(save) else ""

    def deletion_warning(self, save: Save) -> str:
        warning = _("You leave this table. The others are told if a relay is in reach.")
        return warning if _at_a_table(save) else ""

    def after_deletion(self, save: Save) -> Awaitable[None] | None:
        return self.navigator.remove(own) if (own := _at_a_table(save)) else None


def _at_a_table(save: Save) -> "TableSave | None":
    """A plain save is known without importing anything."""
    if type(save) is Save:
        return None
    from app.features.live.session.saves import TableSave

    return save if isinstance(save, TableSave) else None

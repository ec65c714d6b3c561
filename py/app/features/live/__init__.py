"""A table at which each plays on their own device.

It has three parts, and each imports only those before it: `protocol`, `session` and `screens`.
"""

from collections.abc import Awaitable, Mapping
from typing import TYPE_CHECKING, Any, ClassVar

from app.game.protocol import Game
from app.screens.add_ons import FeltAddOn, HomeAddOn, Playing, ResultAddOn
from app.screens.app import Feature
from app.storage.formats import SaveFields
from app.storage.saves import Save
from app.storage.settings import Setting
from app.text.language import Message, _
from app.text.phrases import fill
from app.ui.actions import Intent, handles
from app.ui.scenes import Button
from engine import link

if TYPE_CHECKING:
    from app.features.live.screens.navigator import Navigator
    from app.features.live.screens.table_list import TableList
    from app.features.live.session.saves import TableSave

MOST_TABLES_OF_A_PERSON = 3


class Live(Feature):
    name = "live"
    link_key = "table"
    settings: ClassVar = {"notify": Setting(("off", "on"))}

    _navigator: "Navigator | None" = None

    @property
    def navigator(self) -> "Navigator":
        from app.features.live.screens.navigator import Navigator

        self._navigator = self._navigator or Navigator(self.app)
        return self._navigator

    @handles("live.invite")
    def _invite(self, intent: Intent) -> None:
        self.navigator.host(intent.form)

    @handles("live.sit")
    def _sit(self, intent: Intent) -> None:
        """The lobby's form has a name. Until Python starts, the set-up form holds it as "guest"."""
        self.navigator.sit(intent.form.get("guest", intent.form.get("name", "")))

    @handles("live.open_table")
    def _open_table(self, intent: Intent) -> None:
        self.navigator.open_listed(intent.value)

    @handles("live.table_options")
    def _open_options(self, intent: Intent) -> None:
        from app.features.live.screens.options import TableOptionsPanel

        self.app.stack.open(TableOptionsPanel(self.app, self.navigator.tables, intent.value))

    @handles("live.remove_table")
    def _remove_table(self, intent: Intent) -> Awaitable[None] | None:
        listed = self.navigator.tables.by_id.get(intent.value)
        return self.navigator.remove(listed.table) if listed else None

    def add_to_home(self) -> HomeAddOn:
        from app.features.live.screens.first_screen import Tables

        return Tables(self.app, self.lists_on_home, self._table_list)

    def _table_list(self) -> "TableList":
        from app.features.live.screens.table_list import TableList

        return TableList(self.app, self.navigator.tables)

    async def person_buttons(self, name: str) -> tuple[Button, ...]:
        games = (await self.app.library.read(quietly=True)).games
        if not any(_at_a_table(game.save) for game in games):
            return ()
        from app.features.live.screens.words import title

        tables, label = await self.navigator.latest_with(name), _("Table: {name}")
        return tuple(
            Button(self._open_table, fill(label, name=title(each.table, each.note.name)), each.id)
            for each in tables[:MOST_TABLES_OF_A_PERSON]
        )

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

    def lists_on_home(self, save: Save) -> bool:
        return _at_a_table(save) is not None

    def deletion_warning(self, save: Save) -> str:
        if not _at_a_table(save):
            return ""
        from app.features.live.screens.words import removal_warning

        return removal_warning()

    def after_deletion(self, save: Save) -> Awaitable[None] | None:
        return self.navigator.remove(own.table) if (own := _at_a_table(save)) else None

    async def import_data(self, data: dict[str, Any]) -> Message:
        self.navigator.tables.notes.adopt(data)
        return str


def _at_a_table(save: Save) -> "TableSave | None":
    """A plain save is known without importing anything."""
    if type(save) is Save:
        return None
    from app.features.live.session.saves import TableSave

    return save if isinstance(save, TableSave) else None

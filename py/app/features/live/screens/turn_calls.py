"""Calling a player whose page is out of sight to their turn."""

from collections.abc import Awaitable

from app.features.live.screens import words
from app.features.live.screens.scenes import NotifySwitch
from app.features.live.session.notes import Notes
from app.screens.app import App
from app.text.language import _, deferred
from app.ui.actions import handles
from app.ui.components import Component
from engine.shared_table import SharedTable

SETTING = "notify"
_REFUSED = deferred("The browser has not allowed notifications. Its settings for this site can.")


def call_to_turn(app: App, table: SharedTable) -> None:
    if not app.device.is_hidden:
        return
    app.play_sound("turn")
    if _notifies(app):
        table_id = table.invitation.id
        title = words.title(table, Notes(app.storage).of(table_id).name)
        app.device.notifications.show(_("Your turn"), title, tag=table_id)


def _notifies(app: App) -> bool:
    return app.settings.is_on(SETTING) and app.device.notifications.permission == "granted"


class Notifying(Component):
    """The switch for notifications. Only a press on it asks the browser for the permission."""

    def __init__(self, app: App) -> None:
        self._app = app

    @handles("live.notify")
    def _switch(self) -> Awaitable[None] | None:
        if _notifies(self._app):
            self._app.settings.set(SETTING, "off")
            return None
        return self._take_answer(self._app.device.notifications.ask())

    async def _take_answer(self, answer: Awaitable[object]) -> None:
        if await answer == "granted":
            self._app.settings.set(SETTING, "on")
        else:
            self._app.notify(_REFUSED)

    def scene(self) -> NotifySwitch | None:
        device = self._app.device
        is_possible = device.notifications.permission and device.network.relays
        return NotifySwitch(_notifies(self._app)) if is_possible else None

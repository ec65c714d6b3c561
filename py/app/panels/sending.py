"""A panel with a text to hand to another app."""

from abc import abstractmethod

from app.intent import Intent
from app.part import Panel
from app.scenes.share import SendButtons
from app.text.language import _, later


class SendingPanel(Panel):
    _outcome = ("", "")
    """The text that was last copied, and how that went."""

    @property
    @abstractmethod
    def text(self) -> str: ...

    async def on_send(self, intent: Intent) -> None:
        if not await self.host.device.send(self.text):
            await self.on_copy(intent)

    async def on_copy(self, _intent: Intent) -> None:
        is_copied = await self.host.device.copy(self.text)
        self._outcome = self.text, later("Copied") if is_copied else later("Select it and copy it")

    def send_buttons(self) -> SendButtons:
        text, status = self._outcome
        return SendButtons(self.host.device.can_send, _(status) if text == self.text else "")

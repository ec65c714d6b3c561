"""Sending a game to someone as a link."""

from collections.abc import Hashable
from dataclasses import replace

from app.intent import Intent
from app.part import Host, Panel
from app.scenes.menu import Option
from app.scenes.share import QrCode, Sharing, qr_code
from app.text.language import _, later
from engine import Record

_KINDS = {
    "game": (later("The game so far"), later("A friend sees every move, and can play on.")),
    "cards": (later("These same cards"), later("A friend starts afresh with the same deal.")),
}


class Share(Panel):
    def __init__(self, host: Host, record: Record) -> None:
        super().__init__(host)
        self._record = record
        self._kind = "game"
        self._with_names = False
        self._status = ""
        self._drawn: tuple[str, QrCode | None] = ("", None)

    @property
    def title(self) -> str:
        return _("Share")

    @property
    def _link(self) -> str:
        record = self._record
        if self._kind == "cards":
            record = replace(record, moves=(), rival=())
        if not self._with_names:
            record = replace(record, names=("",) * len(record.seats))
        return self.host.device.address.url + record.to_link()

    def on_kind(self, intent: Intent) -> None:
        self._kind, self._status = intent.value, ""

    def on_names(self, _intent: Intent) -> None:
        self._with_names, self._status = not self._with_names, ""

    async def on_send(self, _intent: Intent) -> None:
        if not await self.host.device.send(self._link):
            await self.on_copy(_intent)

    async def on_copy(self, _intent: Intent) -> None:
        is_copied = await self.host.device.copy(self._link)
        self._status = later("Copied") if is_copied else later("Select the link and copy it")

    @property
    def cue(self) -> Hashable:
        return self._link if self._link != self._drawn[0] else None

    async def proceed(self) -> None:
        await self.host.device.sleep(0)
        self._drawn = self._link, qr_code(self._link)

    def scene(self) -> Sharing:
        device, link = self.host.device, self._link
        drawn_link, code = self._drawn
        return Sharing(
            kinds=tuple(
                Option("kind", kind, _(label), kind == self._kind)
                for kind, (label, _about) in _KINDS.items()
            ),
            explanation=_(_KINDS[self._kind][1]),
            has_names=any(self._record.names),
            with_names=self._with_names,
            link=link,
            is_private=not device.address.is_public,
            can_send=device.can_send,
            status=_(self._status) if self._status else "",
            code=code if drawn_link == link else None,
        )

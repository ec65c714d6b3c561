"""Sending a game to someone as a link."""

from collections.abc import Hashable
from dataclasses import replace

from app.intent import Intent
from app.panels.sending import SendingPanel
from app.part import Host
from app.scenes.menu import Option
from app.scenes.share import QrCode, Sharing, qr_code
from app.text.language import _, later
from engine import Record

_KINDS = {
    "game": (later("The game so far"), later("A friend sees every move, and can play on.")),
    "cards": (later("These same cards"), later("A friend starts afresh with the same deal.")),
    "challenge": (
        later("Challenge"),
        later("A friend plays your cards against the same bot, then sees both games."),
    ),
}


def can_challenge(record: Record) -> bool:
    return record.is_finished and record.rules.choose_cards and len(record.people) == 1


class Share(SendingPanel):
    def __init__(self, host: Host, record: Record, kind: str = "game") -> None:
        super().__init__(host)
        self._records = {"game": record, "cards": record.afresh()}
        if can_challenge(record):
            self._records["challenge"] = replace(record.afresh(), rival=record.moves)
        self._kind = kind
        self._with_names = False
        self._drawn: tuple[str, QrCode | None] = ("", None)

    @property
    def title(self) -> str:
        return _("Share")

    @property
    def text(self) -> str:
        record = self._records[self._kind]
        if not self._with_names:
            record = replace(record, names=("",) * len(record.seats))
        return self.host.device.address.url + record.to_link()

    def on_kind(self, intent: Intent) -> None:
        self._kind = intent.value

    def on_names(self, _intent: Intent) -> None:
        self._with_names = not self._with_names

    @property
    def cue(self) -> Hashable:
        return self.text if self.text != self._drawn[0] else None

    async def proceed(self) -> None:
        await self.host.device.sleep(0)
        self._drawn = self.text, qr_code(self.text)

    def scene(self) -> Sharing:
        drawn_link, code = self._drawn
        return Sharing(
            kinds=tuple(
                Option("kind", kind, _(_KINDS[kind][0]), kind == self._kind)
                for kind in self._records
            ),
            explanation=_(_KINDS[self._kind][1]),
            has_names=any(self._records[self._kind].names),
            with_names=self._with_names,
            link=self.text,
            is_private=not self.host.device.address.is_public,
            buttons=self.send_buttons(),
            code=code if drawn_link == self.text else None,
        )

"""Sending a table's link: to invite, to remind, or to carry a move when no relay is in reach."""

from collections.abc import Awaitable, Callable

from app.features.live.protocol.relays import Status
from app.features.live.screens import words
from app.features.live.screens.scenes import InviteBox, LinkAdvice, TableLink
from app.features.live.session.session import Session
from app.screens.app import App
from app.screens.sending import QrCode, Sender
from app.text.language import _, deferred
from app.ui.actions import handles
from app.ui.components import Component

_COPIED = deferred("Copied. Paste it into a message.")
_NOT_COPIED = deferred("This browser won’t copy the link. Select it and copy it yourself.")


class LinkBox(Component):
    """The link holds all that this device knows, so it both invites and carries a move."""

    def __init__(self, app: App, session: Session, show_link: Callable[[], None]) -> None:
        self._app, self._session, self._show_link = app, session, show_link
        self._sender = Sender(app.device, self._link)
        self.add_ons = (self._sender,)

    @handles("live.try_again")
    def _try_again(self) -> None:
        self._session.reconnect()

    @handles("live.send_link")
    def _send_link(self) -> Awaitable[None]:
        return self._tell_outcome(text := self._link(), self._sender.send_text(text))

    @handles("live.remind")
    def remind(self) -> Awaitable[None] | None:
        now = self._session.snapshot
        if (seat := now.absent_awaited) is None:
            return None
        text = _("It’s your turn in Poker Drunkard!")
        if name := now.table.seats[seat].name:
            text = _("{name}, it’s your turn in Poker Drunkard!").format(name=name)
        return self._tell_outcome(text := f"{text}\n{self._link()}", self._sender.send_text(text))

    async def _tell_outcome(self, text: str, sending: Awaitable[None]) -> None:
        await sending
        if is_copied := self._sender.was_copied(text):
            self._app.notify(_COPIED)
        elif is_copied is False and self.is_active:
            self._show_link()
            self._app.notify(_NOT_COPIED)

    def _link(self) -> str:
        return self._sender.address + self._session.snapshot.table.to_link()

    def advice(self) -> LinkAdvice:
        now = self._session.snapshot
        return LinkAdvice(
            text=words.advice(now),
            can_retry=now.status is Status.UNREACHABLE and not now.needs_update,
            offers_update=now.needs_update,
            is_private=not self._sender.is_public and bool(now.own_seats),
        )

    def invite_box(self) -> InviteBox:
        now = self._session.snapshot
        is_inviting = now.table.free_seats and (now.is_seated or not now.table.players)
        return InviteBox(_("Invite") if is_inviting else _("Send the link"), QrCode(self._link()))

    def scene(self) -> TableLink:
        return TableLink(self._link(), self._sender.scene(), QrCode(self._link()), self.advice())

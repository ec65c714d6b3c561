"""Choosing what a link holds, and sending it."""

from enum import StrEnum, auto
from typing import Protocol, runtime_checkable

from app.features.share.address import sharing_address
from app.features.share.kinds import plain_kinds
from app.features.share.qr import QrDrawer
from app.features.share.scenes import Sharing
from app.features.share.sender import Sender
from app.game.links import GameLink
from app.screens.app import App
from app.screens.playing import PlayingScreen
from app.screens.result import ResultScreen
from app.text.language import _
from app.ui.actions import Intent
from app.ui.components import Panel, Place, handles
from app.ui.scenes import Option


class ShareAction(StrEnum):
    KIND = auto()
    NAMES = auto()


class SharePanel(Panel):
    def __init__(self, app: App, link: GameLink, kind: str = "game") -> None:
        self._address = sharing_address(app.device.address, app.device.public_address)
        kinds = [*plain_kinds(link), *app.additions(Place.SHARE, link)]
        self._kinds = {each.name: each for each in kinds}
        self._kind = self._kinds[kind]
        self._with_names = False
        self._sender = Sender(app.device, self._link)
        self._drawer = QrDrawer(app.device, self._link)
        self.add_ons = self._sender, self._drawer

    @property
    def title(self) -> str:
        return _("Share")

    @handles(ShareAction.KIND)
    def _choose_kind(self, intent: Intent) -> None:
        self._kind = self._kinds[intent.value]

    @handles(ShareAction.NAMES)
    def _toggle_names(self, _intent: Intent) -> None:
        self._with_names = not self._with_names

    def _link(self) -> str:
        link = self._kind.link
        if not self._with_names:
            link = link.with_record(names=("",) * len(link.record.seats), own_name="")
        return self._address.url + link.to_text()

    def scene(self) -> Sharing:
        record = self._kind.link.record
        return Sharing(
            kinds=tuple(
                Option(ShareAction.KIND, name, _(kind.label), kind is self._kind)
                for name, kind in self._kinds.items()
            ),
            explanation=_(self._kind.explanation),
            has_names=any((*record.names, record.own_name)),
            with_names=self._with_names,
            link=self._link(),
            is_private=not self._address.is_public,
            buttons=self._sender.scene(),
            code=self._drawer.scene(),
        )


@runtime_checkable
class LinkedScreen(Protocol):
    """A replay or a puzzle, which stores no game."""

    @property
    def link(self) -> GameLink: ...


def entry_point(app: App) -> SharePanel | None:
    match app.screen:
        case LinkedScreen(link=link):
            return SharePanel(app, link)
        case PlayingScreen(game=game) | ResultScreen(game=game) if game.link:
            return SharePanel(app, game.link)
    return None

"""Choosing what a link holds, and sending it."""

from typing import NamedTuple

from app.game.links import GameLink, LinkKind
from app.screens.app import App
from app.screens.sending import QrCode, SendButtons, Sender
from app.text.language import N_, _
from app.ui.actions import handles
from app.ui.components import Panel
from app.ui.scenes import Option
from engine.rules import ROBOT


class Sharing(NamedTuple):
    kinds: tuple[Option, ...]
    explanation: str
    has_names: bool
    with_names: bool
    link: str
    is_private: bool
    buttons: SendButtons
    code: QrCode


class SharePanel(Panel):
    heading = N_("Share")

    def __init__(self, app: App, link: GameLink, kind: str = "game") -> None:
        kinds = _plain_kinds(link)
        for feature in app.features_for("share"):
            kinds = feature.amend_link_kinds(link, kinds)
        self._kinds = {each.name: each for each in kinds}
        self._kind = self._kinds[kind]
        self._with_names = self._kind.carries_names
        self._sender = Sender(app.device, self._link)
        self.add_ons = (self._sender,)

    @handles("kind")
    def _choose_kind(self, value: str) -> None:
        self._kind = self._kinds[value]

    @handles("names")
    def _toggle_names(self) -> None:
        self._with_names = not self._with_names

    def _link(self) -> str:
        link = self._kind.link
        if not self._with_names:
            link = link.with_record(names=("",) * len(link.record.seats), own_name="")
        return self._sender.address + link.to_text()

    def scene(self) -> Sharing:
        record = self._kind.link.record
        return Sharing(
            kinds=tuple(
                Option(self._choose_kind, name, _(kind.label), kind is self._kind)
                for name, kind in self._kinds.items()
            ),
            explanation=_(self._kind.explanation),
            has_names=any((*record.names, record.own_name)),
            with_names=self._with_names,
            link=self._link(),
            is_private=not self._sender.is_public,
            buttons=self._sender.scene(),
            code=QrCode(self._link()),
        )


def _plain_kinds(link: GameLink) -> list[LinkKind]:
    record = link.record
    game = LinkKind(
        name="game",
        label=N_("The game so far"),
        explanation=N_("A friend sees every move, and can play on."),
        link=link,
    )
    if record.is_finished:
        game = game._replace(
            label=N_("The whole game"), explanation=N_("A friend can watch every move.")
        )
    if ROBOT in record.seats:  # A friend lacks its file, and so can only watch.
        return [
            game._replace(explanation=N_("A friend sees every move, but can’t play the Robot."))
        ]
    cards = LinkKind(
        name="cards",
        label=N_("These same cards"),
        explanation=N_("A friend starts afresh with the same deal."),
        link=GameLink(record.afresh(), hides_hands=link.hides_hands),
    )
    if link.position is None:
        return [game, cards]
    replay = game._replace(explanation=N_("A friend’s replay opens at this card."))
    position = LinkKind(
        name="position",
        label=N_("This position"),
        explanation=N_("A friend plays on from this card, without seeing what followed."),
        link=link.with_record(moves=record.moves[: link.position])._replace(position=None),
    )
    return [replay, position, cards]

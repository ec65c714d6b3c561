"""The lobby, the table's panel, its line beside the felt, and its row on the first screen."""

from typing import NamedTuple

from app.screens.games import GameList, GamePlayer, leading_face
from app.screens.sending import QrCode, SendButtons
from app.ui.actions import Action
from app.ui.scenes import Button, Option


class BotChoice(NamedTuple):
    text: str
    levels: tuple[Button, ...]


class SeatRow(NamedTuple):
    seat: int
    number: int
    avatar: str | None
    name: str
    detail: str
    look: str
    """One of: free, own, here, away, bot."""
    can_rename: bool
    buttons: tuple[Button, ...]


class TermsForm(NamedTuple):
    ways: tuple[Option, ...]
    lengths: tuple[Option, ...]


class Ticks(NamedTuple):
    icon: str
    label: str


class RelayRow(NamedTuple):
    address: str
    status: str
    connection: str


class LinkAdvice(NamedTuple):
    text: str
    can_retry: bool
    offers_update: bool
    is_private: bool


class TableLink(NamedTuple):
    link: str
    buttons: SendButtons
    code: QrCode
    advice: LinkAdvice


class InviteBox(NamedTuple):
    label: str
    code: QrCode


class Welcome(NamedTuple):
    has_guide: bool


class NotifySwitch(NamedTuple):
    is_on: bool


class SitForm(NamedTuple):
    name: str
    avatar: str
    prompt: str
    label: str


class LobbyButton(NamedTuple):
    action: Action
    value: str
    label: str
    look: str


class Lobby(NamedTuple):
    status: str
    connection: str
    headline: str
    hint: str
    title: str
    can_leave: bool
    rules: str
    can_change_rules: bool
    uses_relays: bool
    seats: tuple[SeatRow, ...]
    afterword: InviteBox | Welcome | None
    advice: LinkAdvice | None
    next_step: SitForm | LobbyButton | None


class TableDetails(NamedTuple):
    status: str
    connection: str
    rules: str
    watching: str
    listed_as: str
    notify: NotifySwitch | None
    seats: tuple[SeatRow, ...]
    invitation: TableLink
    relays: tuple[RelayRow, ...]


class TableStatus(NamedTuple):
    status: str
    connection: str
    """One of: good, unsure, bad."""
    watching: str
    delivery: str | None
    ticks: Ticks | None
    can_remind: bool


class TableOptions(NamedTuple):
    name: str
    wins: tuple[GamePlayer, ...]
    games: GameList
    notify: NotifySwitch | None


class TableRow(NamedTuple):
    key: str
    state: str
    """One of: turn, waiting, over."""
    name: str
    players: tuple[GamePlayer, ...]
    status: str
    detail: str
    warning: str
    delivery: str | None
    ticks: Ticks | None
    can_remind: bool

    @property
    def avatar(self) -> str:
        return leading_face(self.players)


class SeatsOffer(NamedTuple):
    key: str = "seats"

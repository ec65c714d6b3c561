"""The lobby, the table's panel, and its line beside the felt."""

from typing import NamedTuple

from app.screens.sending import QrCode, SendButtons
from app.ui.actions import Action
from app.ui.scenes import Button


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


class TableLink(NamedTuple):
    link: str
    advice: str
    can_retry: bool
    offers_update: bool
    is_private: bool
    buttons: SendButtons
    code: QrCode


class SitForm(NamedTuple):
    name: str
    prompt: str
    label: str


class LobbyButton(NamedTuple):
    action: Action
    value: str
    label: str
    look: str


class Lobby(NamedTuple):
    headline: str
    rules: str
    hint: str
    status: str
    connection: str
    seats: tuple[SeatRow, ...]
    invitation: TableLink | None
    next_step: SitForm | LobbyButton | None


class TableDetails(NamedTuple):
    rules: str
    status: str
    connection: str
    can_finish_alone: bool
    seats: tuple[SeatRow, ...]
    invitation: TableLink


class TableStatus(NamedTuple):
    turn: str
    seat: int | None
    is_own_turn: bool
    status: str
    connection: str
    """One of: good, unsure, bad."""

"""A link may go on from an unfinished game of this device's. Only its player can join the two."""

from dataclasses import replace

from app.felt.state import FeltState, Tool
from app.game.links import GameLink
from app.game.local import LocalGame
from app.screens.app import AddOn, App
from app.screens.panels import Confirmation
from app.screens.replay import ReplayScreen
from app.storage.saves import Save
from app.text import notices
from app.text.language import _, ngettext
from app.ui.actions import handles
from app.ui.scenes import Question
from engine import Record


def named_as(app: App, linked: Record, save: Save) -> Record:
    """The link's record under the save's names, unless it is a game of other people.

    A link may leave the names out, and a game for one is the same under any name.
    """
    names = (linked.names, save.record.names)
    are_others = all(map(any, names)) and linked.names != app.people.record_of(save).names
    are_others = are_others and len(linked.people) > 1
    return linked if are_others else replace(linked, names=save.record.names)


def game_behind(app: App, link: GameLink) -> Save | None:
    """The unfinished game that the link has played further, if there is one."""
    behind = (save for save in app.games.unfinished() if _is_behind(app, save, link.record))
    return max(behind, key=lambda save: len(save.record.moves), default=None)


def _is_behind(app: App, save: Save, linked: Record) -> bool:
    is_open_to_links = type(save) is Save and not app.kind(save.kind).is_attempt
    is_further = len(linked.moves) > len(save.record.moves)
    return is_open_to_links and is_further and named_as(app, linked, save).continues(save.record)


def ask_to_carry_on(app: App, own: Save, link: GameLink, spare_key: str = "") -> None:
    """`spare_key` is that of the game which the link has begun. Carrying on makes it needless."""
    more = len(link.record.moves) - len(own.record.moves)
    text = ngettext(
        "This link goes on from your own game, with {n} more card.",
        "This link goes on from your own game, with {n} more cards.",
        more,
    ).format(n=more)
    if link.record.is_finished:
        text += " " + _("If you carry on, its result counts as yours.")
    no = _("Keep both") if spare_key else _("Keep my game")
    question = Question(text, _("Carry on"), no)

    def carry_on() -> None:
        save = app.games.get(own.key)
        if not (save and _is_behind(app, save, link.record)):
            app.notify(notices.CHANGED_ELSEWHERE if save else notices.REMOVED_ELSEWHERE)
            return
        if (spare := app.games.get(spare_key)) and spare.record.moves == link.record.moves:
            app.games.discard(spare_key)
        LocalGame(app, save).carry_on_from(link)
        app.resume(save.key)

    app.stack.open(Confirmation(app, _("Carry on from this link?"), question, carry_on))


class OwnGameWaits(AddOn):
    """In the replay of a finished link, it offers that ending to the player's own game."""

    def __init__(self, app: App, own: Save, screen: ReplayScreen) -> None:
        self._app, self._own, self._screen = app, own, screen

    @handles("carry_on")
    def _ask(self) -> None:
        ask_to_carry_on(self._app, self._own, self._screen.link)

    def amend_felt(self, felt: FeltState) -> None:
        felt.tools += (Tool(self._ask, "#icon-chevron-right", _("Carry on")),)
        if felt.view.is_over:
            felt.epilogue = felt.epilogue or _("Your own game still waits.")

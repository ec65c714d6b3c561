"""A link may go on from an unfinished game of this device's. Only its player can join the two."""

from dataclasses import replace

from app.felt.felt import Tool
from app.game.legs import is_in_bout
from app.game.links import GameLink
from app.game.local import LocalGame
from app.screens.add_ons import FeltAddOn, Replaying
from app.screens.app import App
from app.screens.panels import Confirmation
from app.storage.saves import Save
from app.text import notices
from app.text.language import _, deferred, ngettext
from app.ui.actions import Intent, handles
from app.ui.scenes import Question
from engine import Record


def named_as(linked: Record, ours: Record) -> Record:
    """A link may leave the names out, and a game for one is the same under any name."""
    keeps_names = any(linked.names) and len(linked.people) > 1
    return linked if keeps_names else replace(linked, names=ours.names)


def game_behind(app: App, link: GameLink) -> Save | None:
    """The unfinished game that the link has played further, if there is one."""
    behind = (save for save in app.saved_games.unfinished() if _is_behind(save, link.record))
    return max(behind, key=lambda save: len(save.record.moves), default=None)


def _is_behind(save: Save, linked: Record) -> bool:
    """A daily deal, a challenge and a bout are one person's attempt, which nobody else can play."""
    if type(save) is not Save or save.origin not in ("new", "link") or is_in_bout(save):
        return False
    ours = save.record
    is_further = len(linked.moves) > len(ours.moves)
    return is_further and named_as(linked, ours).continues(named_as(ours, linked))


def ask_to_carry_on(app: App, own: Save, link: GameLink, spare_id: str = "") -> None:
    """`spare_id` is that of the game which the link has begun. Carrying on makes it needless."""
    more = len(link.record.moves) - len(own.record.moves)

    def question() -> Question:
        text = ngettext(
            "This link goes on from your own game, with {n} more card.",
            "This link goes on from your own game, with {n} more cards.",
            more,
        ).format(n=more)
        if link.record.is_finished:
            text += " " + _("If you carry on, its result counts as yours.")
        no = _("Keep both") if spare_id else _("Keep my game")
        return Question(text, _("Carry on"), no)

    def carry_on() -> None:
        save = app.saved_games.load(own.id)
        if not (save and _is_behind(save, link.record)):
            app.notify(notices.CHANGED_ELSEWHERE if save else notices.REMOVED_ELSEWHERE)
            return
        spare = app.saved_games.read(spare_id)
        if isinstance(spare, Save) and spare.record.moves == link.record.moves:
            app.saved_games.discard(spare_id)
        LocalGame(app, save).carry_on_from(link)
        app.resume(save.id)

    app.stack.open(Confirmation(app, deferred("Carry on from this link?"), question, carry_on))


class OwnGameWaits(FeltAddOn):
    """In the replay of a finished link, it offers that ending to the player's own game."""

    def __init__(self, app: App, own: Save, screen: Replaying) -> None:
        self._app, self._own, self._screen = app, own, screen

    @handles("carry_on")
    def _ask(self, _intent: Intent) -> None:
        ask_to_carry_on(self._app, self._own, self._screen.link)

    def tools(self) -> tuple[Tool, ...]:
        return (Tool(self._ask, "#icon-forward", _("Carry on")),)

    def epilogue(self) -> str:
        return _("Your own game still waits.") if self._screen.view.is_over else ""

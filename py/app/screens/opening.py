"""Opening a link to a game, which this device may have played before."""

from dataclasses import replace

from app.game.links import GameLink
from app.game.local import LocalGame
from app.game.players import counts_once, seated_twice
from app.screens.add_ons import Fit, ResultAddOn
from app.screens.app import App
from app.storage.saves import Save
from app.storage.seeds import make_cache, may_be_archived
from app.text.language import _
from app.ui.actions import Intent, handles
from app.ui.components import Screen
from app.ui.scenes import Button
from engine import Record


def open_game(app: App, link: GameLink) -> None:
    """A link never makes a second game of one that is here."""
    unfinished, record = app.saved_games.unfinished(), link.record
    if begun := [save for save in unfinished if _has_passed(save, record)]:
        app.resume(begun[0].id)
    elif sent := [save for save in unfinished if _has_come_back(save, link)]:
        _move_on(app, max(sent, key=lambda save: len(save.record.moves)), link)
    elif record.is_finished:
        from app.screens.replay import ReplayScreen

        app.stack.show(ReplayScreen(app, link))
    elif record.people and _may_have_finished(app, record.seed):
        app.stack.show(LookingUp(app, link))
    else:
        _begin(app, link)


def _may_have_finished(app: App, seed: str) -> bool:
    stored = map(app.saved_games.read, filter(app.saved_games.is_finished, app.saved_games.ids()))
    if any(isinstance(save, Save) and save.record.seed == seed for save in stored):
        return True
    return not app.settings.is_newcomer and may_be_archived(app.device.store, seed)


def _begin(app: App, link: GameLink) -> None:
    record = link.record
    app.play(LocalGame.from_save(app, app.save_from(link)))
    if name := seated_twice(app.people, [record.names[seat] for seat in record.people]):
        app.notify(counts_once(name))


class LookingUp(Screen):
    """The page looks as if it were still loading while the finished games are searched."""

    state = "loading"
    stays_active = True

    def __init__(self, app: App, link: GameLink) -> None:
        self._app, self._link = app, link

    @property
    def fragment(self) -> str:
        return self._link.to_text()

    async def run(self) -> None:
        app, record = self._app, self._link.record
        collection = await app.library.read(quietly=True)
        if collection.is_whole:
            make_cache(app.device.store, (game.save for game in collection.games))
        saves = (game.save for game in collection.games if game.save.record.seed == record.seed)
        played = [save for save in saves if _has_passed(save, record) and save.scores()]
        with app.stack.behind():  # The rules may be open.
            if endings := [save for save in played if save.record.is_finished]:
                _show_result(app, max(endings, key=lambda save: save.started), self._link)
            else:
                _begin(app, self._link)

    def scene(self) -> None:
        return None


class PlayedBefore(ResultAddOn):
    """Its player has seen the cards, so another game with them is assisted."""

    def __init__(self, app: App, link: GameLink) -> None:
        self._app, self._link = app, link

    @property
    def fragment(self) -> str:
        return self._link.to_text()

    @handles("play_again")
    def _play_again(self, _intent: Intent) -> None:
        app = self._app
        app.play(LocalGame.from_save(app, app.save_from(self._link._replace(assisted=True))))

    def notes(self) -> list[str]:
        return [_("You have finished this game. Played again, it counts as assisted.")]

    def buttons(self) -> dict[Button, Fit]:
        return {Button(self._play_again, _("Play again")): Fit.AWAITED}


def _show_result(app: App, save: Save, link: GameLink) -> None:
    """A result on screen is in the store, though its game may be in the archive too."""
    from app.screens.result import ResultScreen

    while (stored := app.saved_games.read(save.id)) and not _is_copy(stored, save):
        save = save.forked()
    app.saved_games.overwrite(save.id, save.to_text())
    app.stack.show(ResultScreen(app, LocalGame(app, save), PlayedBefore(app, link)))


def _is_copy(stored: object, save: Save) -> bool:
    return isinstance(stored, Save) and save.continues(stored)


def _move_on(app: App, save: Save, link: GameLink) -> None:
    record = _named_as(link.record, save.record)
    moved = save.replace(
        record=record,
        assisted=save.assisted or link.assisted,
        awaits_first_card=False,
        ended=app.device.now() if record.is_finished else None,
    )
    app.saved_games.overwrite(save.id, moved.to_text())
    app.resume(save.id)


def _has_passed(save: Save, linked: Record) -> bool:
    """Whether the game was played from this link's position, or through it."""
    is_same = save.record.continues(_named_as(linked, save.record))
    return is_same and save.began_at <= len(linked.moves) and type(save) is Save


def _has_come_back(save: Save, link: GameLink) -> bool:
    """Whether the link is this game, played further on another device.

    A daily deal and a challenge are one person's attempt. And a finished game may be a friend's,
    with the same cards, so it is this one only if most of it was known here, and any help too.
    """
    ours, linked = save.record, link.record
    if type(save) is not Save or save.origin not in ("new", "link"):
        return False
    if not _named_as(linked, ours).continues(_named_as(ours, linked)):
        return False
    is_known = 2 * len(ours.moves) > len(linked.moves) and link.assisted >= save.assisted
    return not linked.is_finished or (is_known and link.position is None)


def _named_as(linked: Record, ours: Record) -> Record:
    """A link may leave the names out."""
    return linked if any(linked.names) else replace(linked, names=ours.names)

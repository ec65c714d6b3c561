"""Opening a link to a game, which this device may have played before."""

from functools import partial

from app.game.links import GameLink
from app.game.local import LocalGame
from app.game.players import counts_once, seated_twice
from app.screens.add_ons import Fit, ResultAddOn
from app.screens.app import App
from app.screens.carrying_on import OwnGameWaits, ask_to_carry_on, game_behind, named_as
from app.storage.saves import Save
from app.text.language import _
from app.ui.actions import Intent, handles
from app.ui.components import Screen
from app.ui.scenes import Button
from engine import Record


def open_game(app: App, link: GameLink) -> None:
    """A link never makes a second game of one that is here, and changes none without asking."""
    record = link.record
    if begun := [save for save in app.saved_games.unfinished() if _has_passed(save, record)]:
        app.resume(begun[0].id)
        if begun[0].began_at == len(begun[0].record.moves):
            _offer_to_carry_on(app, link, begun[0].id)
    elif record.is_finished:
        _replay(app, link)
    elif record.people and _may_have_finished(app, record.seed):
        app.stack.show(LookingUp(app, link))
    else:
        _begin(app, link)


def _may_have_finished(app: App, seed: str) -> bool:
    games = app.saved_games
    if any(save.record.seed == seed and save.record.is_finished for save in games.readable()):
        return True
    return not app.settings.is_newcomer and games.played.may_be_archived(seed)


def _begin(app: App, link: GameLink) -> None:
    app.play(game := LocalGame.from_save(app, app.save_from(link)))
    if name := seated_twice(app.people, [game.save.names[seat] for seat in game.held_seats]):
        app.notify(counts_once(name))
    _offer_to_carry_on(app, link, game.key)


def _offer_to_carry_on(app: App, link: GameLink, spare_id: str) -> None:
    if own := game_behind(app, link):
        ask_to_carry_on(app, own, link, spare_id)


def _replay(app: App, link: GameLink) -> None:
    from app.screens.replay import ReplayScreen

    own = game_behind(app, link)
    more = [partial(OwnGameWaits, app, own)] if own else []
    app.stack.show(ReplayScreen(app, link, *more))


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
        saves = (game.save for game in collection.games if game.save.record.seed == record.seed)
        finished = [save for save in saves if save.record.is_finished and save.scores()]
        endings = [
            each for each in finished if _has_passed(each, record) or _is_rival(each, record)
        ]
        with app.stack.behind():  # The rules may be open.
            if endings:
                _show_result(app, max(endings, key=lambda save: save.started), self._link)
            else:
                _begin(app, self._link)

    def scene(self) -> None:
        return None


class PlayedBefore(ResultAddOn):
    """Its player has seen the cards, so another game with them is practice."""

    def __init__(self, app: App, link: GameLink) -> None:
        self._app, self._link = app, link

    @property
    def fragment(self) -> str:
        return self._link.to_text()

    @handles("play_again")
    def _play_again(self, _intent: Intent) -> None:
        app = self._app
        app.play(LocalGame.from_save(app, app.save_from(self._link)))

    def notes(self) -> list[str]:
        return [_("You have finished this game. Played again, it is only practice.")]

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


def _has_passed(save: Save, linked: Record) -> bool:
    """Whether the game was played from this link's position, or through it."""
    is_same = save.record.continues(named_as(linked, save.record))
    return is_same and save.began_at <= len(linked.moves) and type(save) is Save


def _is_rival(save: Save, linked: Record) -> bool:
    """Whether the link is a challenge to beat this very game."""
    is_same = (save.record.settings(), save.record.moves) == (linked.settings(), linked.rival)
    return is_same and type(save) is Save

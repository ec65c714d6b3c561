"""Opening a link to a game, which this device may have played before."""

from functools import partial

from app.felt.result import Result
from app.game.links import GameLink
from app.game.local import LocalGame
from app.game.players import COUNTS_ONCE, game_from_link, seats_someone_twice
from app.screens.app import AddOn, App
from app.screens.carrying_on import OwnGameWaits, ask_to_carry_on, game_behind, named_as
from app.screens.replay import ReplayScreen
from app.screens.result import ResultScreen
from app.storage.saves import Save, cards_key
from app.text.language import _
from app.ui.actions import handles
from app.ui.components import Component, Screen
from app.ui.scenes import Button, Fit
from engine import Record


def open_game(app: App, link: GameLink, kind: str = "link") -> None:
    """A link never makes a second game of one that is here, and changes none without asking."""
    record = link.record
    app.storage.look_again()
    if begun := [save for save in app.games.unfinished() if _has_passed(app, save, record)]:
        app.resume(begun[0].key)
        if begun[0].began_at == len(begun[0].record.moves):
            _offer_to_carry_on(app, link, begun[0].key)
    elif record.is_finished:
        _show_replay(app, link)
    elif record.people and not app.settings.is_newcomer:
        app.stack.show(LoadingScreen(link.to_text(), LookingUp(app, link, kind)))
    else:
        _show_or_begin(app, link, kind)


def _show_replay(app: App, link: GameLink) -> None:
    """After a reload it lies over the result from which it was opened, so that Back finds that."""
    if not app.stack.layers and app.current.is_own:
        app.resume(app.current.key)
        result, seed = app.stack.bottom, link.record.seed
        if isinstance(result, ResultScreen) and result.link and result.link.record.seed == seed:
            app.replay(link, result.view.you)
            return
    own = game_behind(app, link)
    app.stack.show(ReplayScreen(app, link, *([partial(OwnGameWaits, app, own)] if own else [])))


def _show_or_begin(app: App, link: GameLink, kind: str) -> None:
    record = link.record
    for save in app.games.with_cards(cards_key(record)):
        is_same = _has_passed(app, save, record) or _is_rival(save, record)
        if record.people and is_same and save.is_finished and save.tally:
            app.stack.show(ResultScreen(app, LocalGame(app, save), PlayedBefore(app, link, kind)))
            return
    app.play(game := LocalGame(app, game_from_link(app, kind, link)))
    names = [app.people.with_id(each).name for each in game.save.players]
    seats_someone_twice(app, names, COUNTS_ONCE)
    _offer_to_carry_on(app, link, game.key)


def _offer_to_carry_on(app: App, link: GameLink, spare_key: str) -> None:
    if own := game_behind(app, link):
        ask_to_carry_on(app, own, link, spare_key)


class LoadingScreen(Screen):
    """The page looks as if it were still loading while an add-on reads the games of a link."""

    state, static_view, fragment = "loading", "home", ""

    def __init__(self, link: str, add_on: Component) -> None:
        self.fragment, self.add_ons = link, (add_on,)


class LookingUp(Component):
    stays_active = True

    def __init__(self, app: App, link: GameLink, kind: str) -> None:
        self._app, self._link, self._kind = app, link, kind

    async def run(self) -> None:
        await self._app.games.load(cards_key(self._link.record))
        with self._app.stack.behind():  # The rules may be open.
            _show_or_begin(self._app, self._link, self._kind)


class PlayedBefore(AddOn):
    """Its player has seen the cards, so another game with them is practice."""

    def __init__(self, app: App, link: GameLink, kind: str) -> None:
        self._app, self._link, self._kind = app, link, kind

    @property
    def fragment(self) -> str:
        return self._link.to_text()

    @handles("play_again")
    def _play_again(self) -> None:
        self._app.play(LocalGame(self._app, game_from_link(self._app, self._kind, self._link)))

    def amend_result(self, result: Result) -> Result:
        note = _("You have finished this game. Played again, it is only practice.")
        button = Button(self._play_again, _("Play again"), fit=Fit.AWAITED)
        return result.with_notes(note).with_buttons(button)


def _has_passed(app: App, save: Save, linked: Record) -> bool:
    """Whether the game was played from this link's position, or through it."""
    is_same = type(save) is Save and save.record.continues(named_as(app, linked, save))
    return is_same and save.began_at <= len(linked.moves)


def _is_rival(save: Save, linked: Record) -> bool:
    """Whether the link is a challenge to beat this very game."""
    is_same = (save.record.settings(), save.record.moves) == (linked.settings(), linked.rival)
    return is_same and type(save) is Save

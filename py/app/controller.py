"""The middle of the game: it routes each action, and draws the page.

Here and in the screens, what the first card does not need is imported where it is first used.
"""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING

from app.device import Device, StorageError
from app.game.links import GameLink
from app.game.local import LocalGame
from app.game.players import for_people_here
from app.game.protocol import Game
from app.link_router import LinkRouter
from app.screens.app import App, Feature
from app.screens.home import HomeScreen, checked_form
from app.screens.opening import open_game
from app.screens.page import page_of
from app.screens.panels import Reference
from app.screens.playing import PlayingScreen
from app.slices import in_slices
from app.storage.games import SavedGames
from app.storage.people import People
from app.storage.saves import Save
from app.storage.settings import Settings
from app.text import notices
from app.text.language import Message, _, translator
from app.ui.actions import PAGE_EVENTS, Intent, handles
from app.ui.components import Component, Tasks
from app.ui.guard import Guard
from app.ui.scenes import Alert, Button, Page
from app.ui.stack import Stack
from engine.work import each_of

if TYPE_CHECKING:
    from app.storage.library import Library
    from app.storage.scored_games import ScoredGame

TOLD = "told:"

_PASSIVE_ACTIONS = ("point", "redraw", "reconnect", "close", "lay", "skip", "escape")
"""A notice outlasts these. Any other action dismisses it."""


class Controller(Component):
    def __init__(self, device: Device, features: Sequence[Callable[[App], Feature]]) -> None:
        self.device = device
        self.features: Sequence[Feature] = [make(self) for make in features]
        added = {name: each for f in self.features for name, each in f.settings.items()}
        self.settings = Settings(device.store, added)
        self.saved_games = SavedGames(device, self.notify, [f.read_save for f in self.features])
        self.people = People(device, self.notify)
        self._all_tasks = Tasks(self.refresh, self._report)
        self.stack = Stack(self._all_tasks)
        self.guard = Guard(lambda press: any(c.welcomes(press) for c in self.stack.active))
        self._links = LinkRouter(self)
        self._notice: Message | None = None
        self._last_page = Page()
        self._is_stale = False
        self._archiving = asyncio.Lock()

    def handle(self, intent: Intent) -> None:
        if intent.action not in _PASSIVE_ACTIONS:
            self._notice = None
        self._is_stale = True
        try:
            self._route(intent)
        except Exception as error:
            self._report(error)
        self._draw(was_asked=True)

    def _route(self, intent: Intent) -> None:
        """An action goes to the first component that handles it, and a page's event to all."""
        action = intent.action
        handling = [each for each in self.components(action) if action in each.handlers]
        for component in handling if action in PAGE_EVENTS else handling[:1]:
            if work := component.handlers[action](component, intent):
                self._all_tasks.finish(work)
        if not handling and action not in PAGE_EVENTS:
            self.device.warn(f"Nothing handles '{action}' in state '{self._last_page.state}'")

    def components(self, action: str = "") -> list[Component]:
        """All that can handle an action now. Back from a panel never reaches the screen."""
        stack = self.stack
        on_show = [*stack.active, *stack.screen.with_add_ons()] if stack.layers else []
        if on_show and stack.panel and action == "back":
            on_show = [stack.panel]
        return list(dict.fromkeys([*on_show, self, self._links, *self.features]))

    # The App protocol

    @cached_property
    def library(self) -> "Library":
        from app.storage.library import Library

        return Library(self.device, self.saved_games, self.notify, self.scored_games)

    async def scored_games(self) -> tuple["ScoredGame", ...]:
        games = [game for feature in self.features for game in await feature.scored_games()]
        return tuple(sorted(games, key=lambda game: (game.started, game.id), reverse=True))

    def play(self, game: Game) -> None:
        view = game.view()
        if view.is_over:
            self.settings.note_finished_game()
        if view.board.is_over:
            from app.screens.result import ResultScreen

            self.stack.show(ResultScreen(self, game))
        else:
            self.stack.show(PlayingScreen(self, game))
        self._all_tasks.start(self._archive_finished)

    def resume(self, save_id: str) -> None:
        if any(feature.reopen(save_id) for feature in self.features):
            return
        if not (save := self.saved_games.load(save_id)):
            self.go_home()
        elif not any(feature.resume(save) for feature in self.features):
            self.play(LocalGame.resumed(self, save))

    def open_link(self, link: GameLink) -> None:
        open_game(self, link)

    def go_home(self, fragment: str = "") -> None:
        self.saved_games.current.leave()
        self.stack.show(HomeScreen(self, fragment))
        self._all_tasks.start(self._archive_finished)

    def link_to(self, save: Save) -> GameLink:
        link = GameLink.of(save)
        for feature in self.features:
            link = feature.amend_link(link, save)
        return link

    def save_from(self, link: GameLink) -> Save:
        save = Save.new(link.record, self.device.now(), "link").replace(assisted=link.assisted)
        save = save.replace(open_hands=False) if link.hides_hands else save
        for feature in self.features:
            save = feature.amend_save(save, link)
        return for_people_here(self, save)

    def notify(self, message: Message | None) -> None:
        self._notice = message

    def notify_once(self, name: str, message: Message) -> None:
        if self._notice is None and not self.device.store.get(TOLD + name):
            self._notice = message
            with suppress(StorageError):
                self.device.store.set(TOLD + name, "yes")

    def play_sound(self, sound: str) -> None:
        if self.settings.is_on("sound"):
            self.device.play_sound(sound)

    def refresh(self) -> None:
        if not self._is_stale:
            self._is_stale = True
            asyncio.get_running_loop().call_soon(self._draw_if_stale)

    async def _archive_finished(self) -> None:
        """A game that a reload would show stays in the store, unless the store has refused it."""
        games = self.saved_games
        async with self._archiving:
            await in_slices(self.device, each_of(games.is_finished, games.ids()))
            on_show = {games.current.id, games.current.last_played} - games.unsaved.keys()
            if ids := sorted(filter(games.is_finished, games.ids() - on_show)):
                from app.storage.archive import move_to_archive

                await move_to_archive(self.device, games, ids)

    # Actions that mean the same on every screen

    @handles("start")
    def _start_game(self, intent: Intent) -> None:
        if not (record := checked_form(self, intent.form)):
            return
        # The form has two switches for open hands, since their defaults differ, and shows one.
        switch = "open_two" if len(record.seats) == 2 else "open_many"
        self.play(LocalGame.begin(self, record, open_hands=switch in intent.form))

    @handles("menu")
    def _open_menu(self, _intent: Intent) -> None:
        from app.screens.menu import MenuPanel

        self.stack.open(MenuPanel(self))

    @handles("rules")
    def _open_rules(self, _intent: Intent) -> None:
        """The rules are static HTML in a dialog of their own, so their panel is empty."""
        self.stack.open(Reference(str, lambda: None))

    @handles("unfinished")
    def _list_unfinished(self, _intent: Intent) -> None:
        from app.screens.games import UnfinishedPanel

        self.stack.open(UnfinishedPanel(self))

    @handles("transfer")
    def _export_or_import(self, _intent: Intent) -> None:
        from app.screens.transfer import TransferPanel

        self.stack.open(TransferPanel(self))

    @handles("offer_link")
    def _offer_link(self, _intent: Intent) -> None:
        from app.screens.own_browser import OwnBrowserPanel

        self.stack.open(OwnBrowserPanel(self.device))

    @handles("back")
    def _go_back(self, _intent: Intent) -> None:
        if len(self.stack.layers) > 1:
            self.stack.back()
        elif not isinstance(self.stack.screen, HomeScreen):
            self.go_home()

    @handles("close")
    def _close_panels(self, _intent: Intent) -> None:
        if self.stack.panel:
            self._notice = None
            self.stack.close_panels()

    @handles("leave")
    def _leave(self, _intent: Intent) -> None:
        self.go_home()

    @handles("sort")
    def _sort_hand(self, _intent: Intent) -> None:
        self.settings.toggle("sort")

    @handles("update")
    def _apply_update(self, _intent: Intent) -> None:
        self.device.releases.apply()

    @handles("dismiss")
    def _dismiss_notice(self, _intent: Intent) -> None:
        self._notice = None

    # Drawing

    def _draw_if_stale(self) -> None:
        if self._is_stale:
            self._draw()

    def _draw(self, was_asked: bool = False) -> None:
        """What can't be drawn gives way to what lies below it, and at last to the set-up form."""
        self._is_stale, stack, clock = False, self.stack, self.device.clock
        try:
            translator.speak(self.device.language)
            page = page_of(self, self._alert(), self._links.address_fragment(), self._last_page)
            self._last_page = page
            self.device.draw(page)
            parts = [*stack.screen.with_add_ons(), *stack.active, *self.features]
            offered = {action for each in parts for action in each.handlers}
            self.guard.note_page(page, offered, clock(), was_asked)
        except Exception as error:
            self._report(error)
            if len(stack.layers) > 1:
                stack.back()
                self._draw()
            elif stack.layers and isinstance(stack.screen, HomeScreen):
                self.device.draw(Page(notice=notices.UNEXPECTED()))
            else:
                stack.show(HomeScreen(self))
                self._draw()

    def _alert(self) -> Alert:
        if self._notice is notices.NEEDS_UPDATE:
            return Alert(self._notice(), Button(self._apply_update, _("Update")))
        if self._notice is notices.IN_MESSENGER:
            return Alert(self._notice(), Button(self._offer_link, _("Get the link")))
        return Alert(self._notice() if self._notice else "")

    def _report(self, error: Exception) -> None:
        self.device.log(error)
        self.notify(notices.UNEXPECTED)

"""The middle of the game: it routes each action, and draws the page."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from app.device import Device
from app.feature_list import Features, Listing
from app.game.links import GameLink
from app.game.protocol import Game
from app.link_router import LinkRouter
from app.screens.app import Feature, Kind
from app.screens.games import GameRows
from app.screens.home import HomeScreen
from app.screens.menu import LinkForm, MenuPanel
from app.screens.page import page_of
from app.screens.panels import Reference
from app.screens.playing import PlayingScreen
from app.screens.replay import ReplayScreen
from app.screens.result import ResultScreen
from app.screens.sending import OwnBrowser, Sender
from app.screens.setup import start_game
from app.screens.transfer import TransferPanel
from app.storage import migrations
from app.storage.current import CurrentGame
from app.storage.documents import Documents, Foreign
from app.storage.games import Games
from app.storage.people import People
from app.storage.settings import Settings
from app.storage.texts import DOCUMENT, Storage
from app.text import notices
from app.text.language import Message, _, deferred, translator
from app.ui.actions import PAGE_EVENTS, Form, Intent, handles
from app.ui.components import Component, Tasks
from app.ui.guard import Guard
from app.ui.scenes import Alert, Button, Page
from app.ui.stack import Stack

_PASSIVE_ACTIONS = ("point", "redraw", "reconnect", "close", "lay", "skip", "escape")
"""A notice outlasts these. Any other action dismisses it."""


class Controller(Component):
    def __init__(self, device: Device, listings: Sequence[Listing]) -> None:
        self.device = device
        self._notice: Message | None = None
        self._offer: tuple[Message, str, Callable[[], object]] = str, "", str
        """The last notice that came with a button, the button's label, and what it does."""
        self._last_page = Page()
        self._is_stale = self._has_news = False
        self._all_tasks = Tasks(self.refresh, self._report)
        self.stack = Stack(self._all_tasks)
        self.guard = Guard(lambda press: any(c.welcomes(press) for c in self.stack.active))
        self.features = Features(self, listings)
        self.storage = Storage(device, self.notify, self._note_news)
        added = {name: each for listing in listings for name, each in listing.settings.items()}
        self.settings, self.people = Settings(self.storage, added), People(self.storage)
        self.games: Games = Games(
            self.storage,
            lambda kind: self.kind(kind).save_class,
            lambda names: migrations.move_archive(self.games, self.collection, names),
        )
        self._collections: dict[str, Documents[Any]] = {"games": self.games, "people": self.people}
        migrations.move_store(self.storage, self.collection)
        self.current, self._links = CurrentGame(self.storage), LinkRouter(self, self.features)

    def handle(self, intent: Intent) -> None:
        if intent.action not in _PASSIVE_ACTIONS:
            self._notice = None
        self._is_stale = True
        try:
            self._route(intent)
            if intent.is_finger_on_card and self.settings.pace and self._draw_cards_first():
                return
        except Exception as error:
            self._report(error)
        self._draw(was_asked=True)

    def _route(self, intent: Intent) -> None:
        """An action goes to the first component that handles it, and a page's event to all."""
        action = intent.action
        handling = [each for each in self.components(action) if action in each.handlers]
        for component in handling if action in PAGE_EVENTS else handling[:1]:
            if work := intent.pass_to(getattr(component, component.handlers[action])):
                self._all_tasks.finish(work)
        if not handling and action not in PAGE_EVENTS:
            self.device.warn(f"Nothing handles '{action}' in state '{self._last_page.state}'")

    def components(self, action: str = "") -> list[Component]:
        """All that can handle an action now. Back from a panel never reaches the screen."""
        stack, feature = self.stack, action.partition(".")[0]
        on_show: list[Component] = []
        for layer in filter(None, (stack.panel, stack.screen)) if stack.layers else ():
            on_show += [*layer.with_add_ons()[1:], layer, *stack.active]
        if on_show and stack.panel and action == "back":
            on_show = [stack.panel]
        self.features.where(lambda listing: listing.name == feature)
        return list(dict.fromkeys([*on_show, self, self._links, *self.features.loaded.values()]))

    # The App protocol

    def play(self, game: Game) -> None:
        screen = ResultScreen if game.view().board.is_over else PlayingScreen
        self.stack.show(screen(self, game))
        self._all_tasks.start(self._tidy)

    def replay(self, link: GameLink, you: int | None) -> None:
        self.stack.open(ReplayScreen(self, link, running=link.position == 0, you=you))

    def resume(self, key: str) -> None:
        feature, _colon, document = key.rpartition(":")
        if features := self.features.where(lambda listing: listing.name == feature):
            features[0].reopen(document)
        elif (save := self.games.get(key)) and save.tally:
            self.games.keep_in_store(key)
            self.kind(save.kind).resume(save)
        else:
            self.go_home()
            self.notify(notices.DAMAGED_DATA if save else self._notice)

    def go_home(self, fragment: str = "") -> None:
        self.current.leave()
        self.stack.show(HomeScreen(self, fragment))
        self._all_tasks.start(self._tidy)

    def kind(self, name: str) -> Kind:
        return self.features.kind(name)

    def collection(self, name: str) -> Documents[Any]:
        if name not in self._collections:
            own = [feature.documents for feature in self.features.where(lambda f: f.name == name)]
            self._collections[name] = (own and own[0]) or Documents(self.storage, name, Foreign)
        return self._collections[name]

    def features_for(self, place: str, kind: str = "") -> list[Feature]:
        return self.features.where(lambda f: place in f.places.split() or f.kind == kind != "")

    def notify(self, message: Message | None) -> None:
        self._notice = message

    def offer(self, message: Message, label: str, action: Callable[[], object]) -> None:
        self._notice, self._offer = message, (message, label, action)

    def play_sound(self, sound: str, after: float = 0) -> None:
        if self.settings.is_on("sound"):
            self.device.play_sound(sound, after)

    def refresh(self) -> None:
        if not self._is_stale:
            self._is_stale = True
            asyncio.get_running_loop().call_soon(self._draw_if_stale)

    # Following the store

    @handles("redraw")
    def _look_again(self) -> Awaitable[None] | None:
        """The page has been shown, the language has changed, or another tab has stored something.

        That tab may be an old release's, or may have finished and archived the game on show.
        """
        self.storage.look_again()
        migrations.move_store(self.storage, self.collection)
        self._note_news()
        key = self.current.key
        return self.games.load(key) if key and ":" not in key and not self.games.get(key) else None

    def _note_news(self) -> None:
        if not self._has_news and any(each.watches_store for each in self.stack.active):
            self._has_news = True
            asyncio.get_running_loop().call_soon(self._tell_watchers)

    def _tell_watchers(self) -> None:
        self._has_news = False
        for component in self.stack.active:
            if component.watches_store:
                component.start(component.run)

    async def _start_services(self) -> None:
        """The page is painted first, since importing a feature takes a while."""
        await self.device.sleep(0)
        for feature in self.features.where(self._is_service_due):
            self.stack.keep_active(feature)

    def _is_service_due(self, listing: Listing) -> bool:
        if not listing.is_service or self.features.loaded.get(listing.name) in self.stack.kept:
            return False
        return bool(self.storage.keys(f"{DOCUMENT}{listing.name}:"))

    async def _tidy(self) -> None:
        await self.games.tidy(lambda key: key in (self.current.key, self.current.last_played))

    # Actions that mean the same on every screen

    @handles("start")
    def _start_game(self, form: Form) -> None:
        start_game(self, form)

    @handles("open_game")
    def _open_game(self, value: str) -> None:
        if (save := self.games.get(value)) and save.is_finished and save.tally:
            self.kind(save.kind).look_back(save)
        else:
            self.resume(value)

    @handles("delete")
    def _delete_game(self, value: str) -> None:
        if save := self.games.get(value):
            self.kind(save.kind).delete(save)

    @handles("accept")
    def _accept_offer(self) -> None:
        (_notice, _label, action), self._offer = self._offer, (str, "", str)
        action()

    @handles("menu")
    def _open_menu(self) -> None:
        self.stack.open(MenuPanel(self))

    @handles("rules")
    def _open_rules(self) -> None:
        """The rules are static HTML in a dialog of their own, so their panel is empty."""
        self.stack.open(Reference(str, lambda: None))

    @handles("games")
    def _list_games(self) -> None:
        rows = GameRows(self, deferred("No game has been played here yet."))
        self.stack.open(Reference(deferred("Your games"), rows.scene, rows))

    @handles("transfer")
    def _export_or_import(self) -> None:
        self.stack.open(TransferPanel(self))

    @handles("paste")
    def _ask_for_link(self) -> None:
        self.stack.open(Reference(deferred("Open a link"), LinkForm))

    @handles("offer_link")
    def _offer_link(self) -> None:
        """This is the way out of a messenger's browser."""
        link, title = self.device.address, deferred("Open in your browser")
        sender = Sender(self.device, lambda: link)
        self.stack.open(Reference(title, lambda: OwnBrowser(link, sender.scene()), sender))

    @handles("back")
    def _go_back(self) -> None:
        if len(self.stack.layers) > 1:
            self.stack.back()
        elif not isinstance(self.stack.screen, HomeScreen):
            self.go_home()

    @handles("close")
    def _close_panels(self) -> None:
        if self.stack.panel:
            self._notice = None
            self.stack.close_panels()

    @handles("leave")
    def _leave(self) -> None:
        self.go_home()

    @handles("sort")
    def _sort_hand(self) -> None:
        self.settings.toggle("sort")

    @handles("update")
    def _apply_update(self) -> None:
        self.device.releases.apply()

    @handles("dismiss")
    def _dismiss_notice(self) -> None:
        self._notice = None

    # Drawing

    def _draw_if_stale(self) -> None:
        if self._is_stale:
            self._draw()

    def _draw_cards_first(self) -> bool:
        """A finger is answered by its card at once, and by the rest of the page a frame later."""
        screen, last = self.stack.screen, self._last_page
        is_same_page = (self.stack.layers[screen], screen.state) == (last.screen_layer, last.state)
        if not (is_same_page and last.screen and (scene := screen.with_cards_moved(last.screen))):
            return False
        self._last_page = last._replace(screen=scene)
        self.device.draw_cards(self._last_page, then=lambda: self._draw(was_asked=True))
        self.guard.note_answer(self.device.clock())
        return True

    def _draw(self, was_asked: bool = False) -> None:
        """What can't be drawn gives way to what lies below it, and at last to the first screen."""
        self._is_stale, stack, clock = False, self.stack, self.device.clock
        try:
            translator.speak(self.device.language)
            page = page_of(self, self._alert(), self._links.address_fragment(), self._last_page)
            self._last_page = page
            self.device.draw(page)
            parts = [*stack.screen.with_add_ons(), *stack.active, *self.features.loaded.values()]
            offered = {action for each in parts for action in each.handlers}
            self.guard.note_page(page, offered, clock(), was_asked)
            if any(map(self._is_service_due, self.features.listings)):
                self._all_tasks.start(self._start_services)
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
        """A notice that has no words any more has stopped being true, and is gone for good."""
        if not (self._notice and (text := self._notice())):
            self._notice = None
            return Alert("")
        buttons = {
            notices.NEEDS_UPDATE: Button(self._apply_update, _("Update")),
            notices.IN_MESSENGER: Button(self._offer_link, _("Get the link")),
            notices.NOT_EXPORTED: Button(self._export_or_import, _("Export")),
            self._offer[0]: Button(self._accept_offer, _(self._offer[1])),
        }
        return Alert(text, buttons.get(self._notice))

    def _report(self, error: Exception) -> None:
        self.device.log(error)
        self.notify(notices.UNEXPECTED)

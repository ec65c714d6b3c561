"""Opening the page or a link, and what the address bar holds afterwards."""

from contextlib import suppress
from functools import partial

from app.decoder import DecodeError
from app.feature_list import Features
from app.game.links import GameLink
from app.screens.app import App
from app.screens.opening import open_game
from app.storage import migrations
from app.text import notices
from app.text.language import translator
from app.ui.actions import Form, Intent, handles
from app.ui.components import Component
from engine import link
from engine.link import Fault, LinkError


class LinkRouter(Component):
    def __init__(self, app: App, features: Features) -> None:
        self._app, self._features = app, features
        self._visit: dict[str, str] = {}
        self._unsaved_game = app.device.unsaved_game

    @handles("arrive")
    def _arrive(self, value: str, form: Form) -> None:
        """The page was opened, or its address changed.

        A game that only the tab's history has kept goes first, then a link, then what the player
        asked for during loading, then the game in progress. A button of the set-up form that
        is named "with_link" belongs to the link, and acts once the link is open.
        """
        app, unsaved, self._unsaved_game = self._app, self._unsaved_game, ""
        is_refused = False
        try:
            self._visit = {key: text.lower() for key, text in link.split(value).items()}
            app.settings.set_for_visit("speed", self._visit.get("speed", ""))
            if key := unsaved and self._recover(unsaved):
                app.resume(key)
            else:
                self._open_text(value)
                if "with_link" in form:
                    app.handle(Intent(form["action"], form=form))
        except LinkError as error:
            if is_refused := error.reason is not Fault.NO_GAME or "with_link" in form:
                app.go_home()
                app.notify(partial(notices.bad_link, error))
            elif form:
                app.go_home()
                app.handle(Intent(form["action"], form=form))
            elif not app.stack.is_in_game:
                app.resume(app.current.key)
        if app.device.is_in_messenger and not is_refused:
            app.storage.tell_once("messenger", notices.IN_MESSENGER)

    def _recover(self, text: str) -> str:
        with suppress(DecodeError):
            self._app.games.adopt(save := self._app.games.decode(migrations.from_history(text)))
            return save.key
        return ""

    @handles("open_link")
    def _open_pasted_link(self, form: Form) -> None:
        try:
            self._open_text(form["link"].strip())
        except LinkError as error:
            self._app.notify(partial(notices.bad_link, error))

    def _open_text(self, text: str) -> None:
        app = self._app
        try:
            keys = link.split(text)
            if not any(f.open_link(text) for f in self._features.where(lambda f: f.opens(keys))):
                open_game(app, GameLink.from_text(text))
        except LinkError as error:
            if error.reason is not Fault.NEWER:
                raise
            # The link stays in the address bar, where the updated game will find it.
            app.go_home(fragment="#" + link.fragment(text))
            app.notify(partial(notices.bad_link, error))
            app.device.releases.look_for_update()

    def address_fragment(self) -> str:
        """The screen's own fragment, with a link's language and speed while they still apply."""
        app, parts = self._app, self._app.stack.screen.with_add_ons()
        own = next(filter(None, (each.fragment for each in parts)), "")
        in_force = {"lang": translator.language.lower(), "speed": app.settings["speed"]}
        wishes = [f"{key}={now}" for key, now in in_force.items() if self._visit.get(key) == now]
        fragment = "&".join(filter(None, [own[1:], *(w for w in wishes if w not in own)]))
        return fragment and f"#{fragment}"

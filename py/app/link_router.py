"""Opening the page or a link, and what the address bar holds afterwards."""

from functools import partial

from app.game.links import GameLink
from app.screens.app import App
from app.screens.opening import open_game
from app.text import notices
from app.text.language import translator
from app.ui.actions import Intent, handles
from app.ui.components import Component
from engine import link
from engine.link import Fault, LinkError


class LinkRouter(Component):
    def __init__(self, app: App) -> None:
        self._app = app
        self._visit: dict[str, str] = {}
        self._unsaved_game = app.device.unsaved_game

    @handles("arrive")
    def _arrive(self, intent: Intent) -> None:
        """The page was opened, or its address changed.

        A game that only the tab's history has kept goes first, then a link, then the set-up form
        if it was submitted during loading, then the game in progress. A button of that form that
        is named "with_link" belongs to the link, and acts once the link is open.
        """
        app, unsaved, self._unsaved_game = self._app, self._unsaved_game, ""
        try:
            self._visit = {key: text.lower() for key, text in link.split(intent.value).items()}
            app.settings.set_for_visit("speed", self._visit.get("speed", ""))
            if save_id := unsaved and self._recover(unsaved):
                app.resume(save_id)
            else:
                self._open_text(intent.value)
                if "with_link" in intent.form:
                    app.handle(Intent(intent.form["action"], form=intent.form))
        except LinkError as error:
            if error.reason is not Fault.NO_GAME or "with_link" in intent.form:
                app.go_home()
                app.notify(partial(notices.bad_link, error))
            elif intent.form:
                app.handle(Intent(intent.form["action"], form=intent.form))
            elif not app.stack.is_in_game:
                app.resume(app.saved_games.current.id)
        if app.device.is_in_messenger:
            app.notify_once("messenger", notices.IN_MESSENGER)

    def _recover(self, text: str) -> str:
        ids = (feature.recover(text) for feature in self._app.features)
        return self._app.saved_games.recover(text) or next(filter(None, ids), "")

    @handles("open_link")
    def _open_pasted_link(self, intent: Intent) -> None:
        try:
            self._open_text(intent.form["link"].strip())
        except LinkError as error:
            self._app.notify(partial(notices.bad_link, error))

    def _open_text(self, text: str) -> None:
        app = self._app
        try:
            keys = link.split(text)
            if not any(
                f.open_link(text) for f in app.features if f.link_key and f.link_key in keys
            ):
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

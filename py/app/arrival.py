"""Opening the page or a link, and what the address bar holds afterwards."""

from dataclasses import replace
from functools import partial

from app import features
from app.game.links import GameLink
from app.game.local import LocalGame
from app.screens.app import App
from app.screens.home import HomeScreen
from app.storage.saves import Save, link_origin
from app.text import notices
from app.ui.actions import Action, Intent
from app.ui.components import Component, Place, Screen, handles
from engine import Record, link
from engine.link import Fault, LinkError
from engine.shared_table import SharedTable


class Arrival(Component):
    def __init__(self, app: App) -> None:
        self._app = app
        self._visit: dict[str, str] = {}
        self._unsaved_game = app.device.unsaved_game

    @handles(Action.ARRIVE)
    def _arrive(self, intent: Intent) -> None:
        """The page was opened, or its address changed.

        A game that only the tab's history has kept goes first, then a link, then a Play that was
        pressed during loading, then the game in progress.
        """
        app, unsaved, self._unsaved_game = self._app, self._unsaved_game, ""
        try:
            self._visit = {key: text.lower() for key, text in link.split(intent.value).items()}
            app.settings.set_for_visit("speed", self._visit.get("speed", ""))
            if save_id := app.saved_games.recover(unsaved):
                app.resume(save_id)
            else:
                self._open_text(intent.value)
        except LinkError as error:
            if error.reason is not Fault.NO_GAME:
                app.go_home()
                app.notify(partial(notices.bad_link, error))
            elif intent.form:
                HomeScreen(app).start(intent)
            elif not app.screen.is_in_game:
                app.resume(app.saved_games.current.id)

    @handles(Action.OPEN_LINK)
    def _open_pasted_link(self, intent: Intent) -> None:
        try:
            self._open_text(intent.form["link"].strip())
        except LinkError as error:
            self._app.notify(partial(notices.bad_link, error))

    def _open_text(self, text: str) -> None:
        try:
            if link.is_invitation(fields := link.read(text)):
                table = SharedTable.from_fields(fields)
                table.record.check()
                self.open_table(table, host=None)
            else:
                self.open(GameLink.from_fields(fields))
        except LinkError as error:
            if error.reason is not Fault.NEWER:
                raise
            # It stays in the address bar, where the updated game will find it.
            self._app.go_home(fragment="#" + link.fragment(text))
            self._app.notify(partial(notices.bad_link, error))
            self._app.device.releases.look_for_update()

    def open(self, game: GameLink) -> None:
        app, record = self._app, game.record
        if puzzle := self._puzzle_in(game):
            app.show(puzzle)
        elif record.is_finished:
            from app.screens.replay import ReplayScreen

            app.show(ReplayScreen(app, game._replace(puzzle="")))
        elif save := self._played_on_from(game):
            app.resume(save.id)
        else:
            origin = features.origin_of(record, app.device.now().date()) or link_origin(record)
            app.play(LocalGame.begin(app, record, origin, **game.save_fields()))

    def open_table(self, table: SharedTable, host: str | None) -> None:
        names = features.adding_to(Place.TABLE)
        if not names:
            raise LinkError(Fault.INVITATION)
        features.entry_point(names[0], Place.TABLE)(self._app, table, host)

    def _puzzle_in(self, game: GameLink) -> Screen | None:
        names = features.adding_to(Place.PUZZLE) if game.puzzle else []
        return features.entry_point(names[0], Place.PUZZLE)(self._app, game) if names else None

    def _played_on_from(self, game: GameLink) -> Save | None:
        """The unfinished game that was played from this link's position, or through it."""
        saves = self._app.saved_games.unfinished(containing=f"seed={game.record.seed}")
        return next((save for save in saves if _has_passed(save, game.record)), None)

    def fragment(self) -> str:
        """The screen's own, and a link's wishes for this visit while they still apply."""
        app, own = self._app, self._app.screen.fragment
        in_force = {"lang": app.device.language.lower(), "speed": app.settings["speed"]}
        wishes = [f"{key}={now}" for key, now in in_force.items() if self._visit.get(key) == now]
        fragment = "&".join(filter(None, [own[1:], *(w for w in wishes if w not in own)]))
        return fragment and f"#{fragment}"


def _has_passed(save: Save, linked: Record) -> bool:
    if not any(linked.names):  # A link may leave them out.
        linked = replace(linked, names=save.record.names)
    return save.began_at <= len(linked.moves) and save.record.continues(linked)

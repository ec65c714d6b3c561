"""The end of a deal or of a match, and the way on from it."""

from app.felt.result import Result, result_scene
from app.game.links import GameLink
from app.game.protocol import Game
from app.screens.after_game import AfterGame
from app.screens.app import AddOn, App, add_ons_for
from app.screens.in_game import InGame, avatars_of, latest_events
from app.screens.panels import Reference
from app.screens.top_bar import TopBar
from app.text.language import N_, _
from app.ui.actions import handles
from app.ui.components import Screen
from app.ui.scenes import Button, Line


class ResultScreen(Screen):
    is_in_game = True

    def __init__(self, app: App, game: Game, *more: AddOn) -> None:
        self._app, self.game = app, game
        self.view = game.view()
        self.house = self.view.board.rules.house
        added = add_ons_for(app, self, "result", game.kind)
        self._features = [AfterGame(app, game.key), *more, *added]
        bar = TopBar(app, game.view, lambda: self.link)
        self.add_ons = (*self._features, InGame(app, game), bar)
        game.watch(self._follow_game)

    @property
    def state(self) -> str:
        return "match-over" if self.view.is_over else "deal-over"

    @property
    def link(self) -> GameLink | None:
        return self.game.link

    @handles("continue")
    def _go_on(self) -> None:
        if not self.view.is_over:
            self.game.next_deal()
        elif rematch := self.game.rematch():
            self._app.play(rematch)

    @handles("all_tricks")
    def _show_tricks(self) -> None:
        self._app.stack.open(Reference(N_("Tricks taken"), lambda: self.scene().sheet))

    @handles("replay")
    def _replay(self) -> None:
        if link := self.game.link:
            self._app.replay(link._replace(position=0), self.view.you)

    async def run(self) -> None:
        """The game may have gone on while something lay on top."""
        self._follow_game()

    def _follow_game(self) -> None:
        if (view := self.game.view()).board == self.view.board:
            self.view = view
        elif self.is_active:
            self._app.play(self.game)
        self._app.refresh()

    def scene(self) -> Result:
        avatars = avatars_of(self._app, self.game.view())
        result = result_scene(self.view, self.game.held_seats, avatars)
        for feature in self._features:
            result = feature.amend_result(result)
        if self.view.is_over and self.game.link:
            result = result.with_buttons(Button(self._replay, _("Replay")))
        return result

    def announcements(self) -> tuple[Line, ...]:
        return latest_events(self.view)

"""The end of a deal or of a match, and the way on from it."""

from collections.abc import Sequence

from app.felt.result import Result, result_scene
from app.game.protocol import Game
from app.screens.add_ons import Fit, ResultAddOn
from app.screens.app import App
from app.screens.in_game import InGame, avatars_of, latest_events, link_if_unsaved
from app.screens.top_bar import TopBar
from app.text.language import _
from app.ui.actions import Intent, handles
from app.ui.components import Screen
from app.ui.scenes import Button, Line, lines


class ResultScreen(Screen):
    is_in_game = True
    add_ons: Sequence[ResultAddOn | InGame | TopBar]

    def __init__(self, app: App, game: Game, *more: ResultAddOn) -> None:
        self._app, self.game = app, game
        self.view = game.view()
        self.house = self.view.board.rules.house
        self._features = [*more, *(each for f in app.features if (each := f.add_to_result(game)))]
        self._shows_more = False
        self.add_ons = (
            *self._features,
            InGame(app, game),
            TopBar(app, game.view, lambda: game.link),
        )
        game.watch(self._follow_game)

    @property
    def state(self) -> str:
        return "match-over" if self.view.is_over else "deal-over"

    @property
    def fragment(self) -> str:
        return link_if_unsaved(self.game)

    @handles("continue")
    def _go_on(self, _intent: Intent) -> None:
        if not self.view.is_over:
            self.game.next_deal()
        elif not any(each.go_on() for each in self._features) and (rematch := self.game.rematch()):
            self._app.play(rematch)

    @handles("more")
    def _show_or_hide_more(self, _intent: Intent) -> None:
        self._shows_more = not self._shows_more

    @handles("replay")
    def _replay(self, _intent: Intent) -> None:
        from app.screens.replay import ReplayScreen

        if link := self.game.link:
            start = link._replace(position=0)
            self._app.stack.open(ReplayScreen(self._app, start, running=True, you=self.view.you))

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
        fits = {button: fit for each in self._features for button, fit in each.buttons().items()}
        if self.view.is_over and self.game.link:
            fits[Button(self._replay, _("Replay"))] = Fit.USUAL
        buttons = sorted(fits, key=fits.__getitem__, reverse=True)
        avatars = avatars_of(self._app, self.game.view())
        result = result_scene(self.view, self.game.held_seats, avatars)._replace(
            notes=lines(note for feature in self._features for note in feature.notes()),
            suggestion=next(iter(buttons), None),
            more=tuple(buttons[1:]),
            shows_more=self._shows_more,
        )
        for feature in self._features:
            result = feature.amend(result)
        return result

    def announcements(self) -> tuple[Line, ...]:
        return latest_events(self.view)

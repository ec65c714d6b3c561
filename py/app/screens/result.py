"""The end of a deal or of a match, and the way on from it."""

from app.felt.result import Result, result_scene
from app.game.protocol import Game
from app.screens.app import App
from app.screens.in_game import InGame, avatars_of, latest_events, link_if_unsaved
from app.text.language import _
from app.ui.actions import Action, Intent
from app.ui.components import Component, Place, Screen, handles
from app.ui.scenes import Button, Line, lines


class ResultAddOn(Component):
    """What a feature can add to a result. It overrides only the methods that it needs."""

    def notes(self) -> list[str]:
        return []

    def buttons(self) -> tuple[Button, ...]:
        return ()

    def amend(self, result: Result) -> Result:
        """Change anything else."""
        return result


class ResultScreen(Screen):
    def __init__(self, app: App, game: Game) -> None:
        self.app, self.game = app, game
        self.view = game.view()
        self._features: list[ResultAddOn] = app.additions(Place.RESULT, self)
        self.add_ons = (InGame(app, game), *self._features)
        game.watch(self._follow_game)

    @property
    def state(self) -> str:
        return "match-over" if self.view.is_over else "deal-over"

    @property
    def fragment(self) -> str:
        return link_if_unsaved(self.game)

    @property
    def house(self) -> str:
        return self.view.board.rules.house

    @handles(Action.CONTINUE)
    def _go_on(self, _intent: Intent) -> None:
        if not self.view.is_over:
            self.game.next_deal()
        elif rematch := self.game.rematch():
            self.app.play(rematch)

    @handles(Action.REPLAY)
    def _replay(self, _intent: Intent) -> None:
        from app.screens.replay import ReplayScreen

        if link := self.game.link:
            start = link._replace(position=0)
            self.app.show(ReplayScreen(self.app, start, running=True, you=self.view.you))

    def _follow_game(self) -> None:
        if self.app.screen is self:
            if self.game.view() != self.view:
                self.app.play(self.game)
            self.app.refresh()

    def scene(self) -> Result:
        buttons = [button for feature in self._features for button in feature.buttons()]
        if self.view.is_over and self.game.link:
            buttons.append(Button(Action.REPLAY, _("Replay")))
        avatars = avatars_of(self.app, self.game.view())
        result = result_scene(self.view, self.game.held_seats, avatars)._replace(
            notes=lines(note for feature in self._features for note in feature.notes()),
            buttons=tuple(buttons),
        )
        for feature in self._features:
            result = feature.amend(result)
        return result

    def announcements(self) -> tuple[Line, ...]:
        return latest_events(self.view)

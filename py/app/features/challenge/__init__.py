"""A friend plays the same cards against the same bot, and the two games are compared."""

from dataclasses import replace

from app.features.challenge.add_ons import (
    KIND,
    ChallengeResult,
    CompareButton,
    Greeting,
    can_challenge,
)
from app.game.links import GameLink, LinkKind
from app.game.local import LocalGame
from app.screens.app import AddOn, App, Feature, Kind
from app.screens.opening import open_game
from app.screens.playing import PlayingScreen
from app.screens.replay import ReplayScreen
from app.screens.result import ResultScreen
from app.text.language import N_
from app.ui.components import Screen


class ChallengeKind(Kind):
    label, is_attempt = N_("Challenge"), True


class Challenge(Feature):
    def __init__(self, app: App) -> None:
        self.app, self.kind = app, ChallengeKind(app)

    def add_to(self, screen: Screen) -> AddOn | None:
        match screen:
            case PlayingScreen(game=LocalGame() as game):
                return Greeting(self.app, game)
            case ReplayScreen() if screen.record.rival:
                return CompareButton(self.app, screen)
            case ResultScreen() if screen.view.is_over and screen.game.link:
                return ChallengeResult(self.app, screen.game)
        return None

    def open_link(self, text: str) -> bool:
        if is_challenge := bool((link := GameLink.from_text(text)).record.rival):
            open_game(self.app, link, KIND)
        return is_challenge

    def amend_link_kinds(self, link: GameLink, kinds: list[LinkKind]) -> list[LinkKind]:
        if link.record.rival and link.record.is_finished and link.position is None:
            explanation = N_("A friend sees who has won the challenge, and both games.")
            kinds = [LinkKind("game", N_("The result"), explanation, link, True), *kinds[1:]]
        if not can_challenge(link.record):
            return kinds
        record = replace(
            link.record.afresh(), rival=link.record.moves, rival_assisted=link.assisted
        )
        explanation = N_("A friend plays your cards against the same bot, then sees both games.")
        return [*kinds, LinkKind(KIND, N_("Challenge"), explanation, GameLink(record))]

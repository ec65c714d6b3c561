"""A friend plays the same cards against the same bot, and the two games are compared."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from app.features.challenge.scenes import comparison_scene, greeting
from app.felt.result import Result, mood
from app.felt.state import FeltState, Tool
from app.game.links import GameLink, LinkKind
from app.game.local import LocalGame
from app.game.protocol import Game
from app.screens.app import AddOn, App, Feature, Kind
from app.screens.greeting import Greeting
from app.screens.opening import open_game
from app.screens.panels import Reference
from app.screens.person_form import PersonPanel
from app.screens.playing import PlayingScreen
from app.screens.replay import ReplayScreen
from app.screens.result import ResultScreen
from app.screens.share import SharePanel
from app.text.language import N_, _
from app.ui.actions import handles
from app.ui.components import Screen
from app.ui.scenes import Button, Fit
from engine import Record
from engine.rules import ROBOT

KIND = "challenge"


def can_challenge(record: Record) -> bool:
    """A friend must be able to face the same bots, and a robot's file is not in a link."""
    has_choices = record.rules.choose_cards and len(record.people) == 1
    return record.is_finished and has_choices and ROBOT not in record.seats


class NamePanel(PersonPanel):
    heading, has_faces = N_("Your name"), False


def _ask_name(app: App, game: LocalGame, then: Callable[[], None] = lambda: None) -> None:
    """Whoever takes up a challenge can say who they are."""

    def save(name: str) -> None:
        game.count_for([name] * len(game.record.seats))
        then()

    app.stack.open(NamePanel(app, game.link.record.own_name or app.settings.own_name, save))


class ResultToBeat(Greeting):
    def __init__(self, app: App, game: LocalGame) -> None:
        super().__init__(partial(greeting, game.record))
        self._app, self._game = app, game

    @handles("challenge.ask_name")
    def _ask_name(self) -> None:
        _ask_name(self._app, self._game)

    def amend_felt(self, felt: FeltState) -> None:
        super().amend_felt(felt)
        if felt.view.cards_laid < len(felt.view.seats):
            felt.tools += (Tool(self._ask_name, "#icon-user", _("Name")),)

    def menu_rows(self) -> tuple[Button, ...]:
        return (Button(self._ask_name, _("Your name")),)


class ChallengeResult(AddOn):
    """It offers to challenge a friend, and shows a challenge's outcome."""

    def __init__(self, app: App, game: Game) -> None:
        self._app, self._game = app, game

    @property
    def _link(self) -> GameLink:
        assert self._game.link
        return self._game.link

    @handles("challenge.send")
    def _share(self) -> None:
        self._app.stack.open(SharePanel(self._app, self._link, KIND))

    @handles("challenge.send_result")
    def _send_result(self) -> None:
        """A result is of little use without its sender's name, so that is asked for first."""

        def share() -> None:
            self._app.stack.open(SharePanel(self._app, self._link))

        if isinstance(self._game, LocalGame) and not self._link.record.own_name:
            _ask_name(self._app, self._game, then=share)
        else:
            share()

    @handles("challenge.ask_name")
    def _ask_name(self) -> None:
        if isinstance(self._game, LocalGame):
            _ask_name(self._app, self._game)

    def amend_result(self, result: Result) -> Result:
        if self._link.record.rival:
            result = self._compared(result).with_buttons(
                Button(self._send_result, _("Send my result"), fit=Fit.AWAITED),
                Button(self._ask_name, _("Your name")),
            )
        button = Button(self._share, _("Challenge a friend"))
        return result.with_buttons(button) if can_challenge(self._link.record) else result

    def _compared(self, result: Result) -> Result:
        comparison = comparison_scene(self._link, self._game.view().you)
        margins = [side.margin for side in comparison.sides]
        return result._replace(
            mood=mood(margins, held_seats=(0,)),
            headline=comparison.verdict,
            subline=" : ".join(map(str, margins)) if result.is_team else result.headline,
            standings=tuple(each._replace(wins=False) for each in result.standings),
            sheet=comparison,
        )


class Challenge(Feature, Kind):
    label, is_attempt = N_("Challenge"), True

    def add_to(self, screen: Screen) -> AddOn | None:
        match screen:
            case PlayingScreen(game=LocalGame() as game):
                return ResultToBeat(self.app, game)
            case ReplayScreen() if screen.record.rival:
                return self
            case ResultScreen() if screen.view.is_over and screen.game.link:
                return ChallengeResult(self.app, screen.game)
        return None

    @handles("challenge.compare")
    def _compare(self) -> None:
        if isinstance(screen := self.app.stack.screen, ReplayScreen) and screen.record.rival:
            scene = partial(comparison_scene, screen.link, screen.view.you)
            self.app.stack.open(Reference(lambda: scene().verdict, scene))

    def amend_felt(self, felt: FeltState) -> None:
        felt.tools += (Tool(self._compare, "#icon-rotate-ccw-clock", _("Compare")),)
        if felt.view.is_over and isinstance(screen := self.app.stack.screen, ReplayScreen):
            felt.epilogue = comparison_scene(screen.link, felt.view.you).verdict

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
        if record.rules.team:
            explanation = N_("A friend plays the same deal, then sees both games.")
        return [*kinds, LinkKind(KIND, N_("Challenge"), explanation, GameLink(record))]

"""What a challenge adds to its first cards, to its result and to its replay."""

from collections.abc import Callable
from functools import partial

from app.features.challenge.scenes import NameForm, comparison_scene, rival_name
from app.felt.felt import Tool
from app.felt.result import Result, mood
from app.felt.trick import Tip
from app.game.links import GameLink
from app.game.local import LocalGame
from app.game.protocol import Game
from app.game.records import margin
from app.screens.add_ons import FeltAddOn, Fit, Replaying, ResultAddOn
from app.screens.app import App
from app.screens.panels import Reference
from app.screens.share import SharePanel
from app.text import cards as words
from app.text.language import N_, _
from app.text.phrases import fill
from app.ui.actions import Intent, handles
from app.ui.components import Panel
from app.ui.scenes import Button
from engine.names import clean_name


class Greeting(FeltAddOn):
    """It gives the result to beat, and lasts until everyone has laid a card."""

    def __init__(self, app: App, game: LocalGame) -> None:
        self._app, self._game = app, game
        self._is_hidden = False

    @property
    def _is_due(self) -> bool:
        return len(self._game.record.moves) < len(self._game.record.seats)

    @handles("challenge.ask_name")
    def _ask_name(self, _intent: Intent) -> None:
        self._app.stack.open(NamePanel(self._app, self._game))

    @handles("challenge.hide_greeting")
    def _hide(self, _intent: Intent) -> None:
        self._is_hidden = True

    def tools(self) -> tuple[Tool, ...]:
        return (Tool(self._ask_name, "#icon-name", _("Name")),) if self._is_due else ()

    def menu_rows(self) -> tuple[Button, ...]:
        return (Button(self._ask_name, _("Your name")),)

    def tip(self) -> Tip | None:
        if self._is_hidden or not self._is_due:
            return None
        record = self._game.record
        target = margin(record.with_moves(record.rival), record.people[0])
        if record.names[record.people[0]]:
            alone = _("{name} got a margin of {margin}. Can you do better?")
            helped = _("{name} got a margin of {margin}, with help. Can you do better?")
        else:
            alone = _("Your friend got a margin of {margin}. Can you do better?")
            helped = _("Your friend got a margin of {margin}, with help. Can you do better?")
        text = helped if record.rival_assisted else alone
        return Tip(fill(text, name=rival_name(record), margin=words.signed(target)), self._hide)


class ChallengeResult(ResultAddOn):
    """It offers to challenge a friend with a link of this kind, and shows a challenge's outcome."""

    def __init__(self, app: App, game: Game, link_kind: str) -> None:
        self._app, self._game, self._link_kind = app, game, link_kind

    @property
    def _link(self) -> GameLink:
        assert self._game.link
        return self._game.link

    @handles("challenge.send")
    def _share(self, _intent: Intent) -> None:
        self._app.stack.open(SharePanel(self._app, self._link, self._link_kind))

    @handles("challenge.send_result")
    def _send_result(self, _intent: Intent) -> None:
        """A result is of little use without its sender's name, so that is asked for first."""

        def share() -> None:
            self._app.stack.open(SharePanel(self._app, self._link))

        if isinstance(self._game, LocalGame) and not self._link.record.own_name:
            self._app.stack.open(NamePanel(self._app, self._game, then=share))
        else:
            share()

    @handles("challenge.ask_name")
    def _ask_name(self, _intent: Intent) -> None:
        if isinstance(self._game, LocalGame):
            self._app.stack.open(NamePanel(self._app, self._game))

    def buttons(self) -> dict[Button, Fit]:
        buttons = {}
        if self._link.record.rival:
            buttons[Button(self._send_result, _("Send my result"))] = Fit.AWAITED
            buttons[Button(self._ask_name, _("Your name"))] = Fit.USUAL
        if self._link_kind:
            buttons[Button(self._share, _("Challenge a friend"))] = Fit.USUAL
        return buttons

    def amend(self, result: Result) -> Result:
        if not self._link.record.rival:
            return result
        comparison = comparison_scene(self._link, self._game.view().you)
        return result._replace(
            mood=mood([side.margin for side in comparison.sides], held_seats=(0,)),
            headline=comparison.verdict,
            subline=result.headline,
            standings=tuple(each._replace(wins=False) for each in result.standings),
            sheet=comparison,
        )


class CompareButton(FeltAddOn):
    def __init__(self, app: App, screen: Replaying) -> None:
        self._app, self._screen = app, screen

    @handles("challenge.compare")
    def _compare(self, _intent: Intent) -> None:
        scene = partial(comparison_scene, self._screen.link, self._screen.view.you)
        self._app.stack.open(Reference(lambda: scene().verdict, scene))

    def tools(self) -> tuple[Tool, ...]:
        return (Tool(self._compare, "#icon-tricks", _("Compare")),)

    def epilogue(self) -> str:
        view = self._screen.view
        return comparison_scene(self._screen.link, view.you).verdict if view.is_over else ""


class NamePanel(Panel):
    """Whoever takes up a challenge can say who they are."""

    heading = N_("Your name")

    def __init__(self, app: App, game: LocalGame, then: Callable[[], None] = lambda: None) -> None:
        self._app, self._game, self._then = app, game, then

    @handles("challenge.give_name")
    def _give_name(self, intent: Intent) -> None:
        self._app.stack.back()
        self._game.give_own_name(clean_name(intent.form["name"]))
        self._then()

    def scene(self) -> NameForm:
        return NameForm(self._game.link.record.own_name or self._app.settings.own_name)

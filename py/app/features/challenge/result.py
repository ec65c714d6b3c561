"""After a match: the offer to challenge a friend, and the outcome of a friend's challenge."""

from enum import StrEnum, auto

from app.features.challenge.naming import ask_name
from app.features.challenge.rival import NameAction
from app.features.challenge.scenes import comparison_scene
from app.features.challenge.share import KIND, can_challenge
from app.features.share.panel import SharePanel
from app.felt.result import Result
from app.game.links import GameLink
from app.screens.result import ResultAddOn, ResultScreen
from app.text.language import _
from app.ui.actions import Intent
from app.ui.components import handles
from app.ui.scenes import Button


class ChallengeAction(StrEnum):
    CHALLENGE = auto()


class ChallengeResult(ResultAddOn):
    def __init__(self, screen: ResultScreen, link: GameLink) -> None:
        self._screen, self._link = screen, link

    @handles(ChallengeAction.CHALLENGE)
    def _share(self, _intent: Intent) -> None:
        self._screen.app.open(SharePanel(self._screen.app, self._link, KIND))

    @handles(NameAction.ASK_NAME)
    def _ask_name(self, _intent: Intent) -> None:
        ask_name(self._screen.app, self._screen.game)

    def buttons(self) -> tuple[Button, ...]:
        record, buttons = self._link.record, []
        if record.rival and not record.own_name:
            buttons.append(Button(NameAction.ASK_NAME, _("Your name")))
        if can_challenge(record):
            buttons.append(Button(ChallengeAction.CHALLENGE, _("Challenge a friend")))
        return tuple(buttons)

    def amend(self, result: Result) -> Result:
        if not self._link.record.rival:
            return result
        comparison = comparison_scene(self._link, self._screen.view.you)
        return result._replace(
            headline=comparison.verdict,
            subline=result.headline,
            standings=tuple(each._replace(wins=False) for each in result.standings),
            sheet=comparison,
        )


def entry_point(screen: ResultScreen) -> ChallengeResult | None:
    link = screen.game.link
    return ChallengeResult(screen, link) if link and link.record.is_finished else None

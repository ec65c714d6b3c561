"""After a match: the offer to challenge a friend, and the outcome of a friend's challenge."""

from enum import StrEnum, auto

from app.features.challenge.scenes import comparison_scene
from app.features.challenge.share import KIND, can_challenge
from app.features.share.panel import SharePanel
from app.screens.app import App
from app.screens.result import ResultAddOn, ResultScreen
from app.table.sheet import Result
from app.text.language import _
from app.ui.actions import Intent
from app.ui.components import handles
from app.ui.scenes import Button
from engine import Record


class ChallengeAction(StrEnum):
    CHALLENGE = auto()


class ChallengeResult(ResultAddOn):
    def __init__(self, app: App, record: Record) -> None:
        self._app, self._record = app, record

    @handles(ChallengeAction.CHALLENGE)
    def _share(self, _intent: Intent) -> None:
        self._app.open(SharePanel(self._app, self._record, KIND))

    def buttons(self) -> tuple[Button, ...]:
        button = Button(ChallengeAction.CHALLENGE, _("Challenge a friend"))
        return (button,) if can_challenge(self._record) else ()

    def amend(self, result: Result) -> Result:
        if not self._record.rival:
            return result
        comparison = comparison_scene(self._record)
        return result._replace(
            headline=comparison.verdict, deal_winner=result.headline, sheet=comparison
        )


def entry_point(screen: ResultScreen) -> ChallengeResult | None:
    record = screen.game.record
    return ChallengeResult(screen.app, record) if record and record.is_finished else None

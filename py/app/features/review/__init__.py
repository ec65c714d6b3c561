"""Going over every decision of a finished deal of Choice."""

from app.analysis.reviews import review_of
from app.analysis.verdicts import Verdict
from app.features.review.decision import decision_scene
from app.features.review.findings import findings
from app.features.review.scenes import DecisionPage, Findings
from app.features.review.study import Study
from app.felt.result import Result
from app.felt.state import FeltState, Tool
from app.game.links import GameLink
from app.game.local import LocalGame
from app.game.view import MatchView
from app.screens.app import AddOn, App, Feature
from app.screens.replay import ReplayScreen
from app.screens.result import ResultScreen
from app.slices import in_slices
from app.text.language import N_, _
from app.ui.actions import handles
from app.ui.components import Panel, Screen
from app.ui.scenes import Button, Option, Progress, working
from engine.rules import CARDS_PER_DEAL, TRICK_SIZE


class ReviewPanel(Panel):
    heading = N_("Review of the deal")

    def __init__(self, app: App, link: GameLink, view: MatchView) -> None:
        """It reviews the deal that the view shows: people's play, or else the bots'."""
        self._app, self.link, self.view = app, link, view
        self._seats = link.record.people or tuple(range(len(view.seats)))
        self._seat = self._seats[0] if view.you is None else view.you
        self.verdicts: list[Verdict] = []

    async def run(self) -> None:
        review = review_of(self.link.record, self.view.deal_number)
        first = self.view.deal_number * CARDS_PER_DEAL
        for number in range(len(self.verdicts), CARDS_PER_DEAL):
            by_stand_in = first + number in self.link.stand_in_cards
            verdict = await review.verdict(self._app, number)
            self.verdicts.append(verdict._replace(by_stand_in=by_stand_in))
            self._app.refresh()

    @handles("review.seat")
    def _choose_seat(self, value: str) -> None:
        self._seat = int(value)

    @handles("review.decision")
    def _open_decision(self, value: str) -> None:
        self._app.stack.open(DecisionPanel(self._app, self, int(value)))

    def scene(self) -> Progress | Findings:
        if len(self.verdicts) < CARDS_PER_DEAL:
            return working(_("Looking at every card…"), len(self.verdicts), CARDS_PER_DEAL)
        names = self.view.names
        seats = [Option(self._choose_seat, str(n), names[n], n == self._seat) for n in self._seats]
        return findings(self.verdicts, names, self._seat, seats, self._app)


class DecisionPanel(Panel):
    steps = ("review.step",)

    def __init__(self, app: App, review: ReviewPanel, number: int) -> None:
        self._app, self._review, self._number = app, review, number
        self._study, (trick, place) = Study(review.verdicts[number]), divmod(number, TRICK_SIZE)
        self.heading = lambda: _("Trick {n}, card {place}").format(n=trick + 1, place=place + 1)

    async def run(self) -> None:
        await in_slices(self._app.device, self._study.work_out())

    @handles("review.decision")
    def _open_another(self, value: str) -> None:
        self._app.stack.open(DecisionPanel(self._app, self._review, int(value)))

    @handles("review.step")
    def _step(self, value: str) -> None:
        self._seek(str(self._study.shown + int(value)))

    @handles("review.seek")
    def _seek(self, value: str) -> None:
        self._study.shown = min(max(int(value), 1), self._study.length)

    @handles("review.retry")
    def _retry(self) -> None:
        cards_laid = self._review.view.deal_number * CARDS_PER_DEAL + self._number
        self._app.play(LocalGame.from_earlier_card(self._app, self._review.link, cards_laid))

    def scene(self) -> DecisionPage:
        return decision_scene(
            self._study, self._review.verdicts, self._review.view.names, self._app
        )


class Review(Feature):
    """It reviews the deal that has just ended, or the one at which a replay stands."""

    @handles("review.open")
    def _review(self) -> None:
        screen = self.app.stack.screen
        if isinstance(screen, ReplayScreen | ResultScreen) and screen.link:
            self.app.stack.open(ReviewPanel(self.app, screen.link, screen.view))

    def add_to(self, screen: Screen) -> AddOn | None:
        link = screen.link if isinstance(screen, ReplayScreen | ResultScreen) else None
        return self if link and link.record.rules.choose_cards else None

    def amend_result(self, result: Result) -> Result:
        return result.with_buttons(Button(self._review, _("Review")))

    def amend_felt(self, felt: FeltState) -> None:
        felt.tools += (Tool(self._review, "#icon-chart-line", _("Review")),)

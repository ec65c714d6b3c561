"""The notes beside a replay: what the coach found in the deal, or says of the card just laid."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from app.analysis.reviews import review_of
from app.analysis.verdicts import Verdict
from app.features.review.decision import decision_scene
from app.features.review.findings import findings
from app.features.review.scenes import DecisionPage, Findings
from app.features.review.study import Study
from app.felt.state import FeltState, Tool
from app.game.links import GameLink
from app.game.local import LocalGame
from app.screens.app import AddOn, App
from app.screens.replay import ReplayScreen
from app.slices import in_slices
from app.text.language import _
from app.text.players import deal_progress
from app.ui.actions import Action, handles
from app.ui.scenes import Option, Progress, working
from engine.rules import CARDS_PER_DEAL

Reviewing = Callable[[GameLink, int | None, Sequence[GameLink]], None]


class Notes(AddOn):
    """They follow the replay's position, and cover people's play, or else the bots'."""

    def __init__(
        self, app: App, screen: ReplayScreen, pair: Sequence[GameLink], review: Reviewing
    ) -> None:
        """`review` opens the other game of the pair."""
        self._app, self._screen, self.pair, self._review = app, screen, pair, review
        self._seats = screen.record.people or tuple(range(len(screen.record.seats)))
        self._seat = self._seats[0] if screen.view.you is None else screen.view.you
        self._by_deal: defaultdict[int, list[Verdict]] = defaultdict(list)
        self._is_open = self._shows_card = False
        self._last_study: Study | None = None

    @property
    def _deal(self) -> int:
        return self._screen.view.deal_number

    @property
    def _study(self) -> Study | None:
        """That of the card just laid, if the notes are about it and the deal has been judged."""
        verdicts = self._by_deal[self._deal]
        if self._is_open and self._shows_card and len(verdicts) == CARDS_PER_DEAL:
            verdict = verdicts[(self._screen.position - 1) % CARDS_PER_DEAL]
            self._last_study = self._last_study or Study(verdict)
        return self._last_study

    async def run(self) -> None:
        if not self._is_open:
            return
        screen, verdicts = self._screen, self._by_deal[self._deal]
        for number in range(len(verdicts), CARDS_PER_DEAL):
            verdict = await review_of(screen.record, self._deal).verdict(self._app, number)
            by_stand_in = self._deal * CARDS_PER_DEAL + number in screen.link.stand_in_cards
            verdicts.append(verdict._replace(by_stand_in=by_stand_in))
            self._app.refresh()
        if study := self._study:
            await in_slices(self._app.device, study.work_out())

    def begin_turn(self) -> None:
        self._show(card=self._screen.position > 0)

    def _show(self, card: bool) -> None:
        self._shows_card, self._last_study = card, None
        self.start(self.run)

    @handles("review.open")
    def open_or_close(self) -> None:
        self._is_open = not self._is_open
        self._show(card=False)

    @handles("review.findings")
    def _show_findings(self, value: str) -> None:
        """The value, if any, is the number of another deal."""
        self._screen.stop_at((int(value or self._deal) + 1) * CARDS_PER_DEAL)
        self._show(card=False)

    @handles("review.game")
    def _choose_game(self, value: str) -> None:
        self._review(self.pair[int(value)], self._screen.view.you, self.pair)

    @handles("review.seat")
    def _choose_seat(self, value: str) -> None:
        self._seat = int(value)

    @handles("review.decision")
    def _go_to_card(self, value: str) -> None:
        self._screen.stop_at(self._deal * CARDS_PER_DEAL + int(value) + 1)

    @handles("review.unfold")
    def _unfold(self) -> None:
        if self._study:
            self._study.is_unfolded = True

    @handles("review.retry")
    def _retry(self) -> None:
        app, screen = self._app, self._screen
        app.play(LocalGame.from_earlier_card(app, screen.link, screen.position - 1))

    def amend_felt(self, felt: FeltState) -> None:
        tool = Tool(self.open_or_close, "#icon-chart-line", _("Review"), pressed=self._is_open)
        felt.tools += (tool,)
        felt.notes = self.scene() if self._is_open else None
        if self._study:  # The hand on show is that of whoever laid the card.
            verdict = self._study.verdict
            own = verdict.deal.play(verdict.laid).view(verdict.deal.turn)
            felt.view = felt.view._replace(seat=own.seat, hand=own.hand)
            felt.marked = verdict.advice.few_best

    def scene(self) -> Progress | Findings | DecisionPage:
        verdicts, names = self._by_deal[self._deal], self._screen.view.names
        if len(verdicts) < CARDS_PER_DEAL:
            return working(_("Looking at every card…"), len(verdicts), CARDS_PER_DEAL)
        if self._study:
            return decision_scene(self._study, verdicts, names, self._app)
        record, game = self._screen.record, int(bool(self._screen.record.first))
        heading = [_("Game {n} of {total}").format(n=game + 1, total=2)] if self.pair else []
        heading += [deal_progress(self._deal, record.deals)] if record.deals > 1 else []
        games = [_("Game {n}").format(n=n + 1) for n in range(len(self.pair))]
        deals = [_("Deal {n}").format(n=n + 1) for n in range(len(record.moves) // CARDS_PER_DEAL)]
        return findings(verdicts, names, self._seat, self._app)._replace(
            heading=" · ".join(heading) or _("Review of the deal"),
            games=_options(self._choose_game, dict(enumerate(games)), game),
            deals=_options(self._show_findings, dict(enumerate(deals)), self._deal),
            seats=_options(self._choose_seat, {n: names[n] for n in self._seats}, self._seat),
        )


def _options(action: Action, labels: dict[int, str], chosen: int) -> tuple[Option, ...]:
    """A choice of one is not offered."""
    options = tuple(Option(action, str(n), label, n == chosen) for n, label in labels.items())
    return options if len(options) > 1 else ()

"""Watching a finished game. Nothing is stored unless the viewer plays on."""

from collections.abc import Callable
from itertools import accumulate
from typing import NamedTuple

from app.felt.felt import Felt, felt_scene
from app.felt.result import headline
from app.felt.state import FeltState, Tool
from app.game.links import GameLink
from app.game.local import LocalGame
from app.game.pace import FLIGHT, TURN_WAIT, wait
from app.game.records import view_of
from app.game.view import MatchView
from app.screens.app import AddOn, App, add_ons_for
from app.screens.in_game import avatars_of, latest_events
from app.screens.timing import reading_time
from app.screens.top_bar import TopBar
from app.text.language import _
from app.ui.actions import handles
from app.ui.components import Screen
from app.ui.scenes import Line, Page
from engine.match import Match


class ReplayControls(NamedTuple):
    end: int
    position: int
    icon: str
    label: str


class ReplayScreen(Screen):
    """Unless its link gives a position, it opens at the end, which shows the result."""

    state = "replay"
    steps = ("step",)

    def __init__(
        self,
        app: App,
        link: GameLink,
        *more: Callable[["ReplayScreen"], AddOn],
        running: bool = False,
        you: int | None = None,
    ) -> None:
        record = link.record
        self._app, self.record, self._link = app, record, link
        start = record.with_moves(()).replay()
        self._matches = list(accumulate(record.moves, Match.play, initial=start))
        self._end = len(record.moves)
        self.house = record.rules.house
        self.position = self._end if link.position is None else link.position
        self._running, self._landing, self._you = running, False, you
        self._features = [*add_ons_for(app, self, "replay"), *(make(self) for make in more)]
        self.add_ons = [*self._features, TopBar(app, lambda: self.view, lambda: self.link)]

    @property
    def view(self) -> MatchView:
        """With the hand of the seat in turn or, while a whole trick shows, of its taker."""
        match = self._matches[self.position]
        seat = match.deal.tricks[-1].taker if self._shows_whole_trick else match.deal.turn
        shown = seat if self.record.rules.choose_cards else None
        return view_of(self.record, match, shown, self._you)

    @property
    def link(self) -> GameLink:
        return self._link._replace(position=self.position if self.position < self._end else None)

    @property
    def fragment(self) -> str:
        return self.link.to_text()

    def amend_page(self, page: Page) -> Page:
        return page._replace(stays_awake=self._running)

    @property
    def _shows_whole_trick(self) -> bool:
        return self.position > 0 and not self._matches[self.position].deal.table

    @handles("seek")
    def _seek(self, value: str) -> None:
        self.stop_at(int(value))

    @handles("step")
    def _step(self, value: str) -> None:
        self.stop_at(self.position + int(value))

    @handles("play_on")
    def _play_on(self) -> None:
        if self.position < self._end:
            self._app.play(LocalGame.from_earlier_card(self._app, self._link, self.position))

    @handles("skip", "lay")
    def _press_felt(self, pointer: str) -> None:
        """A finger can only pause the replay. Space and Enter also set it going again."""
        if self._running or not pointer:
            self._watch_or_pause()

    @handles("autoplay")
    def _watch_or_pause(self) -> None:
        self._running = not self._running
        if self.position == self._end:
            self._go_to(0)
        self.start(self.run)

    def stop_at(self, position: int) -> None:
        self._running = False
        self._go_to(min(max(position, 0), self._end))
        self.start(self.run)

    def _go_to(self, position: int) -> None:
        is_next, self.position = position == self.position + 1, position
        self._landing = is_next and self._shows_whole_trick and self._app.settings.pace > 0
        for feature in self._features:
            feature.begin_turn()

    async def run(self) -> None:
        while self._landing or self._running:
            if self._landing:
                await wait(self._app, FLIGHT)
                self._landing = False
            else:
                seconds = reading_time(self.view) if self._shows_whole_trick else TURN_WAIT
                await wait(self._app, seconds)
                self._go_to(self.position + 1)
                self._running = self.position < self._end
            self._app.refresh()

    def scene(self) -> Felt:
        view = self.view
        state = FeltState(
            key=self.record.seed,
            view=view,
            held_seats=self.record.people,
            sort=self._app.settings["sort"],
            counts_cards=self._app.settings.is_on("count_cards"),
            avatars=avatars_of(self._app, view),
            is_replay=True,
            landing=self._landing,
            pausing=self._shows_whole_trick,
            sweeping=self._running,
            outcome=headline(view) if view.board.is_over else "",
            controls=self._controls(),
        )
        for feature in self._features:
            feature.amend_felt(state)
        label, is_at_end = _("Play from here"), self.position == self._end
        state.tools += (Tool(self._play_on, "#icon-flag", label, unavailable=is_at_end),)
        return felt_scene(state)

    def _controls(self) -> ReplayControls:
        button = ("#icon-pause", _("Pause")) if self._running else ("#icon-play", _("Watch"))
        return ReplayControls(self._end, self.position, *button)

    def announcements(self) -> tuple[Line, ...]:
        return latest_events(self.view)[-2:]

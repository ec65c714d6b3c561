"""Watching a finished game. Nothing is stored unless the viewer plays on."""

from collections.abc import Hashable
from itertools import accumulate

from app.intent import Intent
from app.panels.tricks import SideBySide
from app.part import Host
from app.scenes.page import Line
from app.scenes.sheet import result_scene
from app.scenes.stage import Stage
from app.scenes.table import ReplayControls, Table, Tool, table_scene
from app.screens.game import TRICK_PAUSE, TURN_WAIT, GameScreen
from app.text.language import _
from engine import Record
from engine.match import Match


class Replay(GameScreen):
    """It opens at the end, which shows the result; Play then starts from the first card."""

    state = "replay"

    def __init__(self, host: Host, record: Record) -> None:
        super().__init__(host)
        self._record = record
        start = record.with_moves(()).replay()
        self._matches = list(accumulate(record.moves, Match.play, initial=start))
        self._position = self._end = len(record.moves)
        self._running = False

    @property
    def record(self) -> Record:
        return self._record

    @property
    def match(self) -> Match:
        return self._matches[self._position]

    @property
    def link(self) -> str:
        return self.record.to_link()

    @property
    def runs_by_itself(self) -> bool:
        return self._running

    @property
    def _shows_whole_trick(self) -> bool:
        return self._position > 0 and not self.match.deal.table

    def on_seek(self, intent: Intent) -> None:
        self._position, self._running = min(max(int(intent.value), 0), self._end), False

    def on_step(self, intent: Intent) -> None:
        self.on_seek(intent._replace(value=str(self._position + int(intent.value))))

    def on_autoplay(self, _intent: Intent) -> None:
        self._running = not self._running
        if self._position == self._end:
            self._position = 0

    def on_play_on(self, _intent: Intent) -> None:
        if self._position < self._end:
            self.play_on_from(self._position)

    def on_compare(self, _intent: Intent) -> None:
        self.host.open(SideBySide(self.host, self.record))

    def on_leave(self, _intent: Intent) -> None:
        self.host.go_home()

    @property
    def cue(self) -> Hashable:
        return self._position if self._running else None

    async def proceed(self) -> None:
        await self.wait(TRICK_PAUSE if self._shows_whole_trick else TURN_WAIT)
        self._position += 1
        self._running = self._position < self._end

    def scene(self) -> Table:
        deal, pausing = self.match.deal, self._shows_whole_trick
        holder = deal.tricks[-1].taker if pausing else deal.turn
        stage = Stage(
            key=self.record.seed,
            record=self.record,
            match=self.match,
            holder=holder if self.record.rules.choose_cards else None,
            sort=self.host.preferences["sort"],
            pausing=pausing,
            sweeping=self._running,
            outcome=result_scene(self.record, self.match).headline if deal.is_over else "",
        )
        controls = ReplayControls(
            end=self._end,
            position=self._position,
            at_end=self._position == self._end,
            icon="#icon-pause" if self._running else "#icon-play",
            label=_("Pause") if self._running else _("Watch"),
        )
        tools = (Tool("review", "#icon-chart", _("Review")),) if self.can_review else ()
        compare = (Tool("compare", "#icon-tricks", _("Compare")),) if self.record.rival else ()
        return table_scene(stage, tools + compare, controls)

    def announcements(self) -> tuple[Line, ...]:
        return super().announcements()[-1:]

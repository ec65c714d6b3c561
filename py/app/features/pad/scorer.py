"""The pad that is open: what it shows, and each change that a player can make to it."""

from app.features.pad.pad import Pad
from app.features.pad.store import Pads
from app.game.players import current_names, renamed
from app.game.view import MatchView
from app.screens.app import App
from app.text import notices
from engine.rules import TRICKS_PER_DEAL


class Scorer:
    def __init__(self, app: App, pads: Pads, pad: Pad) -> None:
        self.app, self.pads, self._last_seen = app, pads, pad

    @property
    def pad(self) -> Pad:
        """As it is stored now. If it has gone from the store, the next change puts it back."""
        self._last_seen = self.pads.get(self._last_seen.key) or self._last_seen
        return self._last_seen

    def view(self) -> MatchView:
        pad = self.pad
        *earlier, board = pad.boards
        return MatchView(
            seats=pad.record.seats,
            given_names=current_names(self.app.people, pad.record, None),
            length=pad.record.deals,
            earlier_scores=tuple(each.scores for each in earlier),
            board=board,
            earlier_wins=self.pads.earlier_wins(pad) if board.is_over else (),
        )

    def write(self, number: int, trick: str) -> None:
        """Score the next trick of the open deal, or correct an earlier one."""
        app, before = self.app, self.pad
        if number > len(before.tricks) or number >= len(before.boards) * TRICKS_PER_DEAL:
            app.notify(notices.CHANGED_ELSEWHERE)
            return
        self._keep(pad := before.with_trick(number, trick, app.device.now()))
        has_ended = pad.is_finished and not before.is_finished
        is_won = has_ended and self.view().is_won_by(pad.record.people)
        app.play_sound("win" if is_won else "take")
        if has_ended:
            app.settings.note_finished_game()
            app.saved_games.ask_to_keep()

    def undo(self) -> None:
        self._keep(self.pad.without_last_trick(self.app.device.now()))

    def next_deal(self) -> None:
        if (pad := self.pad).boards[-1].is_over and not pad.is_finished:
            self._keep(pad.turned_to(len(pad.boards), self.app.device.now()))

    def rematch(self) -> Pad:
        record = renamed(self.app.people, self.pad.record.rematch())
        return self.pads.begin(record, follows=self.pad.key)

    def _keep(self, pad: Pad) -> None:
        self.pads.keep(pad)
        self.app.saved_games.current.note_played(pad.id)

"""The pad that is open: what it shows, and how a change to it is stored."""

from dataclasses import replace

from app.features.pad.pad import Pad
from app.felt.show import size_of
from app.game.view import MatchView
from app.screens.app import App
from app.text import notices
from engine import Record
from engine.rules import HUMAN, TRICKS_PER_DEAL
from engine.shuffle import new_seed


def new_pad(app: App, record: Record) -> Pad:
    """A pad has no bots and no teams. It takes the place of any that were never written on."""
    for unused in app.games.unfinished():
        if isinstance(unused, Pad) and not unused.entries:
            app.games.discard(unused.key)
    seats, rules = (HUMAN,) * len(record.seats), replace(record.rules, team=False)
    record = replace(record, seed=new_seed(), seats=seats, rules=rules)
    players = app.people.seat(record.names, record.people)
    app.games.put(pad := Pad.new("pad", record, app.device.now().replace(microsecond=0), players))
    return pad


class Scorer:
    def __init__(self, app: App, pad: Pad) -> None:
        self.app, self._last_seen = app, pad

    @property
    def pad(self) -> Pad:
        """As it is stored now, so that a change is made to what another tab may have left."""
        if isinstance(stored := self.app.games.get(self._last_seen.key), Pad):
            self._last_seen = stored
        return self._last_seen

    def view(self) -> MatchView:
        pad = self.pad
        *earlier, board = pad.boards
        return MatchView(
            seats=pad.record.seats,
            given_names=self.app.people.record_of(pad).names,
            length=pad.record.deals,
            earlier_scores=tuple(each.scores for each in earlier),
            board=board,
        )

    def write(self, number: int, trick: str) -> None:
        """Score the next trick of the open deal, or correct an earlier one."""
        app, before = self.app, self.pad
        if number > len(before.tricks) or number >= len(before.boards) * TRICKS_PER_DEAL:
            app.notify(notices.CHANGED_ELSEWHERE)
            return
        self.keep(after := before.with_trick(number, trick, app.device.now()))
        is_won = not before.is_finished and self.view().is_won_by(before.record.people)
        made = after.boards[number // TRICKS_PER_DEAL].tricks[number % TRICKS_PER_DEAL].score
        app.play_sound("win" if is_won else size_of(made.combination).fanfare)

    def correct_players(self, names: list[str], dealer: int) -> None:
        pad = self.pad
        record = replace(pad.record, names=tuple(names), dealer=dealer)
        players = self.app.people.seat(names, pad.people)
        self.keep(pad.replace(record=record, players=players, corrections=pad.corrections + 1))

    def keep(self, pad: Pad) -> None:
        app = self.app
        if app.games.is_deleted(pad.key):
            app.go_home()
            app.notify(notices.REMOVED_ELSEWHERE)
        else:
            app.games.put(pad)
            app.current.note_played(pad.key)

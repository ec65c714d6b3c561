"""What a table adds to the playing screen and to the result."""

from app.features.live import words
from app.features.live.at_table import AtTable, TableAction, connection_line
from app.features.live.game import LiveGame
from app.features.live.relays import Status
from app.features.live.scenes import TableStatus
from app.screens.playing import PlayingScreen
from app.screens.result import ResultAddOn, ResultScreen
from app.screens.table_add_on import TableAddOn
from app.table.result import Result
from app.text import commentary
from app.text.cards import together
from app.text.language import _
from app.text.phrases import fill
from app.ui.scenes import Button, Line


class StatusLine(AtTable, TableAddOn):
    """Whose turn it is, who is away, and whether this device is connected."""

    def __init__(self, screen: PlayingScreen, game: LiveGame) -> None:
        super().__init__(game.visit)
        self._screen, self._game = screen, game

    def controls(self) -> TableStatus:
        view, held = self._screen.view, self._game.held_seats
        seat = None if view.board.is_over else view.board.turn
        turn = "" if seat is None else commentary.turn(view.names[seat])
        status, connection = connection_line(self.visit, names_away=True)
        relays = self.visit.relays
        if words.advice(relays.status) and self.visit.copy.turn in relays.unheard_seats:
            is_lost = relays.status is Status.UNREACHABLE
            status = _("No connection: send the link") if is_lost else _("Send the link")
        return TableStatus(
            turn=turn,
            seat=seat,
            is_own_turn=seat in held,
            status=status,
            connection=connection,
        )

    def seat_marks(self) -> dict[int, str]:
        seats = enumerate(self.visit.copy.table.seats)
        marks = {number: _("bot") for number, seat in seats if seat.is_bot and seat.name}
        return marks | dict.fromkeys(self.visit.relays.away_seats, _("away"))

    def announcements(self) -> tuple[Line, ...]:
        status, _connection = connection_line(self.visit, names_away=True)
        return (Line("connection " + status, status),)


class ResultStatus(AtTable, ResultAddOn):
    """The same, and who is ready for a rematch."""

    def __init__(self, screen: ResultScreen, game: LiveGame) -> None:
        super().__init__(game.visit)
        self._screen, self._game = screen, game

    @property
    def _has_asked(self) -> bool:
        yet_to_ask = self.visit.copy.table.yet_to_ask
        return self._screen.view.is_over and set(self._game.held_seats).isdisjoint(yet_to_ask)

    def notes(self) -> list[str]:
        table, names = self.visit.copy.table, self._screen.view.names
        status, connection = connection_line(self.visit, names_away=True)
        notes = [] if connection == "good" else [status]
        ready = [names[n] for n, seat in enumerate(table.seats) if seat.wanted_game > table.game]
        if self._has_asked:
            missing = together([names[seat] for seat in table.yet_to_ask])
            notes.append(fill(_("Yet to ask for a rematch: {names}"), names=missing))
        elif ready:
            notes.append(fill(_("Ready for a rematch: {names}"), names=together(ready)))
        return notes

    def buttons(self) -> tuple[Button, ...]:
        needs_link = words.advice(self.visit.relays.status)
        return (
            Button(TableAction.SHOW_SEATS, _("Send the link") if needs_link else _("Who is here")),
        )

    def amend(self, result: Result) -> Result:
        return result._replace(next_step=_("Waiting…")) if self._has_asked else result

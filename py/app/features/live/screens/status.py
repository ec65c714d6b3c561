"""What a table adds to the playing screen."""

from app.features.live.screens import words
from app.features.live.screens.at_table import AtTable
from app.features.live.screens.game import LiveGame
from app.features.live.screens.scenes import TableStatus
from app.screens.playing import PlayingScreen
from app.screens.table_add_on import FeltAddOn
from app.text import commentary
from app.text.language import _, ngettext
from app.ui.scenes import Line


class StatusLine(AtTable, FeltAddOn):
    """Whose turn it is, who is away, and whether this device is connected."""

    def __init__(self, screen: PlayingScreen, game: LiveGame) -> None:
        super().__init__(screen.app, game.session)
        self._screen, self._game = screen, game

    def controls(self) -> TableStatus:
        view, now = self._screen.view, self.session.snapshot
        seat = None if view.board.is_over else view.board.turn
        status, connection = words.company(now)
        if (away := len(now.away_seats)) > 1:  # Their seats are marked, and names would not fit.
            status = ngettext("{n} is away", "{n} are away", away).format(n=away)
        elif words.advice(now) and now.table.turn in now.unheard_seats:
            status = _("Send the link") if now.plays_by_links else _("No connection: send the link")
        return TableStatus(
            turn="" if seat is None else commentary.turn(view.names[seat]),
            seat=seat,
            is_own_turn=seat in self._game.held_seats,
            status=status,
            connection=connection,
        )

    def seat_marks(self) -> dict[int, str]:
        now = self.session.snapshot
        seats = list(enumerate(now.table.seats))
        marks = {number: _("bot") for number, seat in seats if seat.is_bot and seat.name}
        return marks | dict.fromkeys(now.away_seats, _("away"))

    def announcements(self) -> tuple[Line, ...]:
        status, _connection = words.company(self.session.snapshot)
        return (Line("connection " + status, status),)

"""What a table adds to the playing screen."""

from collections.abc import Sequence

from app.features.live.screens import words
from app.features.live.screens.at_table import AtTable
from app.features.live.screens.scenes import TableStatus
from app.screens.add_ons import FeltAddOn, Playing
from app.text import commentary
from app.text.language import _, ngettext
from app.ui.scenes import Line


class StatusLine(FeltAddOn):
    """Whose turn it is, who is away, and whether this device is connected."""

    add_ons: Sequence[AtTable]

    def __init__(self, at_table: AtTable, screen: Playing) -> None:
        self._screen, self.session = screen, at_table.session
        self.add_ons = (at_table,)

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
            is_own_turn=seat in self._screen.game.held_seats,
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

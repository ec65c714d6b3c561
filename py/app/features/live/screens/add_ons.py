"""What a table adds to the playing screen and to a result."""

from app.features.live.screens import words
from app.features.live.screens.at_table import SECONDS_TO_SEE, AtTable
from app.features.live.screens.game import LiveGame
from app.features.live.screens.scenes import TableStatus
from app.features.live.screens.sharing import LinkBox
from app.features.live.table.document import SEEN, UNSENT
from app.features.live.table.view import Status
from app.felt.result import Result
from app.felt.state import FeltState
from app.screens.app import AddOn, App
from app.text.language import _, ngettext
from app.text.phrases import about, fill
from app.ui.scenes import Button, Fit, Line


class StatusLine(AddOn):
    """Who is away or watching, and whether this device is connected."""

    def __init__(self, app: App, at_table: AtTable) -> None:
        self._at_table, self._table = at_table, at_table.table
        self.add_ons = (at_table, LinkBox(app, self._table))

    def amend_felt(self, felt: FeltState) -> None:
        table = self._table
        seats = enumerate(table.shared.seats)
        marks = {number: _("bot") for number, seat in seats if seat.is_bot and seat.name}
        felt.marks = marks | dict.fromkeys(table.away_seats, _("away"))
        felt.controls = self._status()

    def _status(self) -> TableStatus:
        table = self._table
        (status, connection), delivery = words.company(table), table.document.delivery
        if (away := len(table.away_seats)) > 1:  # Their seats are marked, and names would not fit.
            status = ngettext("{n} is away", "{n} are away", away).format(n=away)
        elif table.company.status is Status.UNREACHABLE and delivery == UNSENT:
            status = _("No connection: not sent")
        elif words.advice(table) and table.shared.turn in table.unheard_seats:
            is_cut_off = table.company.status is Status.UNREACHABLE
            status = _("No connection: send the link") if is_cut_off else _("Send the link")
        is_overdue = delivery != SEEN and self._at_table.quiet_for >= SECONDS_TO_SEE
        awaited = table.other_awaited
        return TableStatus(
            status=status,
            connection=connection,
            watching=words.watching(table),
            delivery=delivery,
            ticks=words.ticks(table),
            can_remind=awaited is not None and (is_overdue or awaited in table.away_seats),
        )

    def announcements(self) -> tuple[Line, ...]:
        status, _connection = words.company(self._table)
        texts = filter(None, (status, words.watching(self._table)))
        return tuple(Line("connection " + text, text) for text in texts)


class ResultNotes(AddOn):
    def __init__(self, at_table: AtTable, game: LiveGame) -> None:
        self._at_table, self._table, self._game = at_table, at_table.table, game
        self.add_ons = (at_table,)

    def amend_result(self, result: Result) -> Result:
        table = self._table
        status, connection = words.company(table)
        button = Button(self._at_table.open_panel, _("Who is here"), fit=Fit.ANY_TIME)
        if words.advice(table):
            button = button._replace(label=_("Send the link"), fit=Fit.AWAITED)
        result = self._after_game(result) if result.is_final else result
        notes = () if connection == "good" else (status, words.unsent(table))
        return result.with_notes(*notes, words.watching(table)).with_buttons(button)

    def _after_game(self, result: Result) -> Result:
        """The running score is the table's, so every device shows the same one."""
        table = self._table
        result = result.with_notes(self._what_follows(), *self._how_it_went())
        if table.is_watching and not table.shared.is_finished:
            result = result._replace(next_step=_("Watch"))
        elif not table.owned_seats:
            result = result._replace(next_step=_("To the table"))
        elif not table.shared.is_finished:
            is_rematch = table.shared.game > self._game.game.game
            next_step = _("Join the rematch") if is_rematch else _("Play on")
            result = result._replace(next_step=next_step)
        return result._replace(running_score=words.running_score(table.shared))

    def announcements(self) -> tuple[Line, ...]:
        news = self._what_follows() if self._game.view().is_over else ""
        return (Line("next " + news, news),) if news else ()

    def _what_follows(self) -> str:
        table, shared = self._table, self._table.shared
        if shared.is_finished:
            return ""
        if shared.game <= self._game.game.game:
            return _("For the others this game went another way, and is not over yet.")
        seats = [n for n, seat in enumerate(shared.seats) if seat.holder != table.device]
        if len(keen := [n for n in seats if shared.seats[n].wanted_game >= shared.game]) == 1:
            return fill(_("{name} has dealt the next game."), name=words.names_at(shared, keen))
        return _("The next game has been dealt.")

    def _how_it_went(self) -> list[str]:
        game, notes = self._game.game, list[str]()
        if game.game in self._table.shared.forked_games:
            notes.append(_("This game also ended another way. Both endings are among your games."))
        if self._table.owned_seats and not self._game.held_seats:
            notes.append(_("A bot laid every card in your seat, so this game isn’t yours."))
        seats = [game.turns[number] for number in game.stand_in_cards]
        for seat in sorted(set(seats)):
            count = seats.count(seat)
            you = ngettext("A bot laid {n} card for you.", "A bot laid {n} cards for you.", count)
            other = ngettext("{name}: a bot laid {n} card.", "{name}: a bot laid {n} cards.", count)
            notes.append(about(self._game.view().names[seat], you, other, n=str(count)))
        return notes

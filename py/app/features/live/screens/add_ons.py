"""What a table adds to the playing screen and to a result."""

from app.features.live.protocol.merging import running_score
from app.features.live.screens import words
from app.features.live.screens.at_table import AtTable
from app.features.live.screens.game import LiveGame
from app.features.live.screens.scenes import TableStatus
from app.features.live.screens.sharing import LinkBox
from app.features.live.session.session import Session
from app.felt.result import Result
from app.felt.state import FeltState
from app.screens.app import AddOn, App
from app.screens.playing import PlayingScreen
from app.text import commentary
from app.text.language import _, ngettext
from app.text.phrases import about, fill
from app.ui.actions import handles
from app.ui.components import Component
from app.ui.scenes import Button, Fit, Line


class Watching(Component):
    """A watcher stores nothing, so a reload needs the link, and leaving needs no question."""

    def __init__(self, app: App, session: Session) -> None:
        self._app, self._session = app, session

    @property
    def fragment(self) -> str:
        return self._session.snapshot.table.to_link()

    @handles("leave")
    def _leave(self) -> None:
        self._app.go_home()


def _watching(app: App, session: Session) -> list[Watching]:
    return [Watching(app, session)] if session.snapshot.is_watching else []


class StatusLine(AddOn):
    """Whose turn it is, who is away or watching, and whether this device is connected."""

    def __init__(self, app: App, at_table: AtTable, screen: PlayingScreen) -> None:
        self._screen, self.session = screen, at_table.session
        link_box = LinkBox(app, self.session, at_table.show_panel)
        self.add_ons = (at_table, link_box, *_watching(app, self.session))

    def amend_felt(self, felt: FeltState) -> None:
        now = self.session.snapshot
        seats = enumerate(now.table.seats)
        marks = {number: _("bot") for number, seat in seats if seat.is_bot and seat.name}
        felt.marks, felt.controls = marks | dict.fromkeys(now.away_seats, _("away")), self._status()

    def _status(self) -> TableStatus:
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
            watching=words.watching(now),
            can_remind=now.absent_awaited is not None,
        )

    def announcements(self) -> tuple[Line, ...]:
        status, _connection = words.company(self.session.snapshot)
        texts = filter(None, (status, words.watching(self.session.snapshot)))
        return tuple(Line("connection " + text, text) for text in texts)


class ResultNotes(AddOn):
    def __init__(self, app: App, at_table: AtTable, game: LiveGame) -> None:
        self._at_table, self._game, self.session = at_table, game, game.session
        self.add_ons = (at_table, *_watching(app, self.session))

    def amend_result(self, result: Result) -> Result:
        now = self.session.snapshot
        status, connection = words.company(now)
        button = Button(self._at_table.open_panel, _("Who is here"), fit=Fit.ANY_TIME)
        if words.advice(now):
            button = button._replace(label=_("Send the link"), fit=Fit.AWAITED)
        result = self._after_game(result) if result.is_final else result
        notes = "" if connection == "good" else status, words.watching(now)
        return result.with_notes(*notes).with_buttons(button)

    def _after_game(self, result: Result) -> Result:
        """The running score is the table's, so every device shows the same one."""
        now = self.session.snapshot
        result = result.with_notes(self._what_follows(), self._other_ending(), *self._stand_ins())
        if now.is_watching and not now.table.is_finished:
            result = result._replace(next_step=_("Watch"))
        elif not (now.own_seats or now.lent_seats):
            result = result._replace(next_step=_("To the table"))
        elif not now.table.is_finished:
            is_rematch = now.table.game > self._game.save.table.game
            next_step = _("Join the rematch") if is_rematch else _("Play on")
            result = result._replace(next_step=next_step)
        score = " : ".join(map(str, running_score(now.table))) if now.table.game else ""
        return result._replace(running_score=score)

    def announcements(self) -> tuple[Line, ...]:
        news = self._what_follows() if self._game.view().is_over else ""
        return (Line("next " + news, news),) if news else ()

    def _what_follows(self) -> str:
        now = self.session.snapshot
        table = now.table
        if table.is_finished:
            return ""
        if table.game <= self._game.save.table.game:
            return _("For the others this game went another way, and is not over yet.")
        seats = [n for n, seat in enumerate(table.seats) if seat.holder != now.device]
        if len(keen := [n for n in seats if table.seats[n].wanted_game >= table.game]) == 1:
            return fill(_("{name} has dealt the next game."), name=words.names_at(table, keen))
        return _("The next game has been dealt.")

    def _other_ending(self) -> str:
        if self._game.save.table.game not in self.session.snapshot.forked_games:
            return ""
        return _("This game also ended another way. Statistics lists both endings.")

    def _stand_ins(self) -> list[str]:
        save = self._game.save
        notes: list[str] = []
        seats = [save.table.turns[number] for number in save.stand_in_cards]
        for seat in sorted(set(seats)):
            count = seats.count(seat)
            you = ngettext("A bot laid {n} card for you.", "A bot laid {n} cards for you.", count)
            other = ngettext("{name}: a bot laid {n} card.", "{name}: a bot laid {n} cards.", count)
            notes.append(about(self._game.view().names[seat], you, other, n=str(count)))
        return notes

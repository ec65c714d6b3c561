"""The row that shows one table on the first screen."""

from app.features.live.protocol.merging import running_score
from app.features.live.screens import words
from app.features.live.screens.scenes import TableRow
from app.features.live.session.lasting import LastingTable
from app.game.records import names_in
from app.screens.app import App
from app.screens.games import GamePlayer, detail_line, game_players
from app.text import commentary
from app.text.language import _
from app.text.phrases import fill
from app.text.players import isolated, only_one, way_name
from engine.view import winners


def players_at(
    app: App, listed: LastingTable, points: tuple[int, ...], best: tuple[int, ...] = ()
) -> list[GamePlayer]:
    """A player on another device wears the face that they were last heard to."""
    table, you = listed.table, only_one(listed.table.seats_of(listed.device))
    faces = zip(listed.faces, table.seats, strict=True)
    told = ["" if seat.owner == listed.device else face for face, seat in faces]
    return list(game_players(app, words.seating_of(table), you, points, best, told))


def table_row(app: App, listed: LastingTable) -> TableRow:
    table, you = listed.table, only_one(listed.table.seats_of(listed.device))
    record, wins = words.seating_of(table), running_score(table)
    scores = () if table.is_in_lobby else listed.replica.matches[-1].scores
    best = winners(scores) if table.is_finished else ()
    players = zip(players_at(app, listed, scores, best), table.seats, strict=True)
    state, status = _state(listed, names_in(record, you))
    games_won = _("Games won {score}").format(score=" : ".join(map(str, wins)))
    return TableRow(
        key=listed.id,
        state=state,
        name=isolated(listed.note.name),
        players=tuple(player for player, seat in players if not seat.is_free),
        status=status,
        detail=detail_line([way_name(record.way), games_won if table.game and wins else ""]),
    )


def _state(listed: LastingTable, names: tuple[str, ...]) -> tuple[str, str]:
    """The row's `data-table`, and the words for it."""
    table, own = listed.table, listed.table.seats_of(listed.device)
    if table.is_finished:
        texts = _("You won"), _("{name} won"), _("Shared win: {names}"), _("A draw")
        return "over", commentary.verdict(listed.replica.matches[-1].scores, names, *texts)
    if table.free_seats:
        return "waiting", words.waiting_for_players(table)
    if not own and table.is_owner(listed.device):
        return "waiting", _("A bot is playing for you")
    if not own:
        return "waiting", _("You have no seat here")
    seat = own[0] if table.awaited is None else table.awaited  # Only bots' cards may be left.
    if table.seats[seat].has_left and seat not in own:
        return "waiting", fill(_("{name} has left the table."), name=names[seat])
    return "turn" if seat in own else "waiting", commentary.turn(names[seat])

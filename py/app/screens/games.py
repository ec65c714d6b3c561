"""Lists of stored games: the finished ones, and the panel of unfinished ones."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from typing import NamedTuple

from app.game.players import current_names
from app.screens.app import App
from app.screens.game_rows import GamePlayer, GameRow
from app.screens.panels import Confirmation
from app.slices import in_slices
from app.storage.saves import Save
from app.storage.scored_games import ScoredGame
from app.text import commentary
from app.text.language import N_, Message, _, deferred, ngettext
from app.text.phrases import joined
from app.text.players import date_and_time, only_one, seat_names, way_name
from app.ui.actions import Action, Intent, handles
from app.ui.components import Component, Panel
from app.ui.scenes import Progress, Question, working
from engine import Record
from engine.link import LinkError
from engine.view import winners
from engine.work import each_of

ROWS_AT_A_TIME = 10


class GameList(NamedTuple):
    rows: tuple[GameRow, ...]
    has_more: bool
    note: str


def game_row(
    app: App, save: Save, scores: tuple[int, ...], delete: Action | None = None
) -> GameRow:
    record = save.record
    laid = len(record.moves)
    progress = ngettext("{n} card laid", "{n} cards laid", laid).format(n=laid)
    details = [
        date_and_time(save.started),
        *_kind_of_game(app, save),
        "" if record.is_finished else progress,
    ]
    return GameRow(
        key=save.id,
        players=game_players(app, save.named_record, only_one(save.people), scores),
        detail=detail_line(details),
        delete=delete,
    )


def row_with_turn(app: App, save: Save) -> GameRow:
    """The row of an unfinished game, which also says who lays its next card."""
    try:
        match = save.record.check()
    except LinkError:  # The player is told when they open it.
        return game_row(app, save, ())
    row = game_row(app, save, match.scores)
    seat = (match.next_deal() if match.deal.is_over else match).deal.turn
    status = commentary.turn(row.players[seat].name)
    return row._replace(status=status, detail=detail_line(_kind_of_game(app, save)))


async def unfinished_games(app: App) -> list[Save | ScoredGame]:
    """The newest comes first."""
    scored = [game for game in await app.scored_games() if not game.is_finished]
    games: list[Save | ScoredGame] = [*app.saved_games.unfinished(), *scored]
    return sorted(games, key=lambda game: game.started, reverse=True)


def scored_row(app: App, game: ScoredGame) -> GameRow | None:
    return next(filter(None, (feature.row_of(game.id) for feature in app.features)), None)


def _kind_of_game(app: App, save: Save) -> tuple[str, ...]:
    labels = [_("From a link") if save.origin == "link" else ""]
    labels += filter(None, (feature.label(save) for feature in app.features))
    return way_name(save.record.way), labels[-1], _("Practice") if save.practice else ""


def game_players(
    app: App, record: Record, you: int | None, scores: tuple[int, ...], told: Sequence[str] = ()
) -> tuple[GamePlayer, ...]:
    people, given = app.people, record.given_names
    names = seat_names(record.played_by, current_names(people, record, you), you)
    best = winners(scores) if record.is_finished else ()
    return tuple(
        GamePlayer(avatar, names[seat], scores[seat] if scores else None, seat in best)
        for seat, avatar in enumerate(people.avatars(record.played_by, given, you, told))
    )


def detail_line(details: Iterable[str]) -> str:
    """The line can break only between two details."""
    return " · ".join(each.replace(" ", "\N{NO-BREAK SPACE}") for each in details if each)


class FinishedGames(Component):
    """An add-on to a panel that lists finished games, a page at a time, and opens their replays."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._saves: Sequence[Save] = ()
        self._rows: list[GameRow | None] = []
        """A game whose cards break the rules has none."""
        self._wanted = ROWS_AT_A_TIME

    async def show(self, saves: Sequence[Save]) -> None:
        """Each game is replayed for its scores, so the rows are made in slices."""
        if saves != self._saves:
            self._saves, self._rows = saves, []
        known = len(self._rows)
        rows = await in_slices(self._app.device, each_of(self._row, saves[known : self._wanted]))
        self._rows[known:] = rows

    def _row(self, save: Save) -> GameRow | None:
        return game_row(self._app, save, scores) if (scores := save.scores()) else None

    @handles("more")
    def _list_more(self, _intent: Intent) -> None:
        self._wanted += ROWS_AT_A_TIME
        self.start(lambda: self.show(self._saves))

    @handles("open_game")
    def _replay(self, intent: Intent) -> None:
        from app.screens.replay import ReplayScreen

        app = self._app
        if save := next((each for each in self._saves if each.id == intent.value), None):
            app.stack.open(ReplayScreen(app, app.link_to(save), you=only_one(save.people)))

    def scene(self) -> GameList:
        return GameList(tuple(filter(None, self._rows)), len(self._saves) > self._wanted, "")


class UnfinishedPanel(Panel):
    heading = N_("Unfinished")

    def __init__(self, app: App) -> None:
        self._app = app
        self._games: dict[str, Save | ScoredGame] | None = None
        self._rows_shown = ROWS_AT_A_TIME
        self._scores: dict[str, tuple[int, ...]] = {}

    async def run(self) -> None:
        """A feature may have to see the other games before it lets one be deleted."""
        self._games = {game.id: game for game in await unfinished_games(self._app)}
        self._app.refresh()
        await self._app.library.read(quietly=True)

    @handles("more")
    def _list_more(self, _intent: Intent) -> None:
        self._rows_shown += ROWS_AT_A_TIME

    @handles("open_game")
    def _resume(self, intent: Intent) -> None:
        self._app.resume(intent.value)

    @handles("delete")
    def _ask_to_delete(self, intent: Intent) -> None:
        app, save = self._app, (self._games or {}).get(intent.value)
        if isinstance(save, Save):
            warnings = [feature.deletion_warning for feature in app.features]
            ask_to_delete(
                app,
                lambda: self._row(save),
                lambda: self._delete(save),
                lambda: next(filter(None, (warning(save) for warning in warnings)), ""),
            )

    def _delete(self, save: Save) -> Awaitable[None] | None:
        app = self._app
        app.saved_games.delete(save.id)
        with app.stack.behind():
            if save.id == app.saved_games.current.id:
                app.go_home()
            return next(filter(None, [each.after_deletion(save) for each in app.features]), None)

    def _row(self, save: Save) -> GameRow:
        if save.id not in self._scores:
            self._scores[save.id] = save.scores()
        may_delete = all(feature.may_delete(save) for feature in self._app.features)
        return game_row(
            self._app, save, self._scores[save.id], self._ask_to_delete if may_delete else None
        )

    def scene(self) -> GameList | Progress:
        if self._games is None:
            return working()
        games = list(self._games.values())
        rows = (
            self._row(game) if isinstance(game, Save) else scored_row(self._app, game)
            for game in games[: self._rows_shown]
        )
        note = "" if games else _("There are no unfinished games.")
        return GameList(tuple(filter(None, rows)), len(games) > self._rows_shown, note)


def ask_to_delete(
    app: App,
    row: Callable[[], GameRow],
    delete: Callable[[], Awaitable[None] | None],
    warning: Message = str,
) -> None:
    def question() -> Question:
        text, players = warning() or _("It can’t be brought back."), row().players
        names = joined((player.name for player in players), ", ")
        return Question(text, _("Delete"), _("Keep it"), names, row().detail)

    app.stack.open(Confirmation(app, deferred("Delete this game?"), question, delete))

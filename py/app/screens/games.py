"""Lists of stored games."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from app.screens.app import App
from app.screens.panels import Reference
from app.slices import in_slices
from app.storage.saves import Save
from app.text import commentary
from app.text.language import Message
from app.text.players import date_and_time, only_one, seat_names
from app.ui.actions import handles
from app.ui.components import Component
from app.ui.scenes import Progress, working
from engine import Record
from engine.view import winners
from engine.work import each_of

ROWS_AT_A_TIME = 10


class GamePlayer(NamedTuple):
    avatar: str
    name: str
    points: int | None
    wins: bool


class GameRow(NamedTuple):
    key: str
    players: tuple[GamePlayer, ...]
    detail: str
    status: str = ""
    can_delete: bool = True


class GameList(NamedTuple):
    rows: tuple[GameRow, ...]
    has_more: bool
    note: str


def game_row(app: App, save: Save) -> GameRow:
    kind, scores = app.kind(save.kind), save.tally.scores if save.tally else ()
    progress = "" if save.is_finished else kind.progress(save)
    record, you = app.people.record_of(save), only_one(save.people)
    players = game_players(app, record, you, scores, winners(scores) if save.is_finished else ())
    details = [date_and_time(save.time), *kind.details(save), progress]
    return GameRow(save.key, players, detail_line(details))


def first_screen_row(app: App, save: Save) -> GameRow:
    """In place of the date, it says who lays the next card, if the game has cards."""
    row, kind = game_row(app, save)._replace(can_delete=False), app.kind(save.kind)
    if kind.save_class is not Save:
        return row
    name = row.players[save.record.turns[len(save.record.moves)]].name
    return row._replace(status=commentary.turn(name), detail=detail_line(kind.details(save)))


def game_players(
    app: App,
    record: Record,
    you: int | None,
    scores: Sequence[int],
    best: Sequence[int],
    told: Sequence[str] = (),
) -> tuple[GamePlayer, ...]:
    names = seat_names(record.seats, record.given_names, you)
    avatars = app.people.avatars(record.seats, record.given_names, you, told)
    return tuple(
        GamePlayer(avatar, names[seat], scores[seat] if scores else None, seat in best)
        for seat, avatar in enumerate(avatars)
    )


def detail_line(details: Iterable[str]) -> str:
    """The line can break only between two details."""
    return " · ".join(each.replace(" ", "\N{NO-BREAK SPACE}") for each in details if each)


class GameRows(Component):
    """An add-on to a panel. It lists the chosen games or else the unfinished, a page at a time."""

    watches_store = True

    def __init__(
        self, app: App, if_empty: Message, chosen: Callable[[Save], bool] | None = None
    ) -> None:
        self._app, self._if_empty, self._chosen = app, if_empty, chosen
        self._wanted = ROWS_AT_A_TIME
        self.shown: GameList | None = None

    async def run(self) -> None:
        app, chosen = self._app, self._chosen
        saves = await app.games.latest_first() if chosen else app.games.unfinished()
        saves = list(filter(chosen, saves))
        rows = await in_slices(app.device, each_of(partial(game_row, app), saves[: self._wanted]))
        self.shown = GameList(tuple(rows), len(saves) > len(rows), "" if rows else self._if_empty())

    @handles("more")
    def _list_more(self) -> None:
        self._wanted += ROWS_AT_A_TIME
        self.start(self.run)

    def scene(self) -> GameList | Progress:
        return self.shown or working()


def show_games(app: App, title: Message, rows: GameRows) -> None:
    app.stack.open(Reference(title, rows.scene, rows))

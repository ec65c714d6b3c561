"""Lists of stored games."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from app.screens.app import App
from app.slices import in_slices
from app.storage.saves import Save
from app.text.commentary import team_total
from app.text.language import Message, _
from app.text.notices import name_of_unreadable
from app.text.phrases import You
from app.text.players import date_and_time, only_one, seat_names
from app.ui.actions import handles
from app.ui.components import Component
from app.ui.scenes import Line, Progress, lines, working
from engine import Record
from engine.view import winners
from engine.work import each_of

ROWS_AT_A_TIME = 10
_MOST_NAMED = 10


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

    @property
    def avatar(self) -> str:
        return leading_face(self.players)


class GameList(NamedTuple):
    rows: tuple[GameRow, ...]
    has_more: bool
    notes: tuple[Line, ...]


def game_row(app: App, save: Save) -> GameRow:
    kind, scores = app.kind(save.kind), save.scores
    record, you = app.people.record_of(save), only_one(save.people)
    players = game_players(app, record, you, scores, winners(scores) if save.is_finished else ())
    total = team_total(scores) if record.rules.team and scores else ""
    details = [date_and_time(save.time), *kind.details(save), total]
    row = GameRow(save.key, players, detail_line(details))
    names = seat_names(record.seats, record.given_names, you)
    return row if save.is_finished else row._replace(status=kind.progress(save, names))


def first_screen_row(app: App, save: Save) -> GameRow:
    detail = detail_line(app.kind(save.kind).details(save))
    return game_row(app, save)._replace(detail=detail, can_delete=False)


def leading_face(players: Sequence[GamePlayer]) -> str:
    """A row's one face is the winner's, or else an opponent's."""
    ranked = sorted(players, key=lambda each: (not each.wins, isinstance(each.name, You)))
    return ranked[0].avatar if ranked else ""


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
    if record.rules.team:  # Nobody has points of their own, and nobody wins.
        avatars, scores, best = avatars[: 1 if record.is_alone else None], (), ()
    return tuple(
        GamePlayer(avatar, names[seat], scores[seat] if scores else None, seat in best)
        for seat, avatar in enumerate(avatars)
    )


def detail_line(details: Iterable[str]) -> str:
    """The line can break only between two details."""
    unbroken = (each.replace(" ", "\N{NO-BREAK SPACE}") for each in details if each)
    return "\N{NO-BREAK SPACE}· ".join(unbroken)


class GameRows(Component):
    """An add-on to a panel. It lists the chosen games or else all, a page at a time."""

    watches_store = True

    def __init__(
        self, app: App, if_empty: Message, chosen: Callable[[Save], bool] | None = None
    ) -> None:
        self._app, self._if_empty, self._chosen = app, if_empty, chosen
        self._wanted = ROWS_AT_A_TIME
        self.shown: GameList | None = None

    async def run(self) -> None:
        app, chosen = self._app, self._chosen
        saves = list(filter(chosen, await app.games.latest_first(warns=True)))
        saves.sort(key=lambda save: save.is_finished)
        rows = await in_slices(app.device, each_of(partial(game_row, app), saves[: self._wanted]))
        notes = [] if rows or not app.games.is_whole else [self._if_empty()]
        if not chosen and (unreadable := app.games.unreadable()):
            heading = _("Saved games that can’t be read, kept aside: {n}").format(n=len(unreadable))
            notes += [heading, *map(name_of_unreadable, unreadable[:_MOST_NAMED])]
        self.shown = GameList(tuple(rows), len(saves) > len(rows), lines(notes))

    @handles("more")
    def _list_more(self) -> None:
        self._wanted += ROWS_AT_A_TIME
        self.start(self.run)

    def scene(self) -> GameList | Progress:
        return self.shown or working()

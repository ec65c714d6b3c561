"""Pads in lists of games, and the panel that lists them all."""

from collections.abc import Callable

from app.features.pad.pad import Pad
from app.features.pad.store import Pads
from app.screens.app import App
from app.screens.game_rows import GameRow
from app.screens.games import ROWS_AT_A_TIME, GameList, ask_to_delete, detail_line, game_players
from app.text.language import N_, _
from app.text.players import date_and_time
from app.ui.actions import Intent, handles
from app.ui.components import Panel
from app.ui.scenes import Progress, working
from engine.rules import TRICKS_PER_DEAL
from engine.view import winners


def pad_row(app: App, pad: Pad) -> GameRow:
    best = winners(pad.scores) if pad.is_finished else ()
    players = enumerate(game_players(app, pad.record, None, pad.scores))
    scored = _("Tricks: {n} of {total}").format(
        n=len(pad.tricks), total=pad.record.deals * TRICKS_PER_DEAL
    )
    return GameRow(
        key=pad.id,
        players=tuple(player._replace(wins=seat in best) for seat, player in players),
        status=_("Real cards"),
        detail=detail_line([date_and_time(pad.started), "" if pad.is_finished else scored]),
        delete=None,
    )


def ask_to_delete_pad(app: App, pads: Pads, pad: Pad) -> None:
    def delete() -> None:
        pads.remove(pad.key)
        if pad.id == app.saved_games.current.id:
            with app.stack.behind():
                app.go_home()

    def warning() -> str:
        text = _("It can’t be brought back, and will count in nobody’s record.")
        return text if pad.is_finished else ""

    ask_to_delete(app, lambda: pad_row(app, pad), delete, warning)


class PadsPanel(Panel):
    """A finished pad is opened from here, to be corrected, shared or printed."""

    heading = N_("Score pads")

    def __init__(self, app: App, pads: Pads, row_of: Callable[[str], GameRow | None]) -> None:
        self._app, self._pads, self._row_of = app, pads, row_of
        self._ids: list[str] | None = None
        self._rows_shown = ROWS_AT_A_TIME

    async def run(self) -> None:
        self._ids = [pad.id for pad in await self._pads.read_all()]

    @handles("more")
    def _list_more(self, _intent: Intent) -> None:
        self._rows_shown += ROWS_AT_A_TIME

    @handles("open_game")
    def _open(self, intent: Intent) -> None:
        self._app.resume(intent.value)

    def scene(self) -> GameList | Progress:
        if self._ids is None:
            return working()
        rows = tuple(filter(None, map(self._row_of, self._ids[: self._rows_shown])))
        note = _("To keep the score of a real deck, tap “Real cards” on the first screen.")
        return GameList(rows, len(self._ids) > self._rows_shown, "" if rows else note)

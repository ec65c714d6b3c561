"""What a game's table and its result have in common."""

from itertools import zip_longest

from app.felt import moments
from app.game.protocol import Game
from app.game.view import MatchView
from app.screens.app import App
from app.screens.leave import LeavePanel
from app.text import commentary
from app.text.language import _
from app.ui.actions import Action, Intent
from app.ui.components import Component, handles
from app.ui.scenes import Line, Switch


class InGame(Component):
    """An add-on to both screens: the way out, and the switch for open hands."""

    def __init__(self, app: App, game: Game) -> None:
        self._app, self._game = app, game

    @handles(Action.LEAVE)
    def _leave(self, _intent: Intent) -> None:
        if self._game.view().is_over:
            self._app.go_home()
        else:
            self._app.open(LeavePanel(self._app, self._game))

    @handles(Action.BACK)
    def _go_back(self, intent: Intent) -> None:
        if self._game.is_saved:
            self._app.go_home()
        else:
            self._leave(intent)

    @handles(Action.OPEN_HANDS)
    def _toggle_open_hands(self, _intent: Intent) -> None:
        self._game.toggle_open_hands()

    def menu_rows(self) -> tuple[Switch, ...]:
        if not shares_device(self._game, self._game.view()):
            return ()
        return (Switch(Action.OPEN_HANDS, "", _("Open hands"), self._game.open_hands),)


def shares_device(game: Game, view: MatchView) -> bool:
    """Whether several people's hands are shown on this one screen."""
    return view.board.rules.choose_cards and len(game.held_seats) > 1


def link_if_unsaved(game: Game) -> str:
    return game.link.to_text() if not game.is_saved and game.link else ""


def latest_events(view: MatchView) -> tuple[Line, ...]:
    """For a screen reader. A taken trick is followed by what the table marks about it."""
    board = view.board
    events = list(map(Line._make, commentary.announcements(board, view.names).items()))
    if board.tricks and not board.table:
        marks = " ".join(filter(None, [*moments.after_trick(view), moments.stakes(view)]))
        events += [Line(f"trick {len(board.tricks)}", marks)] if marks else []
    return tuple(events)


def avatars_of(app: App, view: MatchView) -> tuple[str, ...]:
    known = app.people.avatars(view.seats, view.given_names, view.you)
    return tuple(told or own for own, told in zip_longest(known, view.told_avatars))

"""What a game's felt and its result have in common."""

from app.felt import moments
from app.game.protocol import Game
from app.game.view import MatchView
from app.screens.app import App
from app.screens.panels import Confirmation
from app.text import commentary
from app.text.language import _, cached_words
from app.ui.actions import handles
from app.ui.components import Component
from app.ui.scenes import Line, Question, Switch


class InGame(Component):
    """This add-on gives both screens their way out, and the switch for open hands."""

    def __init__(self, app: App, game: Game) -> None:
        self._app, self._game = app, game

    @property
    def fragment(self) -> str:
        game = self._game
        return game.link.to_text() if not game.is_saved and game.link else ""

    @handles("leave", "back")
    def _leave(self) -> None:
        """The player is asked only if the storage has refused the game."""
        app = self._app
        if self._game.is_saved or self._game.view().is_over:
            app.go_home()
            return
        text = _("It could not be saved, so it will be lost when this page is closed.")
        question = Question(text, _("Leave"), _("Keep playing"))
        app.stack.open(Confirmation(app, _("Leave this game?"), question, app.go_home))

    @handles("open_hands")
    def _toggle_open_hands(self) -> None:
        self._game.toggle_open_hands()

    def menu_rows(self) -> tuple[Switch, ...]:
        if not shares_device(self._game, self._game.view()):
            return ()
        return (Switch(self._toggle_open_hands, "", _("Open hands"), self._game.open_hands),)


def shares_device(game: Game, view: MatchView) -> bool:
    """Whether several people's private hands are shown on this one screen."""
    return view.board.rules.way == "choice" and len(game.held_seats) > 1


@cached_words
def latest_events(view: MatchView) -> tuple[Line, ...]:
    """Lines for a screen reader. A taken trick is followed by what the felt says about it."""
    board = view.board
    events = list(map(Line._make, commentary.announcements(board, view.names).items()))
    if board.tricks and not board.table:
        marks = " ".join(filter(None, [*moments.after_trick(view), moments.stakes(view)]))
        events += [Line(f"trick {len(board.tricks)}", marks)] if marks else []
    return tuple(events)


def avatars_of(app: App, view: MatchView) -> tuple[str, ...]:
    return app.people.avatars(view.seats, view.given_names, view.you, view.told_avatars)

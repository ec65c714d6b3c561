"""The coach at the table."""

from enum import StrEnum, auto
from typing import TYPE_CHECKING

from app.features.coach import tips
from app.felt.felt import Tool
from app.game.local import LocalGame
from app.screens.playing import PlayingScreen
from app.screens.table_add_on import FeltAddOn
from app.text.language import _
from app.ui.actions import Intent
from app.ui.components import handles
from app.ui.jobs import Job
from app.ui.scenes import Line, Scene
from engine import Card

if TYPE_CHECKING:
    from app.features.coach.hint import Hint


class CoachAction(StrEnum):
    HINT = auto()
    PUT_HINT_AWAY = auto()
    UNDO = auto()


class Coach(FeltAddOn):
    def __init__(self, screen: PlayingScreen, game: LocalGame) -> None:
        self._screen, self._game = screen, game
        self._tips_setting = f"{game.record.way}_tips"
        self._wants_hint = False
        self._hint: Hint | None = None

    def begin_turn(self) -> None:
        self._wants_hint, self._hint = False, None
        if self._screen.view.board.cards_laid == tips.TAUGHT_CARDS:
            self._screen.app.settings.set(self._tips_setting, "off")

    @handles(CoachAction.HINT)
    def _ask_for_hint(self, _intent: Intent) -> None:
        """The first press gives the idea, and the next the card."""
        if not (self._screen.accepts_card and self._game.record.rules.choose_cards):
            return
        if self._hint:
            self._screen.select(self._hint.name_card())
        else:
            self._wants_hint = True

    @handles(CoachAction.PUT_HINT_AWAY)
    def _put_hint_away(self, _intent: Intent) -> None:
        if self._hint:
            self._hint.is_open = False

    @handles(CoachAction.UNDO)
    def _undo(self, _intent: Intent) -> None:
        if (cards_laid := self._last_decision()) is not None:
            self._game.take_back_to(cards_laid)

    def _last_decision(self) -> int | None:
        """How many cards had been laid before a person's last decision in this deal."""
        view, people = self._screen.view, self._game.held_seats
        board = view.board
        if board.is_over or not board.rules.choose_cards:
            return None
        own = [n for n in range(board.cards_laid) if board.seat_laying(n) in people]
        return view.cards_laid - board.cards_laid + own[-1] if own else None

    def job(self) -> Job | None:
        return Job(self._find_hint) if self._wants_hint else None

    async def _find_hint(self) -> None:
        from app.features.coach.hint import find_hint  # It needs the bots, and the start does not.

        deal = self._game.match.deal
        self._hint = await find_hint(self._screen.app, deal.view(deal.turn))
        self._wants_hint = False
        self._game.mark_assisted()

    def tools(self) -> tuple[Tool, ...]:
        if not self._game.record.rules.choose_cards:
            return ()
        is_busy = self._wants_hint or not self._screen.accepts_card
        label = _("Show card") if self._hint and not self._hint.names_card else _("Hint")
        hint = Tool(CoachAction.HINT, "#icon-hint", label, unavailable=is_busy)
        is_first = self._last_decision() is None
        return Tool(CoachAction.UNDO, "#icon-undo", _("Undo"), unavailable=is_first), hint

    def tip(self) -> str:
        is_learning = self._screen.app.settings.is_on(self._tips_setting)
        return tips.tip(self._screen.view.board) if is_learning else ""

    def advice(self) -> Scene | None:
        return self._hint.scene() if self._hint and self._hint.is_open else None

    def marked_cards(self) -> tuple[Card, ...]:
        return self._hint.marked_cards() if self._hint else ()

    def announcements(self) -> tuple[Line, ...]:
        if not (self._hint and self._screen.accepts_card):
            return ()
        return (Line(f"hint {self._hint.names_card}", " ".join(self._hint.sentences())),)


def entry_point(screen: PlayingScreen) -> Coach | None:
    """The coach helps people, and only when nobody on another device could mind."""
    game = screen.game
    return Coach(screen, game) if isinstance(game, LocalGame) and game.held_seats else None

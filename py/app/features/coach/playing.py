"""The coach at the table."""

from enum import StrEnum, auto

from app.features.coach import tips
from app.game.local import LocalGame
from app.screens.playing import PlayingScreen
from app.screens.table_add_on import TableAddOn
from app.table.table import Tool
from app.text.cards import card_name
from app.text.language import _
from app.ui.actions import Intent
from app.ui.components import handles
from app.ui.jobs import Job
from app.ui.scenes import Line
from engine import Card


class CoachAction(StrEnum):
    HINT = auto()
    UNDO = auto()


class Coach(TableAddOn):
    def __init__(self, screen: PlayingScreen, game: LocalGame) -> None:
        self._screen, self._game = screen, game
        self._tips_setting = f"{game.record.way}_tips"
        self._wants_hint = False
        self._hint: Card | None = None

    def begin_turn(self) -> None:
        self._wants_hint, self._hint = False, None
        if self._screen.view.board.cards_laid == tips.TAUGHT_CARDS:
            self._screen.app.settings.set(self._tips_setting, "off")

    @handles(CoachAction.HINT)
    def _ask_for_hint(self, _intent: Intent) -> None:
        if self._screen.accepts_card and self._game.record.rules.choose_cards:
            self._wants_hint = True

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
        self._hint = await self._game.choose_card("hard")
        self._wants_hint = False
        self._game.mark_assisted()
        self._screen.select(self._hint)

    def tools(self) -> tuple[Tool, ...]:
        if not self._game.record.rules.choose_cards:
            return ()
        is_busy = self._wants_hint or not self._screen.accepts_card
        hint = Tool(CoachAction.HINT, "#icon-hint", _("Hint"), unavailable=is_busy)
        is_first = self._last_decision() is None
        return Tool(CoachAction.UNDO, "#icon-undo", _("Undo"), unavailable=is_first), hint

    def tip(self) -> str:
        is_learning = self._screen.app.settings.is_on(self._tips_setting)
        return tips.tip(self._screen.view.board) if is_learning else ""

    def advice(self, card: Card) -> str:
        if card != self._hint:
            return ""
        from app.features.coach.reasons import reason  # It needs the bots, as the hint did.

        deal = self._game.match.deal
        return reason(deal.view(deal.turn), card)

    def announcements(self) -> tuple[Line, ...]:
        if self._hint is None:
            return ()
        return (Line("hint", f"{card_name(self._hint)}. {self.advice(self._hint)}"),)


def entry_point(screen: PlayingScreen) -> Coach | None:
    """The coach helps people, and only when nobody on another device could mind."""
    game = screen.game
    return Coach(screen, game) if isinstance(game, LocalGame) and game.held_seats else None

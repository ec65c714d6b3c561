"""What the coach adds to a deal being played."""

from collections.abc import Callable

from app.features.coach import tips
from app.features.coach.hint import Hint, find_hint
from app.features.coach.scenes import HintNote
from app.felt.remarks import Tip
from app.felt.state import FeltState, Tool
from app.game.local import LocalGame
from app.screens.app import AddOn, App
from app.screens.in_game import shares_device
from app.screens.panels import Confirmation
from app.screens.playing import PlayingScreen
from app.text.language import _
from app.text.phrases import fill
from app.ui.actions import handles
from app.ui.scenes import Button, Line, Question
from engine.rules import WAYS


class Tips(AddOn):
    def __init__(self, app: App, screen: PlayingScreen) -> None:
        self._app, self._screen = app, screen
        self._tips_setting = f"{screen.view.board.rules.way}_tips"
        self._has_offered_counts = False

    def begin_turn(self) -> None:
        if self._has_offered_counts:
            self._decline_counts()
        if self._screen.view.board.cards_laid == tips.TAUGHT_CARDS:
            self._app.settings.set(self._tips_setting, "off")

    @handles("coach.hide_tips")
    def _hide_tips(self) -> None:
        for way in WAYS:
            self._app.settings.set(f"{way}_tips", "off")

    def amend_felt(self, felt: FeltState) -> None:
        if self._app.settings.is_on(self._tips_setting) and not felt.tip:
            text = tips.tip(self._screen.view.board)
            felt.tip = Tip(text, self._hide_tips) if text else None
        elif not felt.tip and self._may_offer_counts(felt) and tips.counting_matters(felt.view):
            self._has_offered_counts = True
            text = _("Shall I show how many cards of each rank are still out?")
            felt.tip = Tip(text, self._decline_counts, Button(self._count_cards, _("Show")))

    def _may_offer_counts(self, felt: FeltState) -> bool:
        is_wanted = self._app.settings.is_on("counts_offer") and not felt.counts_cards
        return is_wanted and felt.accepts_card and felt.sort == "rank"

    @handles("coach.count_cards")
    def _count_cards(self) -> None:
        self._app.settings.set("count_cards", "on")
        self._decline_counts()

    @handles("coach.decline_counts")
    def _decline_counts(self) -> None:
        """The offer is made for one turn only. The menu has the switch."""
        self._has_offered_counts = False
        self._app.settings.set("counts_offer", "off")


class Helper(Tips):
    """It also gives hints and undo."""

    def __init__(self, app: App, screen: PlayingScreen, game: LocalGame) -> None:
        super().__init__(app, screen)
        self._game = game
        self._hint: Hint | None = None

    def begin_turn(self) -> None:
        super().begin_turn()
        self.stop()
        self._hint = None

    def amend_felt(self, felt: FeltState) -> None:
        super().amend_felt(felt)
        felt.tools += self._tools()
        if hint := self._hint:
            hint.mark_cards(felt)
            felt.advice = self._note(hint) if hint.is_open and felt.accepts_card else None

    def _note(self, hint: Hint) -> HintNote:
        next_step = None if hint.names_card else Button(self._ask_for_hint, _("Show card"))
        return HintNote(hint.text(), next_step)

    @handles("coach.hint")
    def _ask_for_hint(self) -> None:
        """The first press says what to look for, and the next names the card."""
        has_choice = self._screen.accepts_card and self._game.record.rules.choose_cards
        if self.is_working or not has_choice:
            return
        if self._hint:
            self._screen.select(self._hint.name_card())
        else:
            self._ask_first(_("Take a hint?"), lambda: self.start(self._find_hint))

    @handles("coach.put_hint_away")
    def _put_hint_away(self) -> None:
        if self._hint:
            self._hint.is_open = False

    @handles("coach.undo")
    def _undo(self) -> None:
        """Where several people play, the last card may not be that of whoever pressed."""
        if (number := self._last_decision()) is None:
            return

        def take_back() -> None:
            self._app.stack.close_panels()
            self._game.take_back_to(number)

        title = _("Take the last card back?")
        if len(self._game.record.people) > 1:
            text = _("{name} laid that card, and will choose again.")
            name = self._screen.view.names[self._game.record.turns[number]]
            question = Question(fill(text, name=name), _("Take it back"), _("Cancel"))
            self._app.stack.open(Confirmation(self._app, title, question, take_back))
        else:
            self._ask_first(title, take_back)

    def _ask_first(self, title: str, give_help: Callable[[], None]) -> None:
        """The player is asked only if the help would cost a bout its rung."""
        save = self._game.save
        if save.kind == "bout" and not (save.assisted or save.practice):
            text = _("With a hint or undo, you can’t earn the rung or any stars.")
            question = Question(text, _("Go ahead"), _("Play on without it"))
            self._app.stack.open(Confirmation(self._app, title, question, give_help))
        else:
            give_help()

    def _last_decision(self) -> int | None:
        """How many cards had been laid before a person's last decision in this deal."""
        view, people = self._screen.view, self._game.held_seats
        board = view.board
        if board.is_over or not board.rules.choose_cards:
            return None
        own = [n for n in range(board.cards_laid) if board.seat_laying(n) in people]
        return view.cards_laid - board.cards_laid + own[-1] if own else None

    async def _find_hint(self) -> None:
        deal = self._game.match.deal
        self._hint = await find_hint(self._app, deal.view(deal.turn))
        self._game.mark_assisted()

    def _tools(self) -> tuple[Tool, ...]:
        if not self._game.record.rules.choose_cards:
            return ()
        is_busy = self.is_working or not self._screen.accepts_card
        hint = Tool(self._ask_for_hint, "#icon-lightbulb", _("Hint"), unavailable=is_busy)
        is_first = self._last_decision() is None
        return Tool(self._undo, "#icon-undo-2", _("Undo"), unavailable=is_first), hint

    def menu_rows(self) -> tuple[Button, ...]:
        """A handover has no tools, and a slip must be mended without a look at the next hand."""
        has_handovers = shares_device(self._game, self._screen.view) and not self._game.open_hands
        can_undo = has_handovers and self._last_decision() is not None
        return (Button(self._undo, _("Undo")),) if can_undo else ()

    def announcements(self) -> tuple[Line, ...]:
        if not (self._hint and self._screen.accepts_card):
            return ()
        return (Line(f"hint {self._hint.names_card}", self._hint.text()),)

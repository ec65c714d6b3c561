"""A game being played: whose turn it is, what a press means, and when a bot moves."""

from collections.abc import Hashable
from dataclasses import replace
from typing import Any

from app.intent import Intent
from app.panels.leave import Leave
from app.part import Host
from app.saves import Save
from app.scenes.home import Shortcut
from app.scenes.page import Line
from app.scenes.sheet import Result, result_scene
from app.scenes.stage import Stage
from app.scenes.table import Table, Tool, table_scene
from app.scenes.trick import cheer
from app.screens.game import TRICK_PAUSE, TURN_WAIT, SavedGameScreen
from app.shelf import ConflictError
from app.text import commentary, problems
from app.text.language import _
from app.text.players import seat_names
from app.thinking import bot_card
from engine import Card, Deal
from engine.rules import HUMAN, TRICK_SIZE

# Seconds at normal speed.
LAST_FLIP_WAIT = 1.4
PAUSE_PER_CHEER = 0.4


class Session(SavedGameScreen):
    def __init__(self, host: Host, save: Save) -> None:
        super().__init__(host, save)
        self._pointed = ""
        self._pausing = False
        """The five cards of a taken trick are still on the table."""
        self._sweeping = False
        self._begin_turn()

    def _begin_turn(self) -> None:
        self._revealed = False
        self._selected: Card | None = None

    @property
    def deal(self) -> Deal:
        return self.match.deal

    @property
    def state(self) -> str:
        if self._pausing:
            return "playing"
        if self.deal.is_over:
            return "deal-over"
        must_hand_over = self._hides_hands and self._person_is_next and not self._revealed
        return "handover" if must_hand_over else "playing"

    @property
    def runs_by_itself(self) -> bool:
        return (self._auto_flips or not self.record.people) and not self.deal.is_over

    @property
    def shares_device(self) -> bool:
        return self.record.rules.choose_cards and len(self.record.people) > 1

    @property
    def _hides_hands(self) -> bool:
        return self.shares_device and not self.save.open_hands

    @property
    def _person_is_next(self) -> bool:
        return not self.deal.is_over and self.record.seats[self.deal.turn] == HUMAN

    @property
    def _accepts_card(self) -> bool:
        return self._person_is_next and self.state == "playing" and not self._pausing

    @property
    def _auto_flips(self) -> bool:
        return not self.record.rules.choose_cards and self.host.preferences.is_on("auto_flip")

    # What the player does

    def on_lay(self, intent: Intent) -> None:
        """A press on a pile (the value is its seat) or on a card in hand."""
        if not self._accepts_card or self.host.guard.ignores(intent):
            self.on_skip(intent)
            return
        card = self._card_meant(intent.value)
        if card is None:
            return
        if self.record.rules.choose_cards and intent.pointer == "touch" and card != self._selected:
            self._selected, self._pointed = card, ""
            return
        self.host.guard.note_card_laid(intent)
        self._lay(card)

    def on_point(self, intent: Intent) -> None:
        """The mouse or the keyboard's focus is on a card, or has left it."""
        self._pointed = intent.value

    def on_skip(self, intent: Intent) -> None:
        if self._pausing and not self.host.guard.ignores(intent):
            self._end_pause()

    def on_continue(self, intent: Intent) -> None:
        if self.host.guard.ignores(intent):
            return
        if self.state == "handover":
            self._revealed = True
        elif self.state == "deal-over":
            self._match, self._sweeping = self.match.next_deal(), False
            self._keep(awaits_first_card=True)

    def on_open_hands(self, _intent: Intent) -> None:
        self._begin_turn()
        self._keep(open_hands=not self.save.open_hands)

    def on_leave(self, _intent: Intent) -> None:
        if self.match.is_over:
            self.host.go_home()
        else:
            self.host.open(Leave(self.host))

    def _card_meant(self, value: str) -> Card | None:
        legal = self.deal.legal_cards() if self._accepts_card else ()
        if self.record.rules.choose_cards:
            return next((card for card in legal if str(card) == value), None)
        return legal[0] if legal and value == str(self.deal.turn) else None

    # What happens by itself

    @property
    def cue(self) -> Hashable:
        if self._pausing:
            return "pause", self.match.cards_laid
        if self.deal.is_over or (self._person_is_next and not self._auto_flips):
            return None
        return "move", self.match.cards_laid

    async def proceed(self) -> None:
        if self._pausing:
            await self.wait(TRICK_PAUSE + PAUSE_PER_CHEER * max(cheer(self.deal.tricks[-1]) - 1, 0))
            self._end_pause()
        elif self.record.rules.choose_cards:
            await self.wait(TURN_WAIT)
            self._lay(await bot_card(self.host, self.match, self.record.seats[self.deal.turn]))
        else:
            is_last = len(self.deal.table) == TRICK_SIZE - 1
            await self.wait(LAST_FLIP_WAIT if is_last else TURN_WAIT)
            self._lay(self.deal.legal_cards()[0])

    def _lay(self, card: Card) -> None:
        self._match = self.match.play(card)
        self._pausing = not self.deal.table and self.host.preferences.pace > 0
        self._begin_turn()
        record = self.record.with_moves((*self.record.moves, card))
        if not self._keep(record=record, awaits_first_card=False):
            return
        if self.host.preferences.pace:
            self._sound("flip")
        if self._pausing:
            self._sound("take")
        self._leave_if_over()

    def _leave_if_over(self) -> None:
        if self.match.is_over and not self._pausing:
            if self.match.is_led_by(self.record.people):
                self._sound("win")
            self.host.play(self.save)

    def _sound(self, sound: str) -> None:
        if self.host.preferences.is_on("sound"):
            self.host.device.play_sound(sound)

    def _keep(self, **changes: Any) -> bool:
        """Change the save and store it, unless another tab has got there first."""
        self.save = replace(self.save, **changes)
        try:
            self.host.shelf.keep(self.save)
        except ConflictError:
            self.host.notify(problems.changed_elsewhere)
            self.host.resume(self.save.id)
            return False
        return True

    def _end_pause(self) -> None:
        self._pausing, self._sweeping = False, True
        self._leave_if_over()

    # What is shown

    def scene(self) -> Table | Result:
        if self.state == "deal-over":
            buttons = (Shortcut("review", _("Review")),) if self.can_review else ()
            return result_scene(self.record, self.match)._replace(buttons=buttons)
        return table_scene(self._stage(), self._tools())

    def _stage(self) -> Stage:
        return Stage(
            key=self.save.id,
            record=self.record,
            match=self.match,
            holder=self._holder(),
            sort=self.host.preferences["sort"],
            pausing=self._pausing,
            sweeping=self._sweeping,
            handing_over=self.state == "handover",
            accepts_card=self._accepts_card,
            pointed=self._card_meant(self._pointed) or self._selected,
            selected=self._selected,
            auto_flip=self._auto_flips,
        )

    def _tools(self) -> tuple[Tool, ...]:
        if self.record.rules.choose_cards or not self.record.people:
            return ()
        label = _("Auto-flip")
        return (Tool("toggle", "#icon-auto", label, pressed=self._auto_flips, value="auto_flip"),)

    def _holder(self) -> int | None:
        """The seat whose hand may be on screen."""
        if not self.record.rules.choose_cards:
            return None
        if self._hides_hands:
            return self.deal.turn if self._accepts_card else None
        # The next person to lay; while a trick is being read, the last one who did.
        number = self.deal.cards_laid
        numbers = range(number - 1, number - 5, -1) if self._pausing else range(number, number + 4)
        seats = map(self.deal.seat_laying, numbers)
        return next((seat for seat in seats if seat in self.record.people), None)

    def announcements(self) -> tuple[Line, ...]:
        if not self._accepts_card or self._auto_flips:
            return super().announcements()
        name = seat_names(self.record)[self.deal.turn]
        prompt = ". ".join([*commentary.outlook(self.deal)[:1], commentary.turn(name)])
        return (*super().announcements(), Line(f"turn {self.deal.cards_laid}", prompt))

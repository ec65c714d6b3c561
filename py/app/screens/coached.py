"""A game being played, with the coach at hand: hints, undo and the tips of a first game."""

from collections.abc import Hashable

from app.coach import tips
from app.coach.hint import reason
from app.intent import Intent
from app.part import Host
from app.saves import Save
from app.scenes.page import Line
from app.scenes.stage import Stage
from app.scenes.table import Tool
from app.screens.session import Session
from app.text.cards import card_name
from app.text.language import _
from app.thinking import bot_card
from engine import Card


class CoachedSession(Session):
    def __init__(self, host: Host, save: Save) -> None:
        super().__init__(host, save)
        self._greets_challenge = bool(save.record.rival)

    def _begin_turn(self) -> None:
        super()._begin_turn()
        self._wants_hint = False
        self._hint: Card | None = None

    @property
    def _undo_point(self) -> int | None:
        """How many cards had been laid before the player's last decision in this deal."""
        deal, people = self.deal, self.record.people
        if deal.is_over or len(people) != 1 or not self.record.rules.choose_cards:
            return None
        own = [n for n in range(deal.cards_laid) if deal.seat_laying(n) in people]
        return self.match.cards_laid - deal.cards_laid + own[-1] if own else None

    def on_hint(self, _intent: Intent) -> None:
        if self._accepts_card and self.record.rules.choose_cards:
            self._wants_hint = True
            self._keep(assisted=True)

    def on_undo(self, _intent: Intent) -> None:
        if (point := self._undo_point) is not None:
            record = self.record.with_moves(self.record.moves[:point])
            if self._keep(record=record, assisted=True, awaits_first_card=True):
                self.host.play(self.save)

    def on_no_tips(self, _intent: Intent) -> None:
        self._greets_challenge = False
        for way in ("classic", "choice"):
            self.host.preferences.set(f"{way}_tips", "off")

    @property
    def cue(self) -> Hashable:
        return ("hint", self.match.cards_laid) if self._wants_hint else super().cue

    async def proceed(self) -> None:
        if self._wants_hint:
            self._hint = self._selected = await bot_card(self.host, self.match, "hard")
            self._wants_hint, self._pointed = False, ""
        else:
            await super().proceed()

    def _lay(self, card: Card) -> None:
        super()._lay(card)
        if self.record.people and self.deal.cards_laid == tips.TAUGHT_CARDS:
            self.host.preferences.set(f"{self.record.way}_tips", "off")

    def _stage(self) -> Stage:
        stage = super()._stage()
        advice = self._advice() if stage.pointed == self._hint else ""
        return stage._replace(advice=advice, tip=self._tip())

    def _tools(self) -> tuple[Tool, ...]:
        if not (self.record.rules.choose_cards and self.record.people):
            return super()._tools()
        hint = Tool("hint", "#icon-hint", _("Hint"), self._wants_hint or not self._accepts_card)
        undo = Tool("undo", "#icon-undo", _("Undo"), self._undo_point is None)
        return (hint,) if self.shares_device else (undo, hint)

    def announcements(self) -> tuple[Line, ...]:
        if self._hint is None:
            return super().announcements()
        return (
            *super().announcements(),
            Line("hint", f"{card_name(self._hint)}. {self._advice()}"),
        )

    def _advice(self) -> str:
        return reason(self.deal.view(self.deal.turn), self._hint) if self._hint else ""

    def _tip(self) -> str:
        if not self._accepts_card or self._auto_flips:
            return ""
        if self._greets_challenge and self.match.cards_laid < self.deal.players:
            return tips.challenge(self.record)
        return tips.tip(self.deal) if self.host.preferences.is_on(f"{self.record.way}_tips") else ""

"""The end of a match, and the ways to go on from it."""

from collections.abc import Hashable
from dataclasses import replace

from app import daily
from app.intent import Intent
from app.panels.daily import Daily
from app.panels.share import Share, can_challenge
from app.part import Host
from app.saves import Save
from app.scenes.comparison import comparison_scene
from app.scenes.home import Shortcut
from app.scenes.page import plain_lines
from app.scenes.sheet import Result, result_scene, verdict
from app.screens.game import SavedGameScreen
from app.text.daily import summary
from app.text.language import _
from app.text.players import seat_names
from engine import Record
from engine.shuffle import new_seed


class Finale(SavedGameScreen):
    state = "match-over"

    def __init__(self, host: Host, save: Save) -> None:
        super().__init__(host, save)
        self._day: daily.Day | None = None

    def on_continue(self, intent: Intent) -> None:
        """A rematch. The deal moves on, so that a run of single deals evens out too."""
        if not self.host.guard.ignores(intent):
            record = replace(_with_next_dealer(self.record), seed=new_seed())
            self.host.start(record, "new", open_hands=self.save.open_hands)

    def on_swap(self, _intent: Intent) -> None:
        """Between two, changing the dealer gives each the cards and the turns of the other."""
        record = _with_next_dealer(self.record)
        self.host.start(record, "new", open_hands=self.save.open_hands, first_leg=self.record)

    def on_challenge(self, _intent: Intent) -> None:
        self.host.open(Share(self.host, self.record, "challenge"))

    def on_daily(self, _intent: Intent) -> None:
        self.host.open(Daily(self.host, self.save.started.date()))

    def on_leave(self, _intent: Intent) -> None:
        self.host.go_home()

    @property
    def cue(self) -> Hashable:
        return "par" if self.save.origin == "daily" and self._day is None else None

    async def proceed(self) -> None:
        self._day = await daily.look_up(self.host, self.save.started.date())

    def scene(self) -> Result:
        result = result_scene(self.record, self.match)
        result = result._replace(notes=plain_lines(self._notes()), buttons=self._buttons())
        if not self.record.rival:
            return result
        comparison = comparison_scene(self.record)
        return result._replace(
            headline=comparison.verdict, deal_winner=result.headline, sheet=comparison
        )

    def _notes(self) -> list[str]:
        notes = []
        if self.save.first_leg:
            notes += self._both_legs(self.save.first_leg)
        if self.cue:
            notes.append(_("Working out the par…"))
        elif self._day and self._day.attempt:
            counts = self._day.attempt.id == self.save.id
            notes += summary(self._day) if counts else [_("Only the day’s first attempt counts")]
        if self.save.assisted:
            notes.append(_("Played with help"))
        return notes

    def _both_legs(self, first_leg: Record) -> list[str]:
        names, first, second = seat_names(self.record), first_leg.replay().scores, self.match.scores
        totals = [a + b for a, b in zip(first, second, strict=True)]
        alone, shared = _("{name} wins over both games"), _("{names} are level over both games")
        sums = [f"{name}: {first[n]} + {second[n]} = {totals[n]}" for n, name in enumerate(names)]
        return [verdict(totals, names, alone, shared), *sums]

    def _buttons(self) -> tuple[Shortcut, ...]:
        offers = {
            Shortcut("daily", _("Share the result")): self.save.origin == "daily",
            Shortcut("review", _("Review")): self.can_review,
            Shortcut("challenge", _("Challenge a friend")): can_challenge(self.record),
            Shortcut("swap", _("Same cards, seats swapped")): (
                self.record.is_duel and not self.save.first_leg
            ),
        }
        return tuple(button for button, applies in offers.items() if applies)


def _with_next_dealer(record: Record) -> Record:
    return replace(record.afresh(), dealer=(record.dealer + 1) % len(record.seats))

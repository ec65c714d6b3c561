"""A game whose every seat is played on this device, by people or by bots."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from app.game.links import GameLink
from app.game.pace import wait_to_lay
from app.game.protocol import Game
from app.game.records import view_of
from app.game.services import Services
from app.game.view import MatchView
from app.storage.games import ConflictError
from app.storage.saves import Save
from app.text import notices
from app.text.players import only_one
from app.ui.jobs import Job
from engine import Card, Record
from engine.match import Match
from engine.shuffle import new_seed


class LocalGame:
    """It is saved after every card."""

    def __init__(self, services: Services, save: Save) -> None:
        self._services = services
        self._listener: Callable[[], None] = lambda: None
        self.key, self.held_seats = save.id, save.record.people
        self.save = save
        self.match = _match_in(save)
        services.saved_games.current.enter(save.id)

    @classmethod
    def begin(cls, services: Services, record: Record, origin: str, **fields: Any) -> "LocalGame":
        """A new game, with any further fields of its Save."""
        save = Save.new(record, services.device.now(), origin)._replace(**fields)
        services.saved_games.keep(save)
        return cls(services, save)

    @classmethod
    def from_earlier_card(cls, services: Services, link: GameLink, cards_laid: int) -> "LocalGame":
        """A new game whose player has seen what followed, so it is assisted."""
        record = link.record.with_moves(link.record.moves[:cards_laid])
        fields = link._replace(assisted=True).save_fields()
        return cls.begin(services, record, "link", awaits_first_card=True, **fields)

    # The Game protocol

    @property
    def open_hands(self) -> bool:
        return self.save.open_hands

    @property
    def is_saved(self) -> bool:
        return self.key not in self._services.saved_games.unsaved

    @property
    def record(self) -> Record:
        return self.save.record

    @property
    def link(self) -> GameLink:
        return GameLink.of(self.save)

    def view(self, seat: int | None = None) -> MatchView:
        if seat is not None and seat not in self.held_seats:
            raise ValueError(f"seat {seat} is a bot's, and its hand is not for showing")
        you = only_one(self.held_seats)
        return view_of(self.record, self.match, seat, you, self.save.earlier_wins)

    def watch(self, listener: Callable[[], None]) -> None:
        self._listener = listener

    def lay(self, card: Card | None) -> None:
        card = card or self.match.deal.legal_cards()[0]
        record = self.record.with_moves((*self.record.moves, card))
        services, is_persons = self._services, self.match.deal.turn in self.held_seats
        ended = services.device.now() if record.is_finished else None
        self._change(self.match.play(card), record=record, awaits_first_card=False, ended=ended)
        if is_persons and self.record is record:
            services.saved_games.current.note_played(self.key)
        if self.save.ended and self.held_seats:
            from app.storage.persistence import ask_once

            ask_once(services.device, services.notify)

    def next_deal(self) -> None:
        self._change(self.match.next_deal(), awaits_first_card=True)

    def toggle_open_hands(self) -> None:
        self._change(self.match, open_hands=not self.open_hands)

    def rematch(self) -> "LocalGame":
        """The deal moves on, so that a run of single deals evens out too."""
        record = replace(self.record.with_next_dealer(), seed=new_seed())
        fields = {"open_hands": self.open_hands, "earlier_wins": self.view().wins}
        return self.begin(self._services, record, "new", **fields)

    def job(self) -> Job | None:
        deal = self.match.deal
        if deal.is_over or deal.turn in self.held_seats:
            return None
        return Job(self._lay_for_bot, self.match.cards_laid)

    # What only a game on one device can do

    def take_back_to(self, cards_laid: int) -> None:
        record = self.record.with_moves(self.record.moves[:cards_laid])
        save = self.save._replace(record=record, awaits_first_card=True)
        self._change(_match_in(save), record=record, awaits_first_card=True, assisted=True)

    def mark_assisted(self) -> None:
        self._keep(assisted=True)

    def give_own_name(self, name: str) -> None:
        self._change(self.match, record=replace(self.record, own_name=name))

    async def _choose_card(self, level: str) -> Card:
        from app.game.thinking import bot_card  # The bots are imported when one first thinks.

        return await bot_card(self._services, self.match, level)

    async def _lay_for_bot(self) -> None:
        deal = self.match.deal
        await wait_to_lay(self._services, deal)
        level = self.record.seats[deal.turn]
        self.lay(await self._choose_card(level) if deal.rules.choose_cards else None)

    def _change(self, match: Match, **fields: Any) -> None:
        if self._keep(**fields):
            self.match = match
            self._listener()

    def _keep(self, **fields: Any) -> bool:
        """Change the save and store it, unless another tab has got there first."""
        save, saved_games = self.save._replace(**fields), self._services.saved_games
        try:
            saved_games.keep(save)
        except ConflictError:
            stored = saved_games.load(save.id)
            if stored and stored.record.moves == self.record.moves:  # Only a switch has changed.
                self.save = stored
                return self._keep(**fields)
            if stored or saved_games.text(save.id) is None:  # Else it was reported as damaged.
                notice = notices.changed_elsewhere if stored else notices.removed_elsewhere
                self._services.notify(notice)
            self._services.resume(save.id)
            return False
        self.save = save
        return True


def finished_save(game: Game) -> Save | None:
    """The save of a game that has been played to its end on this device."""
    return game.save if isinstance(game, LocalGame) and game.record.is_finished else None


def _match_in(save: Save) -> Match:
    match = save.record.replay()
    opens_deal = save.awaits_first_card and match.deal.is_over and not match.is_over
    return match.next_deal() if opens_deal else match

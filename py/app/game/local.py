"""A game whose every seat is played on this device, by people or by bots."""

from collections.abc import Callable, Sequence
from typing import Any

from app.game.links import GameLink
from app.game.pace import bots_move
from app.game.players import game_from_link, next_game
from app.game.records import view_of
from app.game.services import Services
from app.game.view import MatchView
from app.storage.saves import Save
from app.text import notices
from app.text.players import only_one
from engine import Card, Record
from engine.match import Match
from engine.rules import is_bot


class LocalGame:
    """The game is saved after every card."""

    talk = None
    is_behind = False

    def __init__(self, services: Services, save: Save) -> None:
        """The game is stored if it is new. An untouched one may have become practice."""
        save = _marked_if_repeat(services, save)
        self._services, self.save, self.key, self.kind = services, save, save.key, save.kind
        self._listener: Callable[[], None] = lambda: None
        self.held_seats = tuple(n for n, kind in enumerate(save.record.seats) if not is_bot(kind))
        self.match = _match_in(save)
        if save != services.games.get(save.key):
            services.games.put(save)
        services.current.enter(save.key)

    @classmethod
    def from_earlier_card(cls, services: Services, link: GameLink, cards_laid: int) -> "LocalGame":
        """A new game whose player has seen what followed, so it is assisted."""
        position = link.with_record(moves=link.record.moves[:cards_laid])
        save = game_from_link(services, "retry", position)
        return cls(services, save.replace(assisted=True, awaits_first_card=True))

    # The Game protocol

    @property
    def open_hands(self) -> bool:
        return self.save.open_hands

    @property
    def is_saved(self) -> bool:
        return self._services.games.is_saved(self.key)

    def watch(self, listener: Callable[[], None]) -> None:
        self._listener = listener

    @property
    def record(self) -> Record:
        return self.save.record

    @property
    def link(self) -> GameLink:
        return GameLink.of(self.save, self._services.people)

    def view(self, seat: int | None = None) -> MatchView:
        if seat is not None and seat not in self.held_seats:
            raise ValueError(f"seat {seat} is a bot's, and its hand is not for showing")
        record, you = self._services.people.record_of(self.save), only_one(self.save.people)
        view = view_of(record, self.match, seat, you)
        return view._replace(is_assisted=self.save.assisted, is_practice=self.save.practice)

    def lay(self, card: Card | None) -> None:
        card = card or self.match.deal.legal_cards()[0]
        record = self.record.with_moves((*self.record.moves, card))
        services, is_persons = self._services, self.match.deal.turn in self.held_seats
        ended = services.device.now() if record.is_finished else None
        self._change(self.match.play(card), record=record, awaits_first_card=False, ended=ended)
        if is_persons and self.record is record:
            services.current.note_played(self.key)

    def next_deal(self) -> None:
        self._change(self.match.next_deal(), awaits_first_card=True)

    def toggle_open_hands(self) -> None:
        self._change(self.match, open_hands=not self.open_hands)

    def rematch(self) -> "LocalGame":
        return LocalGame(self._services, next_game(self._services, self.save, Record.rematch))

    async def play_for_others(self) -> None:
        deal = self.match.deal
        if not deal.is_over and deal.turn not in self.held_seats:
            self.lay(await bots_move(self._services, self.match, self.record.seats[deal.turn]))

    # What only a game on one device can do

    def take_back_to(self, cards_laid: int) -> None:
        record = self.record.with_moves(self.record.moves[:cards_laid])
        save = self.save.replace(record=record, awaits_first_card=True)
        self._change(_match_in(save), record=record, awaits_first_card=True, assisted=True)

    def mark_assisted(self) -> None:
        self._keep(assisted=True)

    def count_for(self, names: Sequence[str]) -> None:
        players = self._services.people.seat(names, self.save.people)
        self._change(self.match, players=players, corrections=self.save.corrections + 1)

    def carry_on_from(self, link: GameLink) -> None:
        """Take over the cards that were laid on another device."""
        record = self.record.with_moves(link.record.moves)
        self._change(
            record.replay(),
            record=record,
            assisted=self.save.assisted or link.assisted,
            awaits_first_card=False,
            ended=self._services.device.now() if record.is_finished else None,
        )

    def _change(self, match: Match, **fields: Any) -> None:
        if self._keep(**fields):
            self.match = match
            self._listener()

    def _keep(self, **fields: Any) -> bool:
        """Change the save and store it, unless another tab has got there first."""
        services = self._services
        stored = services.games.get(self.key)
        is_deleted = not stored and services.games.is_deleted(self.key)
        if is_deleted or (stored and stored.record.moves != self.record.moves):
            services.notify(notices.REMOVED_ELSEWHERE if is_deleted else notices.CHANGED_ELSEWHERE)
            services.resume(self.key)
            return False
        self.save = _marked_if_repeat(services, stored or self.save).replace(**fields)
        services.games.put(self.save)
        return True


def _marked_if_repeat(services: Services, save: Save) -> Save:
    """Until a game's first card, another game may yet play the same cards before it."""
    is_played = (save.is_played or save.is_finished) and services.games.get(save.key)
    is_repeat = save.people and not is_played and services.games.is_repeat(save)
    return save.replace(practice=True) if is_repeat else save


def _match_in(save: Save) -> Match:
    match = save.record.replay()
    opens_deal = save.awaits_first_card and match.deal.is_over and not match.is_over
    return match.next_deal() if opens_deal else match

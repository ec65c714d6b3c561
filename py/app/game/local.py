"""A game whose every seat is played on this device, by people or by bots."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from app.game.links import GameLink
from app.game.pace import bots_move
from app.game.players import current_names, next_game
from app.game.protocol import Game
from app.game.records import view_of
from app.game.services import Services
from app.game.view import MatchView
from app.storage.games import ConflictError
from app.storage.saves import Save
from app.text import notices
from app.text.players import only_one
from engine import Card, Record
from engine.match import Match


class SavedGame:
    """The part of the Game protocol that is the same for any game that has a save."""

    def __init__(self, services: Services, save: Save) -> None:
        self._services, self.save, self.key = services, save, save.id
        self._listener: Callable[[], None] = lambda: None

    @property
    def open_hands(self) -> bool:
        return self.save.open_hands

    @property
    def is_saved(self) -> bool:
        return self.key not in self._services.saved_games.unsaved

    def watch(self, listener: Callable[[], None]) -> None:
        self._listener = listener


class LocalGame(SavedGame):
    """The game is saved after every card."""

    talk = None

    def __init__(self, services: Services, save: Save) -> None:
        super().__init__(services, save)
        self.held_seats, self.match = save.record.people, _match_in(save)
        services.saved_games.current.enter(save.id)

    @classmethod
    def begin(cls, services: Services, record: Record, **fields: Any) -> "LocalGame":
        """A new game, with any further fields of its Save."""
        return cls.from_save(
            services, Save.new(record, services.device.now(), "new").replace(**fields)
        )

    @classmethod
    def resumed(cls, services: Services, save: Save) -> "LocalGame":
        """A stored game. If it is untouched, it may have become practice while it waited."""
        game = cls(services, save)
        game._check_for_repeat()
        return game

    @classmethod
    def from_save(cls, services: Services, new_save: Save) -> "LocalGame":
        services.saved_games.keep(save := _marked_if_repeat(services, new_save))
        return cls(services, save)

    @classmethod
    def from_earlier_card(cls, services: Services, link: GameLink, cards_laid: int) -> "LocalGame":
        """A new game whose player has seen what followed, so it is assisted."""
        save = services.save_from(link.with_record(moves=link.record.moves[:cards_laid]))
        return cls.from_save(
            services, save.replace(origin="link", assisted=True, awaits_first_card=True)
        )

    # The Game protocol

    @property
    def record(self) -> Record:
        return self.save.record

    @property
    def link(self) -> GameLink:
        return self._services.link_to(self.save)

    def view(self, seat: int | None = None) -> MatchView:
        if seat is not None and seat not in self.held_seats:
            raise ValueError(f"seat {seat} is a bot's, and its hand is not for showing")
        you, save = only_one(self.held_seats), self.save
        return view_of(self.record, self.match, seat, you, save.earlier_wins)._replace(
            given_names=current_names(self._services.people, save.named_record, you),
            is_assisted=save.assisted,
            is_practice=save.practice,
        )

    def lay(self, card: Card | None) -> None:
        card = card or self.match.deal.legal_cards()[0]
        record = self.record.with_moves((*self.record.moves, card))
        services, is_persons = self._services, self.match.deal.turn in self.held_seats
        ended = services.device.now() if record.is_finished else None
        self._change(self.match.play(card), record=record, awaits_first_card=False, ended=ended)
        if is_persons and self.record is record:
            services.saved_games.current.note_played(self.key)
        if self.save.ended and self.held_seats:
            services.saved_games.ask_to_keep()

    def next_deal(self) -> None:
        self._change(self.match.next_deal(), awaits_first_card=True)

    def toggle_open_hands(self) -> None:
        self._change(self.match, open_hands=not self.open_hands)

    def rematch(self) -> "LocalGame":
        save = next_game(self._services, self.save, Record.rematch)
        save = save.replace(open_hands=self.open_hands, earlier_wins=self.view().wins)
        return self.from_save(self._services, save)

    async def play_for_others(self) -> None:
        deal = self.match.deal
        if not deal.is_over and deal.turn not in self.held_seats:
            self.lay(await bots_move(self._services, self.match, self.record.played_by[deal.turn]))

    # What only a game on one device can do

    def take_back_to(self, cards_laid: int) -> None:
        record = self.record.with_moves(self.record.moves[:cards_laid])
        save = self.save.replace(record=record, awaits_first_card=True)
        self._change(_match_in(save), record=record, awaits_first_card=True, assisted=True)

    def mark_assisted(self) -> None:
        self._keep(assisted=True)

    def give_own_name(self, name: str) -> None:
        record, changes = replace(self.record, own_name=name), self.save.name_changes + 1
        self._change(self.match, record=record, played_as=(), name_changes=changes)

    def count_for(self, names: tuple[str, ...]) -> None:
        self._change(self.match, played_as=names, name_changes=self.save.name_changes + 1)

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

    def _check_for_repeat(self) -> None:
        """Until this game's first card, another game may yet play the same cards before it."""
        if not (self.save.is_played or self.record.is_finished):
            self.save = _marked_if_repeat(self._services, self.save)

    def _change(self, match: Match, **fields: Any) -> None:
        if self._keep(**fields):
            self.match = match
            self._listener()

    def _keep(self, **fields: Any) -> bool:
        """Change the save and store it, unless another tab has got there first."""
        self._check_for_repeat()
        save, saved_games = self.save.replace(**fields), self._services.saved_games
        try:
            saved_games.keep(save)
        except ConflictError:
            stored = saved_games.load(save.id)
            if stored and stored.record.moves == self.record.moves:  # Only a switch has changed.
                self.save = stored
                return self._keep(**fields)
            if stored or saved_games.text(save.id) is None:  # Else it was reported as damaged.
                notice = notices.CHANGED_ELSEWHERE if stored else notices.REMOVED_ELSEWHERE
                self._services.notify(notice)
            self._services.resume(save.id)
            return False
        self.save = save
        return True


def finished_save(game: Game) -> Save | None:
    """The save of a game that has been played to its end on this device."""
    return game.save if isinstance(game, LocalGame) and game.record.is_finished else None


def _marked_if_repeat(services: Services, save: Save) -> Save:
    return save.replace(practice=True) if services.saved_games.is_repeat(save) else save


def _match_in(save: Save) -> Match:
    match = save.record.replay()
    opens_deal = save.awaits_first_card and match.deal.is_over and not match.is_over
    return match.next_deal() if opens_deal else match

"""What a device adds to the table's own merge, so that no card is lost that need not be.

Each step makes a state that is greater than the merge, so devices still come to agree.
"""

from functools import lru_cache
from itertools import takewhile

from app.game.view import wins_after
from engine import Card
from engine.rules import BOT_LEVELS, HUMAN
from engine.shared_game import Ending, merged_endings
from engine.shared_seat import DEVICE_DIGITS, NOBODY
from engine.shared_table import SharedTable

_UNKNOWN_DEVICE = NOBODY * DEVICE_DIGITS


def reconciled(known: SharedTable, heard: SharedTable) -> SharedTable:
    """The merge of two states. If a game that loses only goes on from the winner, it stands."""
    heard = with_own_ending(_completed(heard, known))
    table = known.merge(heard)
    endings = [table.at_ending(ending) for ending in table.endings if ending.moves]
    for other in (*endings, known, heard):
        if other.game == table.game:
            if common_start(table.moves, other.moves) == len(table.moves) < len(other.moves):
                laid_by = table.laid_by + other.laid_by[len(table.moves) :]
                table = table._replace(moves=other.moves, laid_by=laid_by)
        elif other.game > table.game and table.is_finished:
            is_next = other.game <= table.invitation.game_after(table.game)
            wins = running_score(table) if is_next else other.wins
            table = table.merge(other._replace(relayed=table.relayed, wins=wins))
    return table


def with_own_ending(table: SharedTable) -> SharedTable:
    """Once the table's game is over, it travels until every device that played it has it."""
    if not table.is_finished:
        return table
    ending = Ending(*table.ending_key, frozenset(), table.wins, table.laid_by, table.moves)
    devices = set(table.laid_by) - {*BOT_LEVELS, _UNKNOWN_DEVICE}
    return table._replace(endings=merged_endings([*table.endings, ending.lacked_by(devices)]))


def as_relayed(table: SharedTable) -> SharedTable:
    """The table once its last card, which is a person's, has gone straight to a relay."""
    answer, start = _last_answer(table), table.position - len(table.moves)
    answered = start + answer if answer else 0
    return table._replace(relayed=(max(table.relayed[0], answered), table.position))


@lru_cache(maxsize=64)
def running_score(table: SharedTable) -> tuple[int, ...]:
    """How many games each seat has won at this table."""
    return wins_after(table.wins, table.record.replay().scores) if table.is_finished else table.wins


def common_start(one: tuple[Card, ...], other: tuple[Card, ...]) -> int:
    """For how many cards two lists of moves agree."""
    shorter, longer = sorted((one, other), key=len)
    if longer[: len(shorter)] == shorter:
        return len(shorter)
    return sum(takewhile(bool, (a == b for a, b in zip(one, other, strict=False))))


def _last_answer(table: SharedTable) -> int:
    """How many cards the game had when a person last answered another device's card, or 0.

    A card is no answer if a seat has changed hands since that one. So a person who is alone with
    stand-ins gives no answers, and nor does one who takes a seat back in an old position.
    """
    players, last_device, answer = list(table.invitation.first_game.seats), "", 0
    for count, (seat, player) in enumerate(zip(table.turns, table.laid_by, strict=False), start=1):
        is_device = player not in BOT_LEVELS
        if players[seat] != player and not (is_device and players[seat] == HUMAN):
            last_device = ""
        players[seat] = player
        if is_device:
            answer = count if last_device not in ("", player) else answer
            last_device = player
    return answer


def _completed(heard: SharedTable, known: SharedTable) -> SharedTable:
    """Fill in the running score, and who laid the cards, which a long link leaves out."""
    if not heard.wins and heard.game >= known.game:
        heard = heard._replace(wins=running_score(known) if heard.game > known.game else known.wins)
    if len(heard.laid_by) == len(heard.moves):
        return heard
    agreed = common_start(heard.moves, known.moves) if heard.game == known.game else 0
    seats, laid_by = known.merge(heard).seats, list(known.laid_by[:agreed])
    for number in heard.turns[agreed : len(heard.moves)]:
        # Of a game that is new to this device, a seat's owner is taken to have laid its first card.
        seat, is_first = seats[number], not known.position and len(laid_by) < len(seats)
        player = seat.owner if is_first and seat.owner != NOBODY else seat.holder
        laid_by.append(_UNKNOWN_DEVICE if player == NOBODY else player)
    return heard._replace(laid_by=tuple(laid_by))

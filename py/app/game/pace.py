"""How long the game waits, so that people can follow it."""

from app.game.services import Services
from app.game.thinking import bot_card
from engine.cards import Card
from engine.match import Match
from engine.rules import TRICK_SIZE
from engine.view import Board

# Seconds at normal speed. The dealing, the flight and the counting are also in motion.css.
TURN_WAIT = 0.7
LAST_FLIP_WAIT = 1.4
DEALING = 1.0
FIRST_CARD_WAIT = 0.2
COUNTING_STEP = 0.13
FLIGHT = 0.4
TRICK_PAUSE = 1.5
PAUSE_PER_SIZE = 0.4
EMPTY_TRICK_PAUSE = 0.6


async def wait(services: Services, seconds: float) -> None:
    await services.device.sleep(seconds * services.settings.pace)


async def wait_to_lay(services: Services, board: Board) -> None:
    """Wait before a card that nobody taps. In Classic the fifth is worth a longer wait."""
    is_last_flip = not board.rules.choose_cards and len(board.table) == TRICK_SIZE - 1
    usual = TURN_WAIT if board.cards_laid else FIRST_CARD_WAIT
    await wait(services, LAST_FLIP_WAIT if is_last_flip else usual)


async def bots_move(services: Services, match: Match, level: str) -> Card | None:
    """Wait as a person would, and give a bot's card. In Classic there is none to choose."""
    await wait_to_lay(services, match.deal)
    if not match.deal.rules.choose_cards:
        return None
    return await bot_card(services, match, level)

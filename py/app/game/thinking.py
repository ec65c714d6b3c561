"""Letting a bot think without freezing the page."""

from pathlib import Path

from app.game.services import Services
from app.slices import in_slices
from app.text import notices
from bots.data import data_file
from bots.levels import think
from engine import Card
from engine.match import Match
from engine.rules import ANIMAL_LEVELS
from engine.shuffle import bot_seed

RETRY_SECONDS = 3


async def fetch_bot_data(services: Services, players: int) -> None:
    await fetch_file(services, data_file(players))


async def fetch_file(services: Services, file: Path) -> None:
    """Get one of the game's data files. With no connection, say so and keep trying."""
    has_failed = False
    while not await services.device.fetch(file):
        has_failed = True
        has_update = services.device.releases.update
        services.notify(notices.NEEDS_UPDATE if has_update else notices.NO_FILE)
        services.refresh()
        await services.device.sleep(RETRY_SECONDS)
    if has_failed:
        services.notify(None)


async def bot_card(services: Services, match: Match, level: str) -> Card:
    """The card that a bot of this level lays for the seat in turn."""
    deal = match.deal
    if ANIMAL_LEVELS.get(level, level) == "hard" and not deal.rules.team:
        await fetch_bot_data(services, deal.players)
    seed = bot_seed(match.seed, match.cards_laid)
    return await in_slices(services.device, think(deal.view(deal.turn), level, seed))

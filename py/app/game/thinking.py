"""Letting a bot think without freezing the page."""

import asyncio
from functools import partial
from pathlib import Path

from app.device import RobotError
from app.game.services import Services
from app.slices import in_slices
from app.text import notices
from bots.data import data_file
from bots.levels import reads_data, think
from engine import Card, Record
from engine.match import Match
from engine.rules import ROBOT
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
    if level == ROBOT:
        return await _robots_card(services, match)
    view = match.deal.view(match.deal.turn)
    if reads_data(view, level):
        await fetch_bot_data(services, view.players)
    seed = bot_seed(match.seed, match.cards_laid)
    return await in_slices(services.device, think(view, level, seed))


async def _robots_card(services: Services, match: Match) -> Card:
    """If the robot gives none, the player is told why, and the game stays where it is."""
    try:
        position = Record.of(match, (ROBOT,) * match.deal.players).to_link()
        return Card.parse(await services.device.robot.card(position))
    except RobotError as error:
        services.notify(partial(notices.robot_failed, str(error)))
        services.refresh()
        return await asyncio.Future[Card]()

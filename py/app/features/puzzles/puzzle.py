"""Opening a puzzle's link."""

from app.features.puzzles.attempt import is_puzzle
from app.features.puzzles.screen import PuzzleScreen
from app.game.links import GameLink
from app.screens.app import App
from app.storage.puzzles import PuzzleProgress


def entry_point(app: App, link: GameLink) -> PuzzleScreen | None:
    return PuzzleScreen(app, link, PuzzleProgress(app.device)) if is_puzzle(link.record) else None

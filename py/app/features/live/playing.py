"""Every game's table asks here, so a game on one device must import nothing more."""

from app.game.local import LocalGame
from app.screens.playing import PlayingScreen
from app.screens.table_add_on import FeltAddOn


def entry_point(screen: PlayingScreen) -> FeltAddOn | None:
    if isinstance(screen.game, LocalGame):
        return None
    from app.features.live.screens.game import LiveGame
    from app.features.live.screens.status import StatusLine

    return StatusLine(screen, screen.game) if isinstance(screen.game, LiveGame) else None

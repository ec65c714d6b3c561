"""Going to a table: from its link, from a save, or from the set-up form."""

from app.features.live.game import LiveGame
from app.features.live.lobby import LobbyScreen
from app.features.live.visit import Visit
from app.screens.app import App
from app.screens.playing import PlayingScreen
from app.screens.result import ResultScreen
from engine.shared_table import SharedTable


def entry_point(app: App, table: SharedTable, host: str | None) -> None:
    match app.screen:
        case (
            LobbyScreen(visit=visit)
            | PlayingScreen(game=LiveGame(visit=visit))
            | ResultScreen(game=LiveGame(visit=visit))
        ) if visit.copy.table.invitation == table.invitation:
            app.open(None)
            visit.catch_up_with_store()
        case _:
            visit = Visit(app, table.invitation)
            visit.begin()
    visit.copy.merge(table)
    if host is not None:
        visit.copy.sit(host or app.settings.own_name)

"""Every game's result asks here, so one that is no daily deal must import nothing more."""

from app.features.daily.origin import day_dealt
from app.game.local import finished_save
from app.screens.result import ResultAddOn, ResultScreen


def entry_point(screen: ResultScreen) -> ResultAddOn | None:
    save = finished_save(screen.game)
    if not (save and (day := day_dealt(save))):
        return None
    from app.features.daily.ending import DailyEnding

    return DailyEnding(screen.app, day, save)

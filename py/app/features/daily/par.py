"""A day's par: hard's margin from the player's seat."""

from datetime import date

from app.features.daily.origin import daily_record
from app.game.services import Services
from app.game.thinking import bot_card
from app.storage.figures import keep_figure, stored_figures


async def par_of(services: Services, day: date) -> int:
    store, name = services.device.store, f"par:{day}"
    if (par := stored_figures(store).get(name)) is None:
        match = daily_record(day).replay()
        while not match.is_over:
            match = match.play(await bot_card(services, match, "hard"))
        par = match.scores[0] - match.scores[1]
        keep_figure(store, name, par)
    return par

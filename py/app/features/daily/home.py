"""The daily deal on the first screen: whether today's is done, and the streak."""

from datetime import date
from typing import TYPE_CHECKING

from app.screens.add_ons import HomeAddOn
from app.screens.app import App
from app.text.language import _, ngettext
from app.ui.actions import Action
from app.ui.scenes import Activity

if TYPE_CHECKING:  # The first screen is drawn before the games are read.
    from app.features.daily.days import History

SECONDS_BETWEEN_LOOKS_AT_THE_CLOCK = 10


class DailyActivity(HomeAddOn):
    def __init__(self, app: App, opens: Action) -> None:
        self._app, self._opens = app, opens
        self._state, self._is_done = "", False

    async def run(self) -> None:
        """It watches the clock, since a timer set for midnight would stop in a locked phone."""
        from app.features.daily.days import read_history

        device = self._app.device
        while True:
            history = await self._app.library.add_up(read_history, quietly=True)
            today, shown = device.now().date(), None
            while (now := device.now()).date() == today:
                if (streak := history.current_streak(now)) != shown:
                    self._describe(history, today, streak)
                    shown = streak
                await device.sleep(SECONDS_BETWEEN_LOOKS_AT_THE_CLOCK)

    def _describe(self, history: "History", today: date, streak: int) -> None:
        from app.features.daily.days import half_played

        self._is_done = history.result(today) is not None
        is_begun = today in half_played(self._app.saved_games.unfinished())
        state = _("Continue") if is_begun else _("Not played yet")
        state = _("Done today") if self._is_done else state
        run = ngettext("Streak: {n} day", "Streak: {n} days", streak).format(n=streak)
        self._state = f"{state}\n{run}" if streak else state
        self._app.refresh()

    def activities(self) -> tuple[Activity, ...]:
        icon = "#icon-check" if self._is_done else "#icon-calendar"
        return (Activity(self._opens, icon, _("Daily deal"), self._state),)

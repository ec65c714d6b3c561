"""The daily deal on the first screen: whether today's is done, and the streak."""

from datetime import date

from app.screens.add_ons import HomeAddOn
from app.screens.app import App
from app.text.language import _, ngettext
from app.ui.actions import Action
from app.ui.scenes import Activity

SECONDS_BETWEEN_LOOKS_AT_THE_CLOCK = 10


class DailyActivity(HomeAddOn):
    def __init__(self, app: App, opens: Action) -> None:
        self._app, self._opens = app, opens
        self._state, self._is_done = "", False

    async def run(self) -> None:
        """It watches the clock, since a timer set for midnight would stop in a locked phone."""
        device = self._app.device
        while True:
            await self._look_up(today := device.now().date())
            self._app.refresh()
            while device.now().date() == today:
                await device.sleep(SECONDS_BETWEEN_LOOKS_AT_THE_CLOCK)

    async def _look_up(self, today: date) -> None:
        from app.features.daily.days import read_history, streak

        history = await self._app.library.add_up(read_history, quietly=True)
        self._is_done, days = today in history.finished, streak(history.finished, today)
        is_begun = history.attempt(today, self._app.device.now())
        state = _("Begun") if is_begun else _("Not played yet")
        state = _("Done today") if self._is_done else state
        run = ngettext("Streak: {n} day", "Streak: {n} days", days).format(n=days)
        self._state = f"{state}\n{run}" if days else state

    def activities(self) -> tuple[Activity, ...]:
        icon = "#icon-check" if self._is_done else "#icon-calendar"
        return (Activity(self._opens, icon, _("Daily deal"), self._state),)

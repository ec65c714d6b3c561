"""The daily deal on the first screen: whether today's is done, and the streak."""

from datetime import date

from app.features.daily.days import History, half_played, read_history
from app.screens.app import AddOn, App, Shortcuts
from app.text.language import _, ngettext
from app.ui.actions import Action
from app.ui.scenes import Activity

SECONDS_BETWEEN_LOOKS_AT_THE_CLOCK = 10


class DailyActivity(AddOn):
    watches_store = True

    def __init__(self, app: App, opens: Action) -> None:
        self._app, self._opens = app, opens
        self._state, self._is_done = "", False

    async def run(self) -> None:
        """It watches the clock, since a timer set for midnight would stop in a locked phone."""
        device = self._app.device
        while True:
            history = await self._app.games.add_up(read_history)
            today, shown = device.now().date(), None
            while (now := device.now()).date() == today:
                if (streak := history.current_streak(now)) != shown:
                    self._describe(history, today, streak)
                    shown = streak
                await device.sleep(SECONDS_BETWEEN_LOOKS_AT_THE_CLOCK)

    def _describe(self, history: History, today: date, streak: int) -> None:
        self._is_done = history.result(today) is not None
        is_begun = today in half_played(self._app.games.unfinished())
        state = _("Continue") if is_begun else _("Not played yet")
        state = _("Done today") if self._is_done else state
        run = ngettext("Streak: {n} day", "Streak: {n} days", streak).format(n=streak)
        self._state = f"{state}\n{run}" if streak else state
        self._app.refresh()

    def amend_home(self, home: Shortcuts) -> Shortcuts:
        icon = "#icon-check" if self._is_done else "#icon-calendar"
        return home.with_activity(Activity(self._opens, icon, _("Daily deal"), self._state))

"""The set-up screen. Its form is static HTML; this reads it when Play is pressed."""

from collections.abc import Hashable, Mapping

from app.intent import Intent
from app.panels.daily import Daily
from app.panels.unfinished import Unfinished
from app.part import Host, Screen
from app.scenes.home import Shortcut, Shortcuts
from app.text.language import _
from engine import Record
from engine.rules import HUMAN


class Home(Screen):
    state = "setup"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._is_untouched = True

    def on_touch(self, _intent: Intent) -> None:
        self._is_untouched = False

    def on_daily(self, _intent: Intent) -> None:
        self.host.open(Daily(self.host, self.host.device.now().date()))

    def on_unfinished(self, _intent: Intent) -> None:
        self.host.open(Unfinished(self.host))

    @property
    def cue(self) -> Hashable:
        """Between games a new release is applied, unless the player is busy setting up."""
        return (self._is_untouched and self.host.device.releases.update) or None

    async def proceed(self) -> None:
        self.host.device.releases.apply(only_if_alone=True)

    def scene(self) -> Shortcuts:
        releases, buttons = self.host.device.releases, [Shortcut("daily", _("Daily deal"))]
        if count := len(self.host.shelf.unfinished()):
            buttons.append(Shortcut("unfinished", _("Unfinished") + f" · {count}"))
        if releases.update:
            buttons.append(Shortcut("update", _("Update the game")))
        return Shortcuts(tuple(buttons), releases.is_offline_ready)

    def on_start(self, intent: Intent) -> None:
        record = read_form(intent.form)
        # The form has two switches for this, since their defaults differ, and shows one.
        switch = "open_two" if len(record.seats) == 2 else "open_many"
        self.host.start(record, "new", open_hands=switch in intent.form)


def read_form(form: Mapping[str, str]) -> Record:
    seats = range(int(form["players"]))
    people = [seat for seat in seats if form[f"kind{seat}"] == HUMAN]
    fields = {
        "way": form["way"],
        "seats": "-".join(HUMAN if seat in people else form[f"level{seat}"] for seat in seats),
        "house": "-".join(rule for rule in ("ace", "royal") if rule in form),
        **{f"n{seat}": form[f"name{seat}"] for seat in people},
    }
    if form["length"] == "deal":
        fields["deals"] = "1"
    if form["dealer"] in map(str, seats):
        fields["dealer"] = form["dealer"]
    return Record.from_fields(fields)

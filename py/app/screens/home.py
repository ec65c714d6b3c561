"""The set-up screen. Its form is static HTML; this reads it when Play is pressed."""

from collections.abc import Mapping

from app.intent import Intent
from app.part import Screen
from app.saves import Save
from engine import Record
from engine.record import HUMAN


class Home(Screen):
    state = "setup"

    def scene(self) -> None:
        return None

    def on_start(self, intent: Intent) -> None:
        record = read_form(intent.form)
        # The form has two switches for this, since their defaults differ, and shows one.
        switch = "open_two" if len(record.seats) == 2 else "open_many"
        self.host.play(Save.new(record, open_hands=switch in intent.form))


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

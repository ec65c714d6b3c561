"""Giving a name and a face."""

from app.features.people.form import seated_names
from app.screens.app import App
from app.screens.person_form import PersonForm, keep_face, person_form
from app.text.language import _
from app.ui.actions import Intent, handles
from app.ui.components import Panel
from engine.names import clean_name


def needs_a_name() -> str:
    return _("Type a name first.")


class SeatPanel(Panel):
    """This is for a seat of the set-up form. Another name here is another person, not a rename."""

    def __init__(self, app: App, seat: int) -> None:
        self._app, self._seat = app, seat
        self._seated = seated_names(app.device.setup_form)

    @property
    def title(self) -> str:
        return _("Name and face")

    @handles("save_person")
    def _save(self, intent: Intent) -> None:
        app, name, avatar = self._app, clean_name(intent.form["name"]), intent.form["avatar"]
        if not name and len(self._seated) > 1:
            app.notify(needs_a_name)
            return
        app.stack.back()
        offered = app.people.avatar(self._seated.get(self._seat, ""))
        keep_face(app.people, name, avatar, offered)
        app.device.fill_setup_form({f"name{self._seat}": name})

    def scene(self) -> PersonForm:
        name = self._seated.get(self._seat, "")
        return person_form(name, self._app.people.avatar(name))

"""The list of people, each one's record, and renaming and merging them."""

from collections.abc import Callable

from app.features.people import pages
from app.features.people.records import Records, add_up
from app.features.people.scenes import PeopleList, PersonPage
from app.game.players import seated_names
from app.screens.app import App
from app.screens.panels import Confirmation
from app.screens.person_form import PersonPanel
from app.text.language import N_, _
from app.text.phrases import fill
from app.ui.actions import Action, Intent, handles
from app.ui.components import Panel
from app.ui.scenes import Button, Progress, Question, working


class PeoplePanel(Panel):
    heading = N_("People")

    def __init__(self, app: App) -> None:
        self._app = app
        self._records: Records | None = None

    async def run(self) -> None:
        self._records = await _records(self._app)

    @handles("people.open_person")
    def _open_person(self, intent: Intent) -> None:
        self._app.stack.open(RecordPanel(self._app, intent.value))

    def scene(self) -> PeopleList | Progress:
        if (records := self._records) is None:
            return working()
        note = "" if records.by_key else _("Finish a game, and its players will appear here.")
        return _people_list(self._app, records, self._open_person, note, set())


class RecordPanel(Panel):
    def __init__(self, app: App, name: str) -> None:
        self._app, self._people, self._name = app, app.people, name
        self._records: Records | None = None
        self._buttons: tuple[Button, ...] = ()

    @property
    def title(self) -> str:
        return pages.shown_name(self._name)

    async def run(self) -> None:
        buttons = [await feature.person_buttons(self._name) for feature in self._app.features]
        self._records, self._buttons = await _records(self._app), sum(buttons, ())

    @handles("people.edit")
    def _edit(self, _intent: Intent) -> None:
        app, name = self._app, self._name
        app.stack.open(PersonPanel(app, name, self._rename, needs_name=bool(name), renames=True))

    @handles("people.choose_same")
    def _choose_same(self, _intent: Intent) -> None:
        if self._records:
            self._app.stack.open(
                SamePanel(self._app, self._name, self._records, self._ask_to_merge)
            )

    @handles("people.separate")
    def _separate(self, intent: Intent) -> None:
        self._people.separate(intent.value)
        self.start(self.run)

    @handles("people.remove")
    def _remove(self, _intent: Intent) -> None:
        self._replace_in_forms(self._name, "")
        self._people.remove(self._name)
        self._app.stack.back()

    def _rename(self, name: str) -> None:
        """A name that is someone else's already leads to the question of a merge."""
        key, records = self._people.find(name).key, self._records
        if records and key in records.by_key and key != self._people.find(self._name).key:
            self._ask_to_merge(records.names[key])
        elif name != self._name:
            self._people.rename(self._name, name)
            self._go_by(name)

    def _ask_to_merge(self, other: str) -> None:
        keys = [self._people.find(name).key for name in (self._name, other)]
        have_met = self._records and self._records.have_met(*keys)

        def question() -> Question:
            text = _("These games will count for {name}. You can separate the two again later.")
            if have_met:
                text += " " + _(
                    "The two have played each other, and each such game will count once."
                )
            return Question(fill(text, name=pages.shown_name(other)), _("Merge"), _("Cancel"))

        def merge() -> None:
            self._people.merge(self._name, into=other)
            self._go_by(other)

        self._app.stack.open(Confirmation(self._app, lambda: self.title, question, merge))

    def _go_by(self, name: str) -> None:
        self._name, self._records = name, None
        self._replace_in_forms(name, name)

    def _replace_in_forms(self, person: str, name: str) -> None:
        """Wherever one of a person's names waits for the next game, this one takes its place."""
        app, key = self._app, self._people.find(person).key
        if app.settings.own_name and self._people.find(app.settings.own_name).key == key:
            app.settings.own_name = name
        seated = seated_names(app.device.setup_form).items()
        seats = [seat for seat, old in seated if old and self._people.find(old).key == key]
        if seats:
            app.device.fill_setup_form({f"name{seat}": name for seat in seats})

    def scene(self) -> PersonPage | Progress:
        if not self._records:
            return working()
        page = pages.person_page(self._people, self._records, self._name)
        return page._replace(buttons=self._buttons)


class SamePanel(Panel):
    """It asks which of the others is the same person."""

    def __init__(
        self, app: App, name: str, records: Records, chosen: Callable[[str], None]
    ) -> None:
        self._app, self._name, self._records, self._chosen = app, name, records, chosen

    @property
    def title(self) -> str:
        return pages.shown_name(self._name)

    @handles("people.merge_into")
    def _choose(self, intent: Intent) -> None:
        self._app.stack.back()
        self._chosen(intent.value)

    def scene(self) -> PeopleList:
        left_out, note = {"", self._app.people.find(self._name).key}, _("Who else is this person?")
        return _people_list(self._app, self._records, self._choose, note, left_out)


async def _records(app: App) -> Records:
    return await app.library.add_up(add_up, app.people, tuple(app.people.stored()))


def _people_list(
    app: App, records: Records, action: Action, note: str, left_out: set[str]
) -> PeopleList:
    by_games = sorted(records.by_key.items(), key=lambda each: (-each[1].games, each[0]))
    rows = (
        pages.person_row(action, app.people, records.names[key], record)
        for key, record in by_games
        if key not in left_out
    )
    return PeopleList(note, tuple(rows))

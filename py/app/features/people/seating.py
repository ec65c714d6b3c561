"""In the set-up: the people who can be seated, and the face of whoever has each seat.

The form's own script moves people in and out, since it must do that before Python starts too.
"""

from app.features.people.scenes import Regular, SeatFace
from app.game.players import seated_names
from app.screens.app import AddOn, App
from app.screens.person_form import PersonPanel
from app.storage.people import Person
from app.text.language import _
from app.text.players import only_one
from app.ui.actions import handles
from app.ui.scenes import Page
from engine.names import name_key
from engine.rules import HUMAN

MOST_REGULARS = 8
GAMES_LOOKED_AT = 100


class Seating(AddOn):
    watches_store = stays_active = True

    def __init__(self, app: App) -> None:
        self._app, self._device, self._people = app, app.device, app.people
        self._regulars: list[Person] = []

    @handles("people.pick_face")
    def _pick_face(self, value: str) -> None:
        """Another name in a seat of the form is another person, not a rename."""
        seat, seated = int(value), seated_names(self._device.setup_form)

        def save(name: str) -> None:
            self._device.fill_setup_form({f"name{seat}": name})

        name, face = seated.get(seat, ""), self._faces(seated).get(seat, "")
        self._app.stack.open(PersonPanel(self._app, name, save, len(seated) > 1, face))

    async def run(self) -> None:
        """The latest to have played, in the order of their names, so that each keeps a place."""
        saves = (await self._app.games.latest_first())[:GAMES_LOOKED_AT]
        latest = [self._people.with_id(save.players[n]) for save in saves for n in save.people]
        people = [each for each in dict.fromkeys([*latest, *self._people.everyone()]) if each.name]
        self._regulars = sorted(people[:MOST_REGULARS], key=lambda each: name_key(each.name))

    def amend_page(self, page: Page) -> Page:
        return page._replace(seating=self._seat_faces(), regulars=self._regular_faces())

    def _seat_faces(self) -> tuple[SeatFace, ...]:
        faces = self._faces(seated_names(self._device.setup_form))
        label = _("Seat {n}: pick a face")
        return tuple(SeatFace(n, avatar, label.format(n=n + 1)) for n, avatar in faces.items())

    def _regular_faces(self) -> tuple[Regular, ...]:
        seated, face = seated_names(self._device.setup_form).items(), self._people.avatar
        seats = {self._people.find(name).id: seat for seat, name in seated if name}
        return tuple(Regular(p.name, face(p.name), seats.get(p.id)) for p in self._regulars)

    def _faces(self, seated: dict[int, str]) -> dict[int, str]:
        seats = range(max(seated, default=-1) + 1)
        kinds = [HUMAN if seat in seated else "medium" for seat in seats]
        names = [seated.get(seat, "") for seat in seats]
        avatars = self._people.avatars(kinds, names, only_one(list(seated)))
        return {seat: avatars[seat] for seat in seated}

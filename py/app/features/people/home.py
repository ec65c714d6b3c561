"""On the set-up form: a button that seats each person, and a face beside each person's seat."""

from itertools import islice

from app.features.people import form
from app.features.people.scenes import Regular, Regulars, SeatFace
from app.game.records import given_names
from app.screens.add_ons import HomeAddOn
from app.screens.app import App
from app.text.language import _
from app.text.players import only_one
from app.ui.actions import Intent, handles
from engine.rules import HUMAN

MOST_REGULARS = 8
GAMES_LOOKED_AT = 100


class Seating(HomeAddOn):
    def __init__(self, app: App) -> None:
        self._app, self._device, self._people = app, app.device, app.people
        self._names: list[str] = []

    @handles("people.seat")
    def _seat_or_unseat(self, intent: Intent) -> None:
        now, seat = self._device.setup_form, self._seats().get(self._people.find(intent.value).key)
        fields = form.sit_down(now, intent.value) if seat is None else form.stand_up(now, seat)
        if fields is None:
            self._app.notify(_no_free_seat)
        else:
            self._device.fill_setup_form(fields)

    @handles("people.pick_face")
    def _pick_face(self, intent: Intent) -> None:
        from app.features.people.editing import SeatPanel

        self._app.stack.open(SeatPanel(self._app, int(intent.value)))

    async def run(self) -> None:
        games = (await self._app.library.read(quietly=True)).games
        named = (game.save for game in games if any(given_names(game.save.record)))
        latest = islice(named, GAMES_LOOKED_AT)
        names = [given_names(save.record)[seat] for save in latest for seat in save.people]
        self._names = [*dict.fromkeys(names), *(person.name for person in self._people.stored())]

    def _seats(self) -> dict[str, int]:
        """The seat of each person who is named in the form, by their key."""
        seated = form.seated_names(self._device.setup_form).items()
        return {self._people.find(name).key: seat for seat, name in seated if name}

    def seating(self) -> tuple[Regulars | SeatFace, ...]:
        seated = form.seated_names(self._device.setup_form)
        seats = range(max(seated, default=-1) + 1)
        names = [seated.get(seat, "") for seat in seats]
        avatars = self._people.avatars([HUMAN] * len(seats), names, only_one(list(seated)))
        label = _("Seat {n}: pick a face")
        faces = [SeatFace(seat, avatars[seat], label.format(n=seat + 1)) for seat in seated]
        return (*self._regulars(), *faces)

    def _regulars(self) -> tuple[Regulars, ...]:
        """The latest to have played, in the order of their names, so that each keeps a place."""
        names: dict[str, str] = {}
        for person in map(self._people.find, self._names):
            if person.key and len(names) < MOST_REGULARS:
                names.setdefault(person.key, person.name)
        seats = self._seats()
        regulars = tuple(
            Regular(name, self._people.avatar(name), is_seated=key in seats)
            for key, name in sorted(names.items())
        )
        return (Regulars(regulars),) if regulars else ()


def _no_free_seat() -> str:
    return _("All four seats are taken. Tap someone’s name to free a seat.")

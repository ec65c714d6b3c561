"""On the set-up form: a button that seats each person, and a face beside each person's seat."""

from collections.abc import Mapping
from itertools import islice

from app.features.people.scenes import Regular, Regulars, SeatFace
from app.game.players import names_played_under, seated_names
from app.screens.add_ons import HomeAddOn
from app.screens.app import App
from app.text.language import _, deferred
from app.text.players import only_one
from app.ui.actions import Action, Intent, handles
from app.ui.scenes import Activity
from engine.rules import BOT_LEVELS, HUMAN, PLAYER_COUNTS

MOST_REGULARS = 8
GAMES_LOOKED_AT = 100
_NO_FREE_SEAT = deferred("All four seats are taken. Tap someone’s name to free a seat.")


class Seating(HomeAddOn):
    def __init__(self, app: App, opens_people: Action) -> None:
        self._app, self._device, self._people = app, app.device, app.people
        self._opens_people = opens_people
        self._names: list[str] = []

    @handles("people.seat")
    def _seat_or_unseat(self, intent: Intent) -> None:
        now, seat = self._device.setup_form, self._seats().get(self._people.find(intent.value).key)
        fields = sit_down(now, intent.value) if seat is None else stand_up(now, seat)
        if fields is None:
            self._app.notify(_NO_FREE_SEAT)
        else:
            self._device.fill_setup_form(fields)

    @handles("people.pick_face")
    def _pick_face(self, intent: Intent) -> None:
        """Another name in a seat of the form is another person, not a rename."""
        from app.screens.person_form import PersonPanel

        seat, seated = int(intent.value), seated_names(self._device.setup_form)

        def save(name: str) -> None:
            self._device.fill_setup_form({f"name{seat}": name})

        face = self._faces(seated).get(seat, "")
        self._app.stack.open(
            PersonPanel(self._app, seated.get(seat, ""), save, len(seated) > 1, face)
        )

    async def run(self) -> None:
        named = filter(any, names_played_under(await self._app.library.read(quietly=True)))
        names = [name for game in islice(named, GAMES_LOOKED_AT) for name in game]
        self._names = [
            *dict.fromkeys(names),
            *(person.name for person in self._people.with_faces()),
        ]

    def _seats(self) -> dict[str, int]:
        """The seat of each person who is named in the form, by their key."""
        seated = seated_names(self._device.setup_form).items()
        return {self._people.find(name).key: seat for seat, name in seated if name}

    def activities(self) -> tuple[Activity, ...]:
        return (Activity(self._opens_people, "#icon-people", _("People")),)

    def seating(self) -> tuple[Regulars | SeatFace, ...]:
        faces = self._faces(seated_names(self._device.setup_form))
        label = _("Seat {n}: pick a face")
        seats = (SeatFace(seat, face, label.format(n=seat + 1)) for seat, face in faces.items())
        return (*self._regulars(), *seats)

    def _faces(self, seated: dict[int, str]) -> dict[int, str]:
        seats = range(max(seated, default=-1) + 1)
        kinds = [HUMAN if seat in seated else BOT_LEVELS[0] for seat in seats]
        names = [seated.get(seat, "") for seat in seats]
        avatars = self._people.avatars(kinds, names, only_one(list(seated)))
        return {seat: avatars[seat] for seat in seated}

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


def sit_down(form: Mapping[str, str], name: str) -> dict[str, str] | None:
    """The fields that seat someone: in a nameless seat, or a bot's, or a new one. None if full."""
    players, seated = int(form["players"]), seated_names(form)
    nameless = [seat for seat, sitter in seated.items() if not sitter]
    others = [seat for seat in range(max(PLAYER_COUNTS)) if seat not in seated]
    if not (nameless or others):
        return None
    seat = (nameless or others)[0]
    return {"players": str(max(players, seat + 1)), f"kind{seat}": HUMAN, f"name{seat}": name}


def stand_up(form: Mapping[str, str], seat: int) -> dict[str, str]:
    """A bot takes the seat, unless that would leave the table with no person."""
    is_last = len(seated_names(form)) == 1
    return {f"kind{seat}": HUMAN if is_last else "bot", f"name{seat}": ""}

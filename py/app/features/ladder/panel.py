"""The ladder as one person has climbed it, and the way in to a bout."""

from app.features.ladder import rungs
from app.features.ladder.bouts import begin_bout, continue_bout
from app.features.ladder.progress import Climb, Climbs, read_climbs
from app.features.ladder.rungs import animal_name
from app.features.ladder.scenes import LadderPage, LadderTile, RungButton, Step
from app.screens.app import App
from app.storage.people import Person
from app.text.language import N_, _
from app.text.players import isolated
from app.ui.actions import handles
from app.ui.components import Panel
from app.ui.scenes import Option, Progress, stars_scene, working
from engine.animals import ANIMALS, LADDER

MOST_CLIMBERS = 8
_STEPS_ON_TILE = 5


class LadderPanel(Panel):
    heading = N_("Ladder")
    watches_store = True

    def __init__(self, app: App, person_id: str) -> None:
        """With no id, the set-up form says whose ladder it is."""
        self._app, self._id = app, person_id
        self._climbs: Climbs | None = None
        self._people: dict[str, Person] = {}
        self._chosen = ""

    async def run(self) -> None:
        people, climbs = self._app.people, await read_climbs(self._app)
        first = climbs.at_the_form(people, self._app.device.setup_form).person
        first = self._people.get(self._id) or (people.with_id(self._id) if self._id else first)
        known = [first, *(each.person for each in climbs.values()), *people.everyone()]
        self._people = dict(list({each.id: each for each in known}.items())[:MOST_CLIMBERS])
        self._climbs, self._id = climbs, first.id

    @property
    def _climb(self) -> Climb:
        assert self._climbs is not None
        return self._climbs.of(self._people[self._id])

    @property
    def _animal(self) -> str:
        return self._chosen or self._climb.next_animal

    @handles("ladder.choose_person")
    def _choose_person(self, value: str) -> None:
        self._id, self._chosen = value, ""

    @handles("ladder.choose_rung")
    def _choose_rung(self, value: str) -> None:
        self._chosen = value

    @handles("ladder.play")
    def _play(self, value: str) -> None:
        """With the value "anew", a bout that is half played is passed over."""
        climb, animal = self._climb, self._animal
        if (save := climb.open_bouts.get(animal)) and value != "anew":
            self.start(lambda: continue_bout(self._app, save))
        elif climb.is_open(animal):
            begin_bout(self._app, climb, animal)

    def scene(self) -> LadderPage | Progress:
        if self._climbs is None:
            return working()
        climb, animal = self._climb, self._animal
        climbers = tuple(
            Option(self._choose_person, p.id, isolated(p.name) or _("You"), p.id == self._id)
            for p in sorted(self._people.values(), key=lambda each: each.name)
        )
        return LadderPage(
            climbers=climbers if len(climbers) > 1 or climb.person.name else (),
            avatar=ANIMALS[animal].avatar,
            name=animal_name(animal),
            place=_("Rung {n} of {total}").format(n=rungs.number_of(animal) + 1, total=len(LADDER)),
            line=_(ANIMALS[animal].habit),
            goal=rungs.goal(animal) if climb.is_open(animal) else _("Earn the rung below first."),
            star_margins=rungs.star_margins(animal),
            advice=_advice(climb),
            next_step=_("Continue") if animal in climb.open_bouts else _("Play"),
            is_locked=not climb.is_open(animal),
            has_open_bout=animal in climb.open_bouts,
            rungs=tuple(_rung_button(climb, each, each == animal) for each in LADDER),
        )


def ladder_tile(climb: Climb) -> LadderTile:
    number = rungs.number_of(animal := climb.next_animal)
    first = min(max(number - _STEPS_ON_TILE // 2, 0), len(LADDER) - _STEPS_ON_TILE)
    shown = LADDER[first : first + _STEPS_ON_TILE]
    steps = (Step(ANIMALS[each].avatar, each == animal, climb.is_open(each)) for each in shown)
    place = _("{n} of {total}").format(n=number + 1, total=len(LADDER))
    return LadderTile(place, tuple(steps), _("Next: {name}").format(name=animal_name(animal)))


def _advice(climb: Climb) -> str:
    if not (animal := climb.suggestion):
        return ""
    text = _("You already beat the medium bot, so you can start at rung {n}: {name}.")
    return text.format(n=rungs.number_of(animal) + 1, name=animal_name(animal))


def _rung_button(climb: Climb, animal: str, is_chosen: bool) -> RungButton:
    stars, is_open = stars_scene(climb.stars.get(animal, 0)), climb.is_open(animal)
    return RungButton(
        key=animal,
        avatar=ANIMALS[animal].avatar,
        name=animal_name(animal),
        stars=stars.text if is_open else "",
        label=stars.label if is_open else _("Not reached yet"),
        is_chosen=is_chosen,
        is_locked=not is_open,
    )

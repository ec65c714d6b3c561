"""The ladder: twelve animals to beat at two-player Choice, each stronger than the last."""

from functools import partial

from app.features.ladder.bouts import begin_bout, continue_bout
from app.features.ladder.panel import LadderPanel, ladder_tile
from app.features.ladder.progress import read_climbs
from app.features.ladder.result import FirstGame, WholeBout
from app.features.ladder.rungs import animal_name, number_of
from app.features.ladder.scenes import LadderTile
from app.game.local import LocalGame
from app.game.records import own_score_first
from app.screens.app import AddOn, Feature, Kind, Repeat, Reward, Shortcuts
from app.screens.greeting import Greeting
from app.screens.playing import PlayingScreen
from app.screens.result import ResultScreen
from app.storage.saves import Save
from app.text import cards as words
from app.text.language import N_, _, cached_words
from app.text.players import isolated
from app.ui.actions import handles
from app.ui.components import Screen
from app.ui.scenes import Button
from engine import Record
from engine.animals import ANIMALS

_BACKS = {"amber": 4, "teal": 8, "night": 12}
"""The rung that earns each card back."""


class Ladder(Feature, Kind):
    label, is_attempt, watches_store = N_("Ladder"), True, True

    _tile = LadderTile()

    @handles("ladder.open")
    def _open(self, value: str) -> None:
        """The value, if any, is a person's id."""
        self.app.stack.open(LadderPanel(self.app, value))

    def add_to(self, screen: Screen) -> AddOn:
        match screen:
            case PlayingScreen(game=LocalGame() as game):
                return Greeting(partial(_greeting, game.record))
            case ResultScreen(game=LocalGame(save=save)) if save.record.first:
                return WholeBout(self.app, screen.view, save, self._open)
            case ResultScreen(game=LocalGame(save=save)):
                return FirstGame(self.app, screen.view, save)
        return self

    def buttons_about(self, subject: str) -> list[Button]:
        return [Button(self._open, _("Ladder"), subject)]

    async def run(self) -> None:
        app, climbs = self.app, await read_climbs(self.app)
        self._tile = ladder_tile(climbs.at_the_form(app.people, app.device.setup_form))

    def amend_home(self, home: Shortcuts) -> Shortcuts:
        return home._replace(activities=(self._tile, *home.activities))

    async def rewards(self) -> list[Reward]:
        climbs = (await read_climbs(self.app)).values()
        highest = max((number_of(animal) + 1 for c in climbs for animal in c.stars), default=0)
        return [Reward(back, partial(_task, n), highest >= n) for back, n in _BACKS.items()]

    async def repeat(self, last: Save) -> Repeat:
        app = self.app
        climb = (await read_climbs(app)).of(app.people.with_id(last.players[last.people[0]]))
        animal = climb.next_animal
        names = words.together([isolated(climb.person.name) or _("You"), animal_name(animal)])
        caption = f"{names} · {_(self.label)}"
        if save := climb.open_bouts.get(animal):
            return Repeat(partial(continue_bout, app, save), caption)
        return Repeat(partial(begin_bout, app, climb, animal), caption)


def _task(rung: int) -> str:
    return _("Rung {n} of the ladder").format(n=rung)


@cached_words
def _greeting(record: Record) -> str:
    if first := record.earlier_game:
        text = _("The hands are swapped. The first game ended {score}.")
        return text.format(score=own_score_first(first))
    line = _(ANIMALS[record.animal].habit)
    return _("{name}: “{line}”").format(name=animal_name(record.animal), line=line)

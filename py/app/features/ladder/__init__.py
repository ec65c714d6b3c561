"""The ladder: twelve animals to beat at two-player Choice, each stronger than the last."""

from functools import partial

from app.features.ladder.panel import LadderPanel
from app.features.ladder.progress import Climbs, read_climbs
from app.features.ladder.result import FirstGame, WholeBout
from app.features.ladder.rungs import RUNGS, animal_name
from app.game.local import LocalGame
from app.game.records import margin
from app.screens.app import AddOn, Feature, Kind, Shortcuts
from app.screens.greeting import Greeting
from app.screens.playing import PlayingScreen
from app.screens.result import ResultScreen
from app.text import cards as words
from app.text.language import N_, _, cached_words
from app.text.players import ANIMALS
from app.ui.actions import handles
from app.ui.components import Screen
from app.ui.scenes import Activity, Button
from engine import Record


class Ladder(Feature, Kind):
    label, is_attempt, watches_store = N_("Ladder"), True, True

    _climbs: Climbs | None = None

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
        self._climbs = await read_climbs(self.app)

    def amend_home(self, home: Shortcuts) -> Shortcuts:
        activity = Activity(self._open, "#icon-waves-ladder", _("Ladder"))
        if self._climbs is None:
            return home.with_activity(activity)
        climb = self._climbs.at_the_form(self.app.people, self.app.device.setup_form)
        name, avatar = ANIMALS[climb.next_animal]
        state = _("Next: {name}").format(name=_(name))
        return home.with_activity(activity._replace(state=state, avatar=avatar))


@cached_words
def _greeting(record: Record) -> str:
    if first := record.earlier_game:
        text = _("The hands are swapped. Your margin in the first game: {margin}.")
        return text.format(margin=words.signed(margin(first, first.people[0])))
    line = _(RUNGS[record.animal].line)
    return _("{name}: “{line}”").format(name=animal_name(record.animal), line=line)

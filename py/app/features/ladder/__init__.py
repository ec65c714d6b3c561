"""The ladder: twelve animals to beat at two-player Choice, each stronger than the last."""

from app.features.ladder.panel import LadderPanel
from app.features.ladder.progress import Climbs, read_climbs
from app.features.ladder.result import FirstGame, WholeBout
from app.features.ladder.rungs import RUNGS, animal_name
from app.felt.state import FeltState
from app.felt.trick import Tip
from app.game.local import LocalGame
from app.game.records import margin
from app.screens.app import AddOn, App, Feature, Kind, Shortcuts
from app.screens.home import HomeScreen
from app.screens.playing import PlayingScreen
from app.screens.result import ResultScreen
from app.text import cards as words
from app.text.language import N_, _
from app.text.players import ANIMALS
from app.ui.actions import Action, handles
from app.ui.components import Screen
from app.ui.scenes import Activity, Button


class Bout(Kind):
    label, is_attempt = N_("Ladder"), True


class Ladder(Feature):
    def __init__(self, app: App) -> None:
        self.app, self.kind = app, Bout(app)

    @handles("ladder.open")
    def _open(self, value: str) -> None:
        """The value, if any, is a person's id."""
        self.app.stack.open(LadderPanel(self.app, value))

    def add_to(self, screen: Screen) -> AddOn | None:
        match screen:
            case HomeScreen():
                return NextAnimal(self.app, self._open)
            case PlayingScreen(game=LocalGame() as game):
                return Greeting(game)
            case ResultScreen(game=LocalGame(save=save)) if save.record.first:
                return WholeBout(self.app, screen.view, save, self._open)
            case ResultScreen(game=LocalGame(save=save)):
                return FirstGame(self.app, screen.view, save)
        return None

    def buttons_about(self, subject: str) -> list[Button]:
        return [Button(self._open, _("Ladder"), subject)]


class NextAnimal(AddOn):
    watches_store = True

    def __init__(self, app: App, opens: Action) -> None:
        self._app, self._opens = app, opens
        self._climbs: Climbs | None = None

    async def run(self) -> None:
        self._climbs = await read_climbs(self._app)

    def amend_home(self, home: Shortcuts) -> Shortcuts:
        activity = Activity(self._opens, "#icon-ladder", _("Ladder"))
        if self._climbs is None:
            return home.with_activity(activity)
        climb = self._climbs.at_the_form(self._app.people, self._app.device.setup_form)
        name, avatar = ANIMALS[climb.next_animal]
        state = _("Next: {name}").format(name=_(name))
        return home.with_activity(activity._replace(state=state, avatar=avatar))


class Greeting(AddOn):
    """It lasts until the player has laid a card."""

    def __init__(self, game: LocalGame) -> None:
        self._game, self._is_hidden = game, False
        first = game.record.earlier_game
        self._margin = margin(first, first.people[0]) if first else None

    @handles("ladder.hide_greeting")
    def _hide(self) -> None:
        self._is_hidden = True

    def amend_felt(self, felt: FeltState) -> None:
        if not self._is_hidden and felt.view.cards_laid < len(felt.view.seats):
            felt.tip = felt.tip or self._tip()

    def _tip(self) -> Tip:
        record = self._game.record
        if self._margin is None:
            text = _("{name}: “{line}”")
            line = _(RUNGS[record.animal].line)
            return Tip(text.format(name=animal_name(record.animal), line=line), self._hide)
        text = _("The hands are swapped. Your margin in the first game: {margin}.")
        return Tip(text.format(margin=words.signed(self._margin)), self._hide)

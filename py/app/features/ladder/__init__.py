"""The ladder: twelve animals to beat at two-player Choice, each stronger than the last."""

from typing import Any

from app.game.legs import is_in_bout
from app.game.local import LocalGame, finished_save
from app.game.protocol import Game
from app.screens.add_ons import FeltAddOn, HomeAddOn, Playing, ResultAddOn
from app.screens.app import Feature
from app.storage.saves import Save
from app.text.language import Message, _
from app.ui.actions import Intent, handles
from app.ui.scenes import Button


class Ladder(Feature):
    name = "ladder"

    @handles("ladder.open")
    def _open(self, _intent: Intent) -> None:
        from app.features.ladder.panel import LadderPanel

        self.app.stack.open(LadderPanel(self.app))

    @handles("ladder.open_for")
    def _open_for(self, intent: Intent) -> None:
        """The value is a person's name."""
        from app.features.ladder.panel import LadderPanel

        self.app.stack.open(LadderPanel(self.app, intent.value))

    def add_to_home(self) -> HomeAddOn:
        from app.features.ladder.home import NextAnimal

        return NextAnimal(self.app, self._open)

    def add_to_playing(self, screen: Playing) -> FeltAddOn | None:
        if not (isinstance(game := screen.game, LocalGame) and is_in_bout(game.save)):
            return None
        from app.features.ladder.greeting import Greeting

        return Greeting(game)

    def add_to_result(self, game: Game) -> ResultAddOn | None:
        if not ((save := finished_save(game)) and is_in_bout(save)):
            return None
        from app.features.ladder.result import bout_result

        return bout_result(self.app, game.view(), save, self._open_for)

    async def person_buttons(self, name: str) -> tuple[Button, ...]:
        return (Button(self._open_for, _("Ladder"), name),)

    def label(self, save: Save) -> str:
        return _("Ladder") if is_in_bout(save) else ""

    async def import_data(self, data: dict[str, Any]) -> Message:
        from app.features.ladder.higher_starts import HigherStarts, names_in

        HigherStarts(self.app.device.store).add(names_in(data))
        return str

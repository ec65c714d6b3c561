"""Reactions: a face or a phrase that rises from a seat, from another device or from a bot."""

from typing import TYPE_CHECKING, ClassVar

from app.features.talk.reactions import FACES
from app.game.protocol import Game
from app.screens.add_ons import FeltAddOn, Playing, ResultAddOn
from app.screens.app import Feature
from app.storage.settings import Setting
from app.text.language import N_

if TYPE_CHECKING:
    from app.features.talk.add_on import Talking
    from app.features.talk.conversation import Conversation


class Talk(Feature):
    name = "talk"
    settings: ClassVar = {"reactions": Setting(("on", "off"), N_("Reactions"))}
    pictures = tuple(FACES)

    _conversation: "Conversation | None" = None

    def add_to_playing(self, screen: Playing) -> FeltAddOn | None:
        return self._add_on(screen.game)

    def add_to_result(self, game: Game) -> ResultAddOn | None:
        return self._add_on(game)

    def _add_on(self, game: Game) -> "Talking":
        """A conversation goes on from a game's felt to its result."""
        from app.features.talk.add_on import Talking
        from app.features.talk.conversation import Conversation

        if not (self._conversation and self._conversation.game_key == game.key):
            self._conversation = Conversation(game.key, self.app.device.clock)
        return Talking(self.app, game, self._conversation)

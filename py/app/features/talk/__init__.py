"""Reactions: a face or a phrase that rises from a seat, from another device or from a bot."""

from app.features.talk.add_on import Talking
from app.features.talk.conversation import Conversation
from app.features.talk.reactions import FACES
from app.screens.app import AddOn, Feature
from app.screens.playing import PlayingScreen
from app.screens.result import ResultScreen
from app.ui.components import Screen


class Talk(Feature):
    pictures = tuple(FACES)

    _conversation: Conversation | None = None

    def add_to(self, screen: Screen) -> AddOn | None:
        """A conversation goes on from a game's felt to its result."""
        if not isinstance(screen, PlayingScreen | ResultScreen):
            return None
        if not (self._conversation and self._conversation.game_key == screen.game.key):
            self._conversation = Conversation(screen.game.key, self.app.device.clock)
        return Talking(self.app, screen.game, self._conversation)

"""Two panels that many places need: one with no actions of its own, and one that asks yes or no."""

from collections.abc import Awaitable, Callable

from app.screens.app import App
from app.text.language import Message
from app.ui.actions import Action, handles
from app.ui.components import Panel
from app.ui.scenes import Question, Scene


class Reference(Panel):
    def __init__(self, title: Message, scene: Callable[[], Scene | None]) -> None:
        self.heading, self._scene = title, scene

    def scene(self) -> Scene | None:
        return self._scene()


class Confirmation(Panel):
    """Either answer goes back to what lies below."""

    def __init__(self, app: App, title: str, question: Question, if_yes: Action) -> None:
        self._app, self._question, self._if_yes = app, question, if_yes
        self.heading = lambda: title

    @handles("yes")
    def _confirm(self) -> Awaitable[None] | None:
        self._app.stack.back()
        return self._if_yes()

    @handles("no")
    def _cancel(self) -> None:
        self._app.stack.back()

    def scene(self) -> Question:
        return self._question

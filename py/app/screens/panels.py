"""Two panels that many places need: one with no actions of its own, and one that asks yes or no."""

from collections.abc import Awaitable, Callable

from app.screens.app import App
from app.text.language import Message
from app.ui.actions import Action, handles
from app.ui.components import Component, Panel
from app.ui.scenes import Question, Scene

SceneMaker = Callable[[], Scene | None]
Asked = Question | Callable[[], Question]


class Reference(Panel):
    def __init__(self, title: str | Message, scene: SceneMaker, *add_ons: Component) -> None:
        self.heading, self._scene, self.add_ons = title, scene, add_ons

    def scene(self) -> Scene | None:
        return self._scene()


class Confirmation(Panel):
    """Either answer goes back to what lies below."""

    def __init__(self, app: App, title: str, question: Asked, if_yes: Action) -> None:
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
        return self._question() if callable(self._question) else self._question

"""Screens, panels and what is added to them: the things that handle actions and run tasks."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Sequence
from typing import ClassVar

from app.text.language import Message, _
from app.ui.actions import Intent, name_of
from app.ui.scenes import Button, Line, Page, Scene, Switch

AsyncMethod = Callable[[], Awaitable[None]]


class Tasks:
    """Runs async methods. Each one's error is reported, and the page is redrawn when it ends."""

    def __init__(self, redraw: Callable[[], None], report: Callable[[Exception], None]) -> None:
        self._redraw, self._report = redraw, report
        self._running: set[asyncio.Task[None]] = set()

    def start(self, method: AsyncMethod) -> asyncio.Task[None]:
        task = asyncio.create_task(self._run(method))
        self._running.add(task)  # The event loop holds tasks only weakly.
        task.add_done_callback(self._running.discard)
        return task

    def finish(self, work: Awaitable[None]) -> None:
        """See a handler's work through to its end."""
        self.start(lambda: work)

    async def _run(self, method: AsyncMethod) -> None:
        try:
            await method()
        except Exception as error:
            self._report(error)
        self._redraw()


class Component:
    """A part of the page. It is active while its screen or panel is on top of the stack."""

    handlers: ClassVar[dict[str, str]] = {}
    """For each action, the name of the method that handles it."""
    watches_store: ClassVar[bool] = False
    """Whether `run` also starts afresh when a document changes, and when the page is redrawn."""
    stays_active: ClassVar[bool] = False
    """Whether it also stays active while its screen is covered."""
    steps: ClassVar[Sequence[str]] = ()
    """The actions that are made to be repeated quickly, like a replay's step."""
    add_ons: Sequence["Component"] = ()
    """These components come and go with this one, and are offered each action before it."""
    _tasks: Tasks | None = None
    _task: asyncio.Task[None] | None = None

    def __init_subclass__(cls) -> None:
        own = [(a, name) for name, each in vars(cls).items() if name_of(each) for a in each.actions]
        actions = [action for action, _method in own]
        if twice := {action for action in actions if actions.count(action) > 1}:
            raise TypeError(f"{cls.__name__} has two handlers for '{twice.pop()}'")
        cls.handlers = cls.handlers | dict(own)

    def with_add_ons(self) -> list["Component"]:
        return [self, *[each for add_on in self.add_ons for each in add_on.with_add_ons()]]

    def welcomes(self, press: Intent) -> bool:
        """Whether this press is meant even straight after the same one."""
        return press.action in self.steps

    # Work over time

    async def run(self) -> None:
        """Do what needs no player. It starts afresh each time that the component becomes active."""

    def start(self, method: AsyncMethod) -> None:
        """Run the method as this component's one task. An inactive component starts nothing."""
        self.stop()
        if self._tasks:
            self._task = self._tasks.start(method)

    def stop(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = None

    @property
    def is_working(self) -> bool:
        return self._task is not None and not self._task.done()

    @property
    def is_active(self) -> bool:
        return self._tasks is not None

    def activate(self, tasks: Tasks) -> None:
        self._tasks = tasks
        if type(self).run is not Component.run:
            self.start(self.run)

    def deactivate(self) -> None:
        self.stop()
        self._tasks = None

    # What a component can add to the page

    @property
    def fragment(self) -> str:
        """The link to keep in the address bar, if a reload could not find its screen without."""
        return ""

    def amend_page(self, page: Page) -> Page:
        """While it is active, it may lay a tray over the screen or keep the device awake."""
        return page

    def announcements(self) -> tuple[Line, ...]:
        """Lines for a screen reader."""
        return ()

    def menu_rows(self) -> tuple[Switch | Button, ...]:
        return ()


class Screen(Component, ABC):
    """A screen fills the page."""

    is_in_game: ClassVar[bool] = False
    """Whether it shows a game that is stored on this device, which a reload should resume."""
    static_view: ClassVar[str] = ""
    """The part of the static page that shows it, if it works before Python has started."""
    house: str | None = None
    """The house rules of the game that it shows, as in a link."""

    @property
    @abstractmethod
    def state(self) -> str:
        """The page's `data-state`."""

    def scene(self) -> Scene | None:
        """A static screen needs none."""
        return None

    def with_cards_moved(self, last: Scene) -> Scene | None:
        """Its last scene with the cards brought up to date, if that is quicker than a new one."""
        return None


class Panel(Component, ABC):
    """A panel is a dialog over a screen."""

    heading: str | Message
    """Its title in English or, if that varies, what words it."""
    is_menu = False
    """A menu only leads to other places, so Back from a screen that it opened passes over it."""

    @property
    def title(self) -> str:
        return _(self.heading) if isinstance(self.heading, str) else self.heading()

    @abstractmethod
    def scene(self) -> Scene | None: ...

"""The whole page, and the scenes that many parts of it use.

A scene is a named tuple that says what to show. The <template> of the same name says how.
"""

from collections.abc import Iterable
from enum import IntEnum, auto
from typing import NamedTuple

from app.text.language import _
from app.ui.actions import Action

Scene = tuple[object, ...]
"""A field called `key` ties a scene to its DOM node."""


class Line(NamedTuple):
    key: str
    text: str


def lines(texts: Iterable[str]) -> tuple[Line, ...]:
    return tuple(Line(str(number), text) for number, text in enumerate(texts))


class NameTag(NamedTuple):
    """A name inside a sentence."""

    name: str


class Fit(IntEnum):
    """How well a button suits a result. The best is suggested, and the rest go under "More"."""

    ANY_TIME = auto()
    USUAL = auto()
    THIS_GAME = auto()
    AWAITED = auto()
    """The player came for it, or someone is waiting for it."""


class Button(NamedTuple):
    action: Action
    label: str
    value: str | None = None
    unavailable: bool = False
    fit: Fit = Fit.USUAL


class Alert(NamedTuple):
    text: str
    button: Button | None = None


class Option(NamedTuple):
    action: Action
    value: str
    label: str
    chosen: bool


class Switch(NamedTuple):
    action: Action
    value: str
    label: str
    is_on: bool


class Activity(NamedTuple):
    """A thing to do, on the first screen."""

    action: Action
    picture: str
    """Its name in Fluent Emoji."""
    label: str
    next_step: str
    value: str = ""


class Stars(NamedTuple):
    text: str
    label: str


def stars_scene(earned: int, most: int = 3) -> Stars:
    label = _("Stars: {n} of {total}").format(n=earned, total=most)
    return Stars("★" * earned + "☆" * (most - earned), label)


class Question(NamedTuple):
    text: str
    yes: str
    no: str
    subject: str = ""


class Progress(NamedTuple):
    label: str
    done: int | None = None
    total: int | None = None


def working(label: str = "", done: int | None = None, total: int | None = None) -> Progress:
    """What a component shows while its task has nothing to tell yet."""
    return Progress(label or _("One moment…"), done, total)


class Page(NamedTuple):
    """Its template is the <body>. With no arguments it is the bare first screen."""

    state: str = "setup"
    view: str = "home"
    """Which of the static screens is on show, if any: "home", "setup" or "guide"."""
    fragment: str = ""
    title: str = ""
    """What the tab is called while it is out of sight, if not its usual title."""
    unsaved_game: str = ""
    """A save that storage refused, for the tab's history to carry over a reload."""
    depth: int = 0
    """How many presses of Back lead to the first screen."""
    speed: str = "normal"
    four_colours: bool = False
    card_back: str = "red"
    stays_awake: bool = False
    has_played: bool = False
    """Whether the first screen is a regular's, and not a newcomer's."""
    house: str | None = None
    """The house rules that the rules page follows, as in a link. With None it follows the form."""
    layers: tuple[int, ...] = ()
    """The numbers of the screens and panels on the stack, from the bottom up."""
    screen_layer: int = -1
    has_panel_below: bool = False
    shortcuts: Scene | None = None
    repeated_game: str = ""
    """What Play will begin, on a regular's first screen."""
    seating: tuple[Scene, ...] = ()
    regulars: tuple[Scene, ...] = ()
    """What Python adds to the set-up: the faces in its seats, and the people who can be seated."""
    screen: Scene | None = None
    tray: Scene | None = None
    """Buttons over the top of the screen. Unlike a panel, they hold no game up."""
    paper: Scene | None = None
    """What the page is when it is printed, if not the rules."""
    panel: Scene | None = None
    panel_title: str = ""
    notice: str = ""
    notice_button: Button | None = None
    panel_notice: Alert | None = None
    announcements: tuple[Line, ...] = ()

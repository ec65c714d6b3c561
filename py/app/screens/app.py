"""What the app offers to its screens and features, and what a feature can add to the app."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple, Protocol

from app.felt.result import Result
from app.felt.state import FeltState
from app.game.links import GameLink, LinkKind
from app.game.local import LocalGame
from app.game.players import next_game
from app.game.protocol import Game
from app.game.services import Services
from app.storage.documents import Documents
from app.storage.saves import Save
from app.text import commentary
from app.text.language import N_, Message, _, deferred
from app.text.players import only_one, way_name
from app.ui.actions import Intent
from app.ui.components import Component, Screen
from app.ui.scenes import Activity, Button, Scene
from app.ui.stack import Stack
from engine import Record

BRING_BACK = N_("Bring back")


class App(Services, Protocol):
    stack: Stack

    def handle(self, intent: Intent) -> None: ...

    def play(self, game: Game) -> None:
        """Show a game's felt or, if its deal is over, the result."""

    def replay(self, link: GameLink, you: int | None) -> None:
        """Lay a game's replay over what is on show."""

    def go_home(self, fragment: str = "") -> None: ...

    def offer(self, message: Message, label: str, action: Callable[[], object]) -> None:
        """Show a notice with a button, whose label is given in English."""

    def kind(self, name: str) -> "Kind": ...

    def collection(self, name: str) -> Documents[Any]: ...

    def features_for(self, place: str, kind: str = "") -> list["Feature"]:
        """The features that are listed for this place, and the one that has this kind of game."""


@dataclass(frozen=True)
class Repeat:
    """What Play does on the first screen."""

    begin: Callable[[], Awaitable[None] | None]
    caption: str = ""
    """Without one, Play names the last game's players and their running score."""


@dataclass(frozen=True)
class Reward:
    """A card back, and what earns it."""

    back: str
    task: Message
    is_earned: bool


class Kind:
    """One sort of game. Each save names its kind, which does the rest."""

    label = ""
    """What a list of games calls it, in English."""
    save_class: ClassVar[type[Save]] = Save
    """It decodes, merges and tallies the saves."""
    is_attempt: ClassVar[bool] = False
    """Whether it is one person's try at a task, which no link carries on and no rivalry counts."""

    def __init__(self, app: App, label: str) -> None:
        self.app, self.label = app, label

    def details(self, save: Save) -> list[str]:
        """The words for a game in a list."""
        swapped = _("Seats swapped") if save.record.first and not self.is_attempt else ""
        label = swapped or (_(self.label) if self.label else "")
        return [way_name(save.record.way), label, _("Practice") if save.practice else ""]

    def progress(self, save: Save, names: Sequence[str]) -> str:
        """Where an unfinished game stands."""
        return commentary.turn(names[save.record.turns[len(save.record.moves)]])

    def resume(self, save: Save) -> None:
        """Show the game where it stands, which may be its result."""
        self.app.play(LocalGame(self.app, save))

    async def repeat(self, last: Save) -> Repeat | None:
        """How to play again after this game. With None, the kind played before it is asked."""
        app = self.app
        return Repeat(lambda: app.play(LocalGame(app, next_game(app, last, Record.rematch))))

    def look_back(self, save: Save) -> None:
        """Show a finished game that was chosen from a list."""
        self.app.replay(GameLink.of(save, self.app.people), only_one(save.people))

    def delete(self, save: Save) -> None:
        app = self.app
        app.games.delete(save.key)
        if save.key == app.current.key:
            with app.stack.behind():
                app.go_home()
        app.offer(
            deferred("The game has been deleted."), BRING_BACK, lambda: app.games.restore(save)
        )


class Shortcuts(NamedTuple):
    """What Python adds to the static first screen."""

    games: tuple[Scene, ...]
    """Each row's first field is its `key`."""
    has_more_games: bool
    has_update: bool
    is_installed: bool
    """On an iPhone, a link never opens the installed game, so it has to be pasted."""
    activities: tuple[Scene, ...] = ()

    def with_activity(self, activity: Activity) -> "Shortcuts":
        return self._replace(activities=(*self.activities, activity))


class AddOn(Component):
    """What a feature adds to a screen. It overrides the methods for its screen."""

    def amend_home(self, home: Shortcuts) -> Shortcuts:
        """The first screen is drawn often, so `run` works things out beforehand."""
        return home

    def amend_felt(self, felt: FeltState) -> None:
        """Change the state from which a game or a replay is about to be drawn."""

    def amend_result(self, result: Result) -> Result:
        return result

    def begin_turn(self) -> None:
        """The game has changed, so what was said about the last turn no longer holds."""


class Feature(AddOn):
    """A feature overrides the hooks that it needs, and its actions work on every screen.

    One that brings a kind of game is a `Kind` too.
    """

    documents: Documents[Any] | None = None
    """What it keeps besides games. The collection has the feature's name."""
    pictures: ClassVar[Sequence[str]] = ()
    """The names of the pictures in Fluent Emoji that its templates show with `data-art`."""

    def __init__(self, app: App) -> None:
        self.app = app

    def add_to(self, screen: Screen) -> AddOn | None:
        """What to add to a screen in one of its places. That may be the feature itself."""
        return self

    def open_link(self, text: str) -> bool:
        """Open a link, or return False to leave it to others. This may raise LinkError."""
        return False

    def reopen(self, document_id: str) -> None:
        """Come back to a document that it has made the current game, under "FEATURE:ID"."""
        self.app.go_home()

    def amend_link_kinds(self, link: GameLink, kinds: list[LinkKind]) -> list[LinkKind]:
        """Change the ways in which the share panel offers to send a game."""
        return kinds

    def buttons_about(self, subject: str) -> list[Button]:
        """Buttons for the page of a person with this id, or of a lesson on this idea."""
        return []

    async def rewards(self) -> list[Reward]:
        """The card backs that it gives, as the stored games stand."""
        return []


def add_ons_for(app: App, screen: Screen, place: str, kind: str = "") -> list[AddOn]:
    return [each for feature in app.features_for(place, kind) if (each := feature.add_to(screen))]


def buttons_for(app: App, place: str, subject: str) -> tuple[Button, ...]:
    return tuple(b for feature in app.features_for(place) for b in feature.buttons_about(subject))

"""What the app offers to its screens and features, and what a feature can add to the app."""

from collections.abc import Awaitable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Protocol

from app.game.links import GameLink, LinkKind
from app.game.protocol import Game
from app.game.services import Services
from app.screens.add_ons import FeltAddOn, HomeAddOn, Playing, Replaying, ResultAddOn
from app.storage.formats import SaveFields
from app.storage.saves import Save
from app.storage.settings import Setting
from app.text.language import Message
from app.ui.actions import Intent
from app.ui.components import Component
from app.ui.scenes import Button
from app.ui.stack import Stack

if TYPE_CHECKING:  # The first card needs no list of games.
    from app.screens.game_rows import GameRow
    from app.storage.scored_games import ScoredGame


class App(Services, Protocol):
    stack: Stack
    features: Sequence["Feature"]

    def handle(self, intent: Intent) -> None: ...

    def play(self, game: Game) -> None:
        """Show a game's felt or, if its deal is over, the result."""

    def open_link(self, link: GameLink) -> None:
        """Replay a finished game, or play an unfinished one, unless it is here already."""

    def go_home(self, fragment: str = "") -> None: ...

    async def scored_games(self) -> tuple["ScoredGame", ...]:
        """Those of every feature. The newest comes first."""

    def notify_once(self, name: str, message: Message) -> None:
        """Show a notice, unless another is on show or this device has had one of that name."""


class Feature(Component):
    """A feature overrides the hooks that it needs, and its actions work on every screen.

    Every feature is made at the start, so each hook imports its code only when it needs it.
    """

    name: ClassVar[str]
    """The name of its folders, of its stored data and of its part of an export."""
    settings: ClassVar[Mapping[str, Setting]] = {}
    pictures: ClassVar[Sequence[str]] = ()
    """The names of the pictures in Fluent Emoji that its templates show with `data-art`."""
    link_key: ClassVar[str] = ""
    """A link with this key is offered to `open_link`."""

    def __init__(self, app: App) -> None:
        self.app = app

    # Screens

    def add_to_home(self) -> HomeAddOn | None:
        return None

    def add_to_playing(self, screen: Playing) -> FeltAddOn | None:
        return None

    def add_to_replay(self, screen: Replaying) -> FeltAddOn | None:
        return None

    def add_to_result(self, game: Game) -> ResultAddOn | None:
        return None

    def lesson_buttons(self, idea: str) -> tuple[Button, ...]:
        """Buttons to show wherever one of the ideas of good play is named."""
        return ()

    async def person_buttons(self, name: str) -> tuple[Button, ...]:
        """Buttons for the page of the person with this name."""
        return ()

    # Links

    def open_link(self, text: str) -> bool:
        """Open a link, or return False to leave it to the core. This may raise LinkError."""
        return False

    def amend_link_kinds(self, link: GameLink, kinds: list[LinkKind]) -> list[LinkKind]:
        """Change the ways in which the share panel offers to send a game."""
        return kinds

    def amend_link(self, link: GameLink, save: Save) -> GameLink:
        """Change the link that is being made for a stored game."""
        return link

    def amend_save(self, save: Save, link: GameLink) -> Save:
        """Change the save that is being made for a link."""
        return save

    # Stored games

    def read_save(
        self, fields: SaveFields, keys: Mapping[str, str], extras: Mapping[str, Any]
    ) -> Save | None:
        """Read one of this feature's saves as a subclass of Save. `keys` are those of its link."""
        return None

    def resume(self, save: Save) -> bool:
        """Show one of this feature's games, or return False to leave it to the core."""
        return False

    def label(self, save: Save) -> str:
        """A word or two for a list of games. Of several labels, the last feature's is shown."""
        return ""

    def lists_on_home(self, save: Save) -> bool:
        """Whether its add-on lists this unfinished game on the first screen, so the core won't."""
        return False

    def may_delete(self, save: Save) -> bool:
        return True

    def deletion_warning(self, save: Save) -> str:
        return ""

    def after_deletion(self, save: Save) -> Awaitable[None] | None:
        return None

    # Games that have no save

    async def scored_games(self) -> Sequence["ScoredGame"]:
        """They are listed with the other games while unfinished, and then count for People."""
        return ()

    def row_of(self, game_id: str) -> "GameRow | None":
        """The row that shows one of this feature's scored games in a list."""
        return None

    def reopen(self, game_id: str) -> bool:
        """Show one of this feature's scored games, or return False if the id is not one's."""
        return False

    def recover(self, text: str) -> str:
        """Take back what its screen gave as `unsaved_game` before a reload, and give its id."""
        return ""

    # Stored data

    async def import_data(self, data: dict[str, Any]) -> Message | None:
        """Merge this feature's part of an export into its `FeatureData`, and report on that.

        With None, the core takes the part whole if the feature has stored nothing on this device.
        """
        return None

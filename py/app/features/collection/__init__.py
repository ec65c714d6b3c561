"""The combinations that have been taken on this device, and the card backs that it has earned."""

from app.features.collection.scenes import CardBack, CollectionPage
from app.felt.cards import remembered_trick
from app.felt.result import Result
from app.screens.app import AddOn, App, Feature, Reward, Shortcuts
from app.screens.collection import COLLECTED, Collection, collect
from app.screens.result import ResultScreen
from app.text import cards as words
from app.text.language import N_, _, deferred
from app.ui.actions import handles
from app.ui.components import Panel, Screen
from app.ui.scenes import Activity, Progress, working

USUAL_BACK = Reward("red", deferred("The usual back"), is_earned=True)


class Collecting(Feature):
    watches_store, pictures = True, ("gem-stone",)
    _collection: Collection | None = None

    @handles("collection.open")
    def _open(self) -> None:
        self.app.stack.open(CollectionPanel(self.app))

    def add_to(self, screen: Screen) -> AddOn:
        if isinstance(screen, ResultScreen):
            return Firsts(self.app, screen.game.key)
        return self

    async def run(self) -> None:
        """A back goes with the games that earned it."""
        app = self.app
        self._collection, back = await _read(app), app.settings["back"]
        may_be_lost = back != USUAL_BACK.back and app.games.is_whole
        if may_be_lost and not _is_earned(back, await _rewards(app)):
            app.settings.set("back", USUAL_BACK.back)

    def amend_home(self, home: Shortcuts) -> Shortcuts:
        step = _summary(self._collection) if self._collection else ""
        return home.with_activity(Activity(self._open, "gem-stone", _("Collection"), step))


class Firsts(AddOn):
    """On a result, it shows off the combinations that this game was the first to have."""

    watches_store = True

    def __init__(self, app: App, key: str) -> None:
        self._app, self._key = app, key
        self._collection = Collection()

    async def run(self) -> None:
        self._collection = await _read(self._app)

    def amend_result(self, result: Result) -> Result:
        first_games = self._collection.first_games
        firsts = [kind for kind in COLLECTED if first_games.get(kind.value) == self._key]
        if not (firsts and (save := self._app.games.get(self._key))):
            return result
        own = (each for seat in save.people for each in save.points_taken_by(seat).items())
        best = next(trick for trick, points in own if points == firsts[-1].value)
        names = [words.combination_title(kind).lower() for kind in reversed(firsts)]
        highlight = result.highlight._replace(
            heading=_("New in the collection!"),
            cards=remembered_trick(save.cards_of(best)),
            caption=words.sentence(", ".join(names)),
            is_new=True,
        )
        return result._replace(highlight=highlight)


class CollectionPanel(Panel):
    heading, watches_store = N_("Collection"), True

    def __init__(self, app: App) -> None:
        self._app, self._collection, self._rewards = app, Collection(), list[Reward]()

    async def run(self) -> None:
        self._collection, self._rewards = (
            await _read(self._app, warns=True),
            await _rewards(self._app),
        )

    @handles("collection.choose_back")
    def _choose(self, value: str) -> None:
        if _is_earned(value, self._rewards):
            self._app.settings.set("back", value)

    def scene(self) -> CollectionPage | Progress:
        if not self._rewards:
            return working()
        chosen = self._app.settings["back"]
        backs = (CardBack(r.back, r.task(), r.is_earned, r.back == chosen) for r in self._rewards)
        return CollectionPage(_summary(self._collection), self._collection.scene(), tuple(backs))


async def _read(app: App, warns: bool = False) -> Collection:
    return await app.games.add_up(collect, app.people, "", warns=warns)


async def _rewards(app: App) -> list[Reward]:
    given = [each for feature in app.features_for("rewards") for each in await feature.rewards()]
    is_full = len((await _read(app)).cards) == len(COLLECTED)
    return [USUAL_BACK, *given, Reward("gold", deferred("All nine combinations"), is_full)]


def _is_earned(back: str, rewards: list[Reward]) -> bool:
    return any(each.back == back and each.is_earned for each in rewards)


def _summary(collection: Collection) -> str:
    return _("Combinations: {n} of {total}").format(n=len(collection.cards), total=len(COLLECTED))

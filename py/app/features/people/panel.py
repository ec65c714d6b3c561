"""The list of people, each one's page and each pair's, and renaming, merging and removing them."""

from collections.abc import Callable

from app.analysis.reviews import accuracy_in
from app.features.people import pages
from app.features.people.records import Opponent, PersonalRecord, Records, add_up
from app.features.people.scenes import PairPage, PeopleList, PersonPage
from app.features.people.trend import PlayedDeal, latest_deals, trend
from app.game.players import seated_names
from app.screens.app import BRING_BACK, App, buttons_for
from app.screens.collection import Collection, collect
from app.screens.games import GameRows
from app.screens.panels import Confirmation
from app.screens.person_form import PersonPanel
from app.screens.teams import TeamRecord, add_up_teams
from app.storage.people import NAMELESS, Person
from app.storage.saves import Save
from app.text.language import Message, _, deferred
from app.text.phrases import fill, joined
from app.ui.actions import handles
from app.ui.components import Panel
from app.ui.scenes import Progress, Question, working
from engine.rules import HUMAN


class _WithRecords(Panel):
    watches_store = True

    def __init__(self, app: App, title: Message) -> None:
        self._app, self._people, self.heading = app, app.people, title
        self._records: Records | None = None

    async def run(self) -> None:
        self._records = await self._app.games.add_up(add_up, self._people, warns=True)

    def _record_of(self, person: Person) -> PersonalRecord:
        return (self._records or {}).get(person.id) or PersonalRecord(person)

    @handles("people.open_pair")
    def _open_pair(self, value: str) -> None:
        id_, *opponent = value.split(" ")
        self._app.stack.open(PairPanel(self._app, self._people.with_id(id_), Opponent(*opponent)))


class PeoplePanel(_WithRecords):
    def __init__(self, app: App) -> None:
        super().__init__(app, deferred("People"))
        self._teams: list[TeamRecord] | None = None

    async def run(self) -> None:
        await super().run()
        self._teams = [*(await self._app.games.add_up(add_up_teams, self._people)).values()]

    @handles("people.open_person")
    def _open_person(self, value: str) -> None:
        self._app.stack.open(RecordPanel(self._app, (self._records or {})[value].person))

    def scene(self) -> PeopleList | Progress:
        if self._records is None or self._teams is None:
            return working()
        ranked = _ranked(self._records)
        rows = (pages.person_row(self._open_person, self._people, record) for record in ranked)
        pairs = pages.pair_rows(self._open_pair, self._people, ranked)
        teams, note = (pages.team_row(self._app, team) for team in self._teams), ""
        if self._app.games.is_whole and not ranked:
            nameless = _("Give the players names, and each will get a page.")
            has_games = any(save.is_finished and save.people for save in self._app.games.latest)
            note = nameless if has_games else _("Finish a game, and its players will appear here.")
        return PeopleList(note, tuple(rows), tuple(pairs), tuple(teams))


class PairPanel(_WithRecords):
    """A person against another, or against the bots of one level."""

    def __init__(self, app: App, person: Person, opponent: Opponent) -> None:
        super().__init__(app, deferred("Head to head"))
        self._person, self._opponent = person, opponent
        self._games = GameRows(app, str, self._has_met_in)
        self.add_ons = (self._games,)

    def _has_met_in(self, save: Save) -> bool:
        met = self._record_of(self._person).against.get(self._opponent)
        return bool(met and save.key in met.keys)

    async def run(self) -> None:
        await super().run()
        self._games.start(self._games.run)

    def scene(self) -> PairPage | Progress:
        if self._records is None:
            return working()
        name, people = self._person.name, self._people
        row = pages.rivalry(self._open_pair, people, self._record_of(self._person), self._opponent)
        own = people.avatar(name), pages.shown_name(name)
        return PairPage(*own, row.avatar, row.name, row.score, row.detail, self._games.scene())


class RecordPanel(_WithRecords):
    def __init__(self, app: App, person: Person) -> None:
        super().__init__(app, lambda: pages.shown_name(self._person.name))
        self._opened = person
        self._collection: Collection | None = None
        self._deals: list[PlayedDeal] = []
        self._accuracies: list[int] = []

    @property
    def _person(self) -> Person:
        return self._people.with_id(self._opened.id, self._opened.name)

    async def run(self) -> None:
        """A deal that has not been judged before takes seconds, so they come in one by one."""
        await super().run()
        games, whose = self._app.games, (self._people, self._person.id)
        if (deals := await games.add_up(latest_deals, *whose)) != self._deals:
            self._deals, self._accuracies = deals, []
        self._collection = await games.add_up(collect, *whose)
        for save, number, seats in deals[len(self._accuracies) :]:
            self._app.refresh()
            deal = save.record, number, seats, save.stand_in_cards
            self._accuracies.append(await accuracy_in(self._app, *deal))

    @handles("people.edit")
    def _edit(self) -> None:
        app, (id_, name, *_rest) = self._app, self._person
        app.stack.open(PersonPanel(app, name, self._rename, id_ != NAMELESS, renames=True))

    @handles("people.choose_same")
    def _choose_same(self) -> None:
        self._app.stack.open(SamePanel(self._app, self._person, self._ask_to_merge))

    @handles("people.separate")
    def _separate(self, value: str) -> None:
        group = self._people.merged_into(self._person)
        self._people.move([each for each in group if each.id != value], to=self._person)
        self._people.move([each for each in group if each.id == value], to=None)

    @handles("people.remove")
    def _remove(self) -> None:
        """The games stay, and count for nobody in that seat."""
        people, group = self._people, self._people.merged_into(self._person)
        name = pages.shown_name(self._person.name)
        self._replace_in_forms("")
        for each in group:
            people.delete(each.id)
        self._app.stack.back()
        self._app.offer(
            lambda: fill(_("Removed: {name}."), name=name),
            BRING_BACK,
            lambda: [*map(people.restore, group)],
        )

    def _rename(self, name: str) -> None:
        """A name that is someone else's already leads to the question of a merge."""
        other = self._people.find(name)
        if other.id != self._person.id and other.id in (self._records or {}):
            self._ask_to_merge(other)
        elif name != self._person.name:
            self._replace_in_forms(name)
            self._people.rename(self._person, name)

    def _ask_to_merge(self, other: Person) -> None:
        person, record = self._person, self._record_of(self._person)
        text = _("Games that will move to {name}: {n}. You can separate the two again later.")
        moving = str(record.games + record.practice + record.unfinished)
        parts: list[str] = [fill(text, name=pages.shown_name(other.name), n=moving)]
        if Opponent(HUMAN, other.id) in record.against:
            parts += [_("The two have played each other, and each such game will count once.")]
        question = Question(joined(parts, " "), _("Merge"), _("Cancel"))

        def merge() -> None:
            self._replace_in_forms(other.name)
            self._people.move([other, *self._people.merged_into(person)], to=other)

        self._app.stack.open(Confirmation(self._app, self.title, question, merge))

    def _replace_in_forms(self, name: str) -> None:
        """Wherever one of the person's names waits for the next game, this one takes its place."""
        app, find, id_ = self._app, self._people.find, self._person.id
        if app.settings.own_name and find(app.settings.own_name).id == id_:
            app.settings.own_name = name
        seated = seated_names(app.device.setup_form).items()
        if seats := [seat for seat, old in seated if old and find(old).id == id_]:
            app.device.fill_setup_form({f"name{seat}": name for seat in seats})

    def scene(self) -> PersonPage | Progress:
        if self._records is None or self._collection is None:
            return working()
        own = self._record_of(self._person)
        return pages.person_page(self._open_pair, self._people, own)._replace(
            collection=self._collection.scene() if self._collection.times else (),
            trend=trend(self._deals, self._accuracies) if self._deals else None,
            buttons=buttons_for(self._app, "person", self._person.id),
            can_merge=any(
                r.person.name and r.games and r is not own for r in self._records.values()
            ),
        )


class SamePanel(_WithRecords):
    """It asks which of the others is the same person."""

    def __init__(self, app: App, person: Person, chosen: Callable[[Person], None]) -> None:
        super().__init__(app, lambda: pages.shown_name(person.name))
        self._id, self._chosen = person.id, chosen

    @handles("people.merge_into")
    def _choose(self, value: str) -> None:
        self._app.stack.back()
        self._chosen((self._records or {})[value].person)

    def scene(self) -> PeopleList:
        ranked = _ranked(self._records or {})
        others = (each for each in ranked if each.person.name and each.person.id != self._id)
        rows = (pages.person_row(self._choose, self._people, record) for record in others)
        return PeopleList(_("Who else is this person?"), tuple(rows))


def _ranked(records: Records) -> list[PersonalRecord]:
    """Someone is listed once they have finished a game, or have been given a face."""
    listed = (r for r in records.values() if r.games or r.practice or r.person.avatar)
    return sorted(listed, key=lambda record: (-record.games, record.person.name))

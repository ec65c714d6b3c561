"""Puts a person's record into words."""

from app.features.people.records import ANY_BOT, ON_LADDER, Meetings, Opponent, PersonalRecord
from app.features.people.scenes import OtherName, PersonPage, PersonRow, TeamRow
from app.screens.app import App
from app.screens.games import game_row, leading_face
from app.screens.teams import TeamRecord
from app.storage.people import People
from app.text import cards as words
from app.text.language import N_, _, ngettext
from app.text.phrases import Name
from app.text.players import CHARACTERS, Character, isolated, level_name
from app.ui.actions import Action
from app.ui.scenes import stars_scene
from engine.names import name_key
from engine.rules import HUMAN

_OPPONENTS = {
    ANY_BOT: Character(N_("Bots, in Classic"), CHARACTERS["medium"].avatar),
    **CHARACTERS,
    ON_LADDER: Character(N_("The ladder"), CHARACTERS["fox"].avatar),
}


def shown_name(name: str) -> str:
    return Name(isolated(name) or _("You"))


def person_row(action: Action, people: People, record: PersonalRecord) -> PersonRow:
    name = record.person.name
    wins = ngettext("{n} win", "{n} wins", record.wins).format(n=record.wins)
    detail = " · ".join(
        filter(None, [_games(record.games), wins, _draws(record.draws), _in_teams(record.in_teams)])
    )
    return PersonRow(action, record.person.id, people.avatar(name), shown_name(name), detail)


def team_row(app: App, team: TeamRecord) -> TeamRow:
    players, best = game_row(app, team.latest).players, team.best
    bots = (level_name(kind, team.latest.record.rules) for kind in team.latest.record.seats)
    return TeamRow(
        avatar=leading_face(players),
        names=words.together([player.name for player in players]),
        detail=" · ".join(filter(None, [_games(team.games), *dict.fromkeys(bots)])),
        best=str(sum(best.scores)) if best else "",
        stars=stars_scene(best.stars) if best else None,
    )


def _games(count: int) -> str:
    return ngettext("{n} game", "{n} games", count).format(n=count)


def _in_teams(count: int) -> str:
    return _("In Team: {n}").format(n=count) if count else ""


def _draws(count: int) -> str:
    return ngettext("{n} draw", "{n} draws", count).format(n=count) if count else ""


def _real(count: int) -> str:
    return _("With real cards: {n}").format(n=count) if count else ""


def person_page(opens_pair: Action, people: People, record: PersonalRecord) -> PersonPage:
    person = record.person

    def order(opponent: Opponent) -> tuple[int, str]:
        return [HUMAN, *_OPPONENTS].index(opponent.kind), name_key(record.against[opponent].name)

    assisted = _("With hints or undo: {n}").format(n=record.assisted) if record.assisted else ""
    practice = _("Practice games, counted apart: {n}").format(n=record.practice)
    remarks = [
        _in_teams(record.in_teams),
        assisted,
        _real(record.with_real_cards),
        practice if record.practice else "",
    ]
    return PersonPage(
        avatar=people.avatar(person.name),
        games=record.games,
        wins=record.wins,
        draws=record.draws,
        remarks=" · ".join(filter(None, remarks)),
        rivalries=tuple(
            rivalry(opens_pair, people, record, opponent)
            for opponent in sorted(record.against, key=order)
        ),
        other_names=tuple(
            OtherName(each.id, isolated(each.name) or _("Games with no name"))
            for each in people.merged_into(person)
            if name_key(each.name) != name_key(person.name)
        ),
    )


def rivalry(
    action: Action, people: People, record: PersonalRecord, opponent: Opponent
) -> PersonRow:
    met = record.against.get(opponent, Meetings())
    if opponent.kind == HUMAN:
        avatar, name = people.avatar(met.name), shown_name(met.name)
    else:
        bot = _OPPONENTS[opponent.kind]
        avatar, name = bot.avatar, _(bot.name)
    detail = " · ".join(filter(None, [_draws(met.ends[0]), _real(met.with_real_cards)]))
    value = " ".join([record.person.id, *opponent])
    return PersonRow(action, value, avatar, name, detail, f"{met.ends[1]} : {met.ends[-1]}")


def pair_rows(action: Action, people: People, records: list[PersonalRecord]) -> list[PersonRow]:
    """Each two people who have met, once, with those who have met most often first."""
    pairs: dict[frozenset[str], tuple[PersonalRecord, Opponent]] = {}
    for record in records:
        for opponent in (each for each in record.against if each.kind == HUMAN):
            pairs.setdefault(frozenset([record.person.id, opponent.id]), (record, opponent))
    rows = []
    for record, opponent in sorted(pairs.values(), key=lambda p: -len(p[0].against[p[1]].keys)):
        row, name = rivalry(action, people, record, opponent), record.person.name
        names = words.together([shown_name(name), row.name])
        rows.append(row._replace(name=names, first_avatar=people.avatar(name)))
    return rows

"""Puts a person's record into words."""

from app.features.people.records import Meetings, Opponent, PersonalRecord, Records
from app.features.people.scenes import Collected, OtherName, PersonPage, PersonRow, Rivalry
from app.felt.cards import remembered_trick
from app.storage.people import People
from app.text import cards as words
from app.text.language import N_, _, ngettext
from app.text.phrases import Name
from app.text.players import CHARACTERS, isolated
from app.ui.actions import Action
from engine.names import name_key
from engine.rules import HUMAN
from engine.scoring import Combination

_BOTS = {
    "bots": N_("Bots, in Classic"),
    "easy": N_("Easy bots"),
    "medium": N_("Medium bots"),
    "hard": N_("Hard bots"),
    "animals": N_("The ladder"),
}


def shown_name(name: str) -> str:
    return Name(isolated(name) or _("You"))


def person_row(action: Action, people: People, record: PersonalRecord) -> PersonRow:
    name = record.person.name
    games = ngettext("{n} game", "{n} games", record.games).format(n=record.games)
    wins = ngettext("{n} win", "{n} wins", record.wins).format(n=record.wins)
    detail = " · ".join(filter(None, [games, wins, _draws(record.draws)]))
    return PersonRow(action, record.person.id, people.avatar(name), shown_name(name), detail)


def _draws(count: int) -> str:
    return ngettext("{n} draw", "{n} draws", count).format(n=count) if count else ""


def _real(count: int) -> str:
    return _("With real cards: {n}").format(n=count) if count else ""


def person_page(people: People, records: Records, record: PersonalRecord) -> PersonPage:
    person, best = record.person, record.best_points

    def order(opponent: Opponent) -> tuple[int, str]:
        return [HUMAN, *_BOTS].index(opponent.kind), name_key(record.against[opponent].name)

    assisted = _("With hints or undo: {n}").format(n=record.assisted) if record.assisted else ""
    practice = _("Practice games, counted apart: {n}").format(n=record.practice)
    remarks = [assisted, _real(record.with_real_cards), practice if record.practice else ""]
    return PersonPage(
        avatar=people.avatar(person.name),
        games=record.games,
        wins=record.wins,
        draws=record.draws,
        remarks=" · ".join(filter(None, remarks)),
        best_trick=remembered_trick(record.best_cards),
        best_name=words.combination_title(Combination(best)) if best else "",
        rivalries=tuple(
            _rivalry(people, opponent, record.against[opponent])
            for opponent in sorted(record.against, key=order)
        ),
        collection=tuple(
            Collected(words.combination_title(kind), record.tricks[kind.value])
            for kind in Combination
            if kind.value
        ),
        other_names=tuple(
            OtherName(each.id, isolated(each.name) or _("Games with no name"))
            for each in people.merged_into(person)
            if name_key(each.name) != name_key(person.name)
        ),
        can_merge=any(r.person.name and r.games and r is not record for r in records.values()),
    )


def _rivalry(people: People, opponent: Opponent, met: Meetings) -> Rivalry:
    if opponent.kind == HUMAN:
        avatar, name = people.avatar(met.name), shown_name(met.name)
    else:
        avatar = CHARACTERS.get(opponent.kind, CHARACTERS["medium"])[1].avatar
        name = _(_BOTS[opponent.kind])
    detail = " · ".join(filter(None, [_draws(met.ends[0]), _real(met.with_real_cards)]))
    return Rivalry(avatar, name, detail, f"{met.ends[1]} : {met.ends[-1]}")

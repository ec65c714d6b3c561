"""Puts a person's record into words."""

from collections import Counter

from app.features.people.records import Meetings, Opponent, PersonalRecord, Records
from app.features.people.scenes import Collected, OtherName, PersonPage, PersonRow, Rivalry
from app.felt.cards import remembered_trick
from app.storage.people import People
from app.storage.tally import ScoredTrick
from app.text import cards as words
from app.text.language import N_, _, ngettext
from app.text.phrases import Name
from app.text.players import CHARACTERS, isolated
from app.ui.actions import Action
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


def person_row(action: Action, people: People, name: str, record: PersonalRecord) -> PersonRow:
    games = ngettext("{n} game", "{n} games", record.games).format(n=record.games)
    wins = ngettext("{n} win", "{n} wins", record.wins).format(n=record.wins)
    detail = " · ".join(filter(None, [games, wins, _draws(record.draws)]))
    return PersonRow(action, name, people.avatar(name), shown_name(name), detail)


def _draws(count: int) -> str:
    return ngettext("{n} draw", "{n} draws", count).format(n=count) if count else ""


def _scored(counts: Counter[str]) -> list[str]:
    return [_(text).format(n=count) for text, count in counts.items()]


def person_page(people: People, records: Records, name: str) -> PersonPage:
    person = people.find(name)
    record = records.by_key.get(person.key, PersonalRecord())
    best = record.best_trick or ScoredTrick(points=0, cards="", seat=0)
    assisted = _("With hints or undo: {n}").format(n=record.assisted) if record.assisted else ""
    practice = _("Practice games, counted apart: {n}").format(n=record.practice)
    remarks = [assisted, *_scored(record.scored), practice if record.practice else ""]
    return PersonPage(
        avatar=people.avatar(name),
        games=record.games,
        wins=record.wins,
        draws=record.draws,
        remarks=" · ".join(filter(None, remarks)),
        best_trick=remembered_trick(best.cards),
        best_name=words.combination_title(Combination(best.points)) if best.points else "",
        rivalries=tuple(
            _rivalry(people, records, opponent, record.against[opponent])
            for opponent in sorted(record.against, key=lambda o: ([HUMAN, *_BOTS].index(o.kind), o))
        ),
        collection=tuple(
            Collected(words.combination_title(kind), record.tricks[kind.value])
            for kind in Combination
            if kind.value
        ),
        other_names=tuple(
            OtherName(each.name, isolated(each.name) or _("Games with no name"))
            for each in people.other_names(person)
        ),
        can_merge=any(key not in ("", person.key) for key in records.by_key),
        can_remove=not (record.games or record.practice),
    )


def _rivalry(people: People, records: Records, opponent: Opponent, met: Meetings) -> Rivalry:
    if opponent.kind == HUMAN:
        name = records.names[opponent.key]
        avatar, name = people.avatar(name), shown_name(name)
    else:
        avatar = CHARACTERS.get(opponent.kind, CHARACTERS["medium"])[1].avatar
        name = _(_BOTS[opponent.kind])
    detail = " · ".join(filter(None, [_draws(met.ends[0]), *_scored(met.scored)]))
    return Rivalry(avatar, name, detail, f"{met.ends[1]} : {met.ends[-1]}")

"""Each team's record, added up from the finished games of Team."""

from dataclasses import dataclass

from app.storage.people import People
from app.storage.saves import Save
from engine.animals import animal_id
from engine.work import Work

Members = tuple[str, ...]


@dataclass
class TeamRecord:
    latest: Save
    games: int = 0
    best: Save | None = None
    """The first game to reach the highest total, of those played whole and with no help."""


def members(save: Save, people: People) -> Members:
    """A team is the same in any seats. A bot is known by its animal."""
    seats = zip(people.seated_in(save), save.record.seats, strict=True)
    return tuple(sorted(person.id if person else animal_id(kind) for person, kind in seats))


def add_up_teams(games: list[Save], people: People) -> Work[dict[Members, TeamRecord]]:
    teams: dict[Members, TeamRecord] = {}
    for save in games:
        yield
        if save.record.rules.team and save.is_finished and save.people and not save.practice:
            team = teams.setdefault(members(save, people), TeamRecord(save))
            team.games += 1
            is_own = save.scores and not (save.assisted or save.began_at)
            if is_own and not (team.best and sum(team.best.scores) > sum(save.scores)):
                team.best = save
    return teams

"""What any result has: the running score, its further buttons, and care for the stored games."""

from collections import Counter
from datetime import datetime, timedelta

from app.decoder import decode_or_none, encode
from app.felt.result import Result
from app.screens.app import AddOn, App
from app.screens.teams import add_up_teams, members
from app.storage.saves import Save
from app.text import notices
from app.text.commentary import team_total
from app.text.language import Message, _, deferred
from app.ui.actions import handles
from engine.animals import animal_id
from engine.view import winners
from engine.work import Work

EXPORTED, REMINDED = "exported", "reminded"
MANY_GAMES = 30
BETWEEN_REMINDERS = timedelta(days=30)


class AfterGame(AddOn):
    watches_store = True

    def __init__(self, app: App, key: str) -> None:
        self._app, self._key = app, key
        self._score, self._has_asked, self._shows_more = "", False, False
        self._team_note: Message = str

    async def run(self) -> None:
        app, save = self._app, self._app.games.get(self._key)
        if not (save and save.is_finished):
            return
        app.settings.note_game()
        if save.people and app.device.clears_unvisited_sites:
            app.storage.tell_once("may-be-cleared", notices.MAY_BE_CLEARED)
            app.refresh()  # A notice moves the result's buttons, so it must come with them.
        self._score = "" if app.kind(save.kind).is_attempt else await running_score(app, save)
        if save.record.rules.team:
            self._team_note = await _team_note(app, save)
        if save.people and not self._has_asked:
            self._has_asked = True
            app.refresh()
            await _look_after_games(app)

    @handles("more")
    def _show_or_hide_more(self) -> None:
        self._shows_more = not self._shows_more

    def amend_result(self, result: Result) -> Result:
        result = result.with_notes(self._team_note())
        return result._replace(running_score=self._score, shows_more=self._shows_more)


async def _team_note(app: App, save: Save) -> Message:
    team = (await app.games.add_up(add_up_teams, app.people)).get(members(save, app.people))
    if not (team and (best := team.best) and team.games > 1):
        return str
    if best.key == save.key:
        return deferred("Your best total so far!")
    return lambda: _("Your best: {total}").format(total=team_total(best.scores))


async def running_score(app: App, last: Save) -> str:
    """The games won by each of the same players, up to this one. It is empty until one counts."""
    return "" if last.record.rules.team else await app.games.add_up(_add_up_wins, app, last)


def _add_up_wins(games: list[Save], app: App, last: Save) -> Work[str]:
    def company(save: Save) -> list[str]:
        """A bot, or someone with no name, is known by the seat."""
        seats = enumerate(zip(app.people.seated_in(save), save.record.seats, strict=True))
        return [person.id if person else f"{animal_id(kind)} {n}" for n, (person, kind) in seats]

    players, wins, count = company(last), Counter[str](), 0
    for save in games:
        yield
        counts = save.is_finished and not (save.practice or app.kind(save.kind).is_attempt)
        counts = counts and save.time <= last.time and not save.record.rules.team
        if counts and sorted(seated := company(save)) == sorted(players) and save.tally:
            wins.update(seated[seat] for seat in winners(save.tally.scores))
            count += 1
    return " : ".join(str(wins[player]) for player in players) if count else ""


def noted_time(app: App, name: str) -> datetime | None:
    return decode_or_none(datetime, app.storage.read(name))


def note_time(app: App, name: str) -> None:
    app.storage.write(name, encode(app.device.now()))


async def _look_after_games(app: App) -> None:
    """The browser is asked to keep them until it agrees, and the player is rarely reminded."""
    if await app.device.keeps_storage(asks=True) and not app.device.clears_unvisited_sites:
        return
    exported, reminded = noted_time(app, EXPORTED), noted_time(app, REMINDED)
    at_risk = sum(not exported or save.time > exported for save in app.games.latest)
    if at_risk >= MANY_GAMES and not (reminded and app.device.now() < reminded + BETWEEN_REMINDERS):
        note_time(app, REMINDED)
        app.notify(notices.NOT_EXPORTED)

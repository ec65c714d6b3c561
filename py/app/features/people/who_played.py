"""Saying who played a game that came by a link, since the names in it may be the sender's."""

from app.features.people.pages import shown_name
from app.features.people.scenes import SeatChoice, WhoPlayed
from app.felt.result import Result
from app.game.local import LocalGame
from app.game.players import people_here
from app.screens.app import AddOn, App
from app.storage.saves import Save
from app.text import cards as words
from app.text.language import N_, _
from app.ui.actions import handles
from app.ui.components import Panel
from app.ui.scenes import Button, Fit, Option


class WhoPlayedButton(AddOn):
    """It is the result's suggestion for as long as nobody could tell whose game it is."""

    def __init__(self, app: App, game: LocalGame) -> None:
        self._app, self._game, self._has_people = app, game, bool(people_here(app))

    @handles("people.ask_who_played")
    def _ask(self) -> None:
        self._app.stack.open(WhoPlayedPanel(self._app, self._game))

    def amend_result(self, result: Result) -> Result:
        save = self._game.save
        if not (self._has_people or any(save.record.given_names)):
            return result
        is_known = save.corrections or any(_names(self._app, save))
        fit = Fit.AWAITED if self._has_people and not is_known else Fit.ANY_TIME
        return result.with_buttons(Button(self._ask, _("Who played?"), fit=fit))


def _names(app: App, save: Save) -> list[str]:
    return [app.people.with_id(player).name for player in save.players]


class WhoPlayedPanel(Panel):
    heading = N_("Who played?")

    def __init__(self, app: App, game: LocalGame) -> None:
        self._app, self._game = app, game
        self._known = [person.name for person in people_here(app)]

    @handles("people.name_player")
    def _choose(self, value: str) -> None:
        """The value is a seat and a name. That person leaves any other seat."""
        number, _colon, name = value.partition(":")
        save = self._game.save
        names = ["" if each == name else each for each in _names(self._app, save)]
        names[int(number)] = name
        if len(save.people) == 1:
            self._app.stack.back()
        self._game.count_for(names)

    def scene(self) -> WhoPlayed:
        return WhoPlayed(tuple(map(self._seat, self._game.save.people)))

    def _seat(self, seat: int) -> SeatChoice:
        find, save = self._app.people.find, self._game.save
        given, is_alone = save.record.given_names[seat], len(save.people) == 1
        names = [find(name).name for name in [*self._known, given] if name]
        labels = {name: shown_name(name) for name in names}
        if not (is_alone and find("").name):
            labels[""] = _("No name")
        chosen = _names(self._app, save)[seat]
        options = (
            Option(self._choose, f"{seat}:{n}", text, n == chosen) for n, text in labels.items()
        )
        points = words.points(self._game.match.scores[seat])
        heading = _("Seat {n}, with {points}").format(n=seat + 1, points=points)
        return SeatChoice("" if is_alone else heading, tuple(options))

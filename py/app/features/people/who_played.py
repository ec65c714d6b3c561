"""Saying who played a game that came by a link, since the names in it may be the sender's."""

from app.features.people.pages import shown_name
from app.features.people.scenes import SeatChoice, WhoPlayed
from app.game.local import LocalGame
from app.game.players import people_here
from app.screens.add_ons import Fit, ResultAddOn
from app.screens.app import App
from app.text import cards as words
from app.text.language import N_, _
from app.ui.actions import Intent, handles
from app.ui.components import Panel
from app.ui.scenes import Button, Option


class WhoPlayedButton(ResultAddOn):
    """It is the result's suggestion for as long as nobody could tell whose game it is."""

    def __init__(self, app: App, game: LocalGame, has_people: bool) -> None:
        self._app, self._game, self._has_people = app, game, has_people

    @handles("people.ask_who_played")
    def _ask(self, _intent: Intent) -> None:
        self._app.stack.open(WhoPlayedPanel(self._app, self._game))

    def buttons(self) -> dict[Button, Fit]:
        save = self._game.save
        is_known = save.name_changes or any(save.names[seat] for seat in save.people)
        fit = Fit.AWAITED if self._has_people and not is_known else Fit.ANY_TIME
        return {Button(self._ask, _("Who played?")): fit}


class WhoPlayedPanel(Panel):
    heading = N_("Who played?")

    def __init__(self, app: App, game: LocalGame) -> None:
        self._app, self._game = app, game
        self._known = list(people_here(app).values())

    @handles("people.name_player")
    def _choose(self, intent: Intent) -> None:
        """The value is a seat and a name. That person leaves any other seat."""
        number, _colon, name = intent.value.partition(":")
        find, save = self._app.people.find, self._game.save
        names = ["" if find(each).key == find(name).key else each for each in save.names]
        names[int(number)] = name
        if len(save.people) == 1:
            self._app.stack.back()
        self._game.count_for(tuple(names))

    def scene(self) -> WhoPlayed:
        return WhoPlayed(tuple(map(self._seat, self._game.save.people)))

    def _seat(self, seat: int) -> SeatChoice:
        find, save = self._app.people.find, self._game.save
        given, is_alone = save.record.given_names[seat], len(save.people) == 1
        names = {find(name).key: find(name).name for name in [*self._known, given] if name}
        labels = {name: shown_name(name) for name in names.values()}
        if not (is_alone and find("").key):
            labels[""] = _("No name")
        chosen = find(save.names[seat]).key if save.names[seat] or is_alone else ""
        options = (
            Option(self._choose, f"{seat}:{name}", label, (name and find(name).key) == chosen)
            for name, label in labels.items()
        )
        heading = _("Seat {n}, with {points}").format(n=seat + 1, points=self._points(seat))
        return SeatChoice("" if is_alone else heading, tuple(options))

    def _points(self, seat: int) -> str:
        return words.points(self._game.match.scores[seat])

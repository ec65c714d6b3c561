"""The result of a bout's first game, and of the whole bout. Both speak only of games."""

from app.analysis.ideas import Idea
from app.analysis.reviews import review_of
from app.analysis.verdicts import costliest_idea
from app.analysis.wording import HABITS
from app.features.ladder import rungs
from app.features.ladder.bouts import begin_bout, continue_bout
from app.features.ladder.progress import read_climbs
from app.features.ladder.rungs import animal_name
from app.features.ladder.scenes import BoutCard
from app.felt.result import Result, result_scene
from app.game.view import MatchView
from app.screens.app import AddOn, App, buttons_for
from app.storage.saves import Save
from app.text import cards as words
from app.text.commentary import verdict
from app.text.language import _
from app.ui.actions import Action, handles
from app.ui.scenes import Button, Fit, stars_scene
from engine.animals import ANIMALS

GAMES = 2


def _redrawn(result: Result, view: MatchView, held_seats: tuple[int, ...]) -> Result:
    match = result_scene(view, held_seats, [each.avatar for each in result.standings])
    return result._replace(
        progress=_("Game {n} of {total}").format(n=view.deal_number + 1, total=GAMES),
        is_final=match.is_final,
        mood=match.mood,
        standings=match.standings,
    )


class FirstGame(AddOn):
    def __init__(self, app: App, view: MatchView, save: Save) -> None:
        self._app, self._view, self._save = app, view._replace(length=GAMES), save

    @handles("continue")
    def _go_on(self) -> None:
        self.start(lambda: continue_bout(self._app, self._save))

    def amend_result(self, result: Result) -> Result:
        view, you, other = self._view, _("You win the first game"), _("{name} wins the first game")
        outcome = verdict(view.scores, view.names, you, other, "", _("The first game is a draw"))
        return _redrawn(result, view, self._save.people)._replace(
            headline=outcome,
            subline=_("Now the same cards, with the hands swapped"),
            next_step=_("Second game"),
        )


class WholeBout(AddOn):
    def __init__(self, app: App, view: MatchView, save: Save, opens_ladder: Action) -> None:
        first = save.record.earlier_game or save.record
        self._app, self._save, self._first, self._opens_ladder = app, save, first, opens_ladder
        self._view = view = view._replace(length=GAMES, earlier_scores=(first.replay().scores,))
        self._animal, self._seat = save.record.animal, save.people[0]
        self._margin = view.scores[self._seat] - view.scores[1 - self._seat]
        stars = ANIMALS[self._animal].stars(self._margin)
        self._is_enough, self._stars = stars > 0, 0 if save.assisted or save.practice else stars
        self._is_reviewed = False
        self._idea: Idea | None = None

    async def run(self) -> None:
        if self._is_enough or self._is_reviewed:
            return
        verdicts = []
        for review in (review_of(self._first, 0), review_of(self._save.record, 0)):
            own = (deal.cards_laid for deal, _laid in review.decisions if deal.turn == self._seat)
            verdicts += [await review.verdict(self._app, number) for number in own]
        self._idea, self._is_reviewed = costliest_idea(verdicts), True

    @property
    def _next_animal(self) -> str:
        return (self._stars and rungs.above(self._animal)) or self._animal

    @handles("continue")
    def _go_on(self) -> None:
        self.start(self._begin_next_bout)

    async def _begin_next_bout(self) -> None:
        app, animal = self._app, self._next_animal
        climb = (await read_climbs(app)).of(app.people.with_id(self._save.players[self._seat]))
        begin_bout(app, climb, animal if climb.is_open(animal) else climb.next_animal)

    def amend_result(self, result: Result) -> Result:
        view, result = self._view, _redrawn(result, self._view, self._save.people)
        you, other = _("You win over both games!"), _("{name} wins over both games")
        outcome = verdict(view.scores, view.names, you, other, "", _("Level over both games"))
        next_animal = _("Next: {name}").format(name=animal_name(self._next_animal))
        player = self._save.players[self._seat]
        ladder = Button(self._opens_ladder, _("Ladder"), player, fit=Fit.THIS_GAME)
        result = result.with_buttons(ladder)._replace(
            headline=outcome,
            card=self._card(),
            next_step=_("Play again") if self._next_animal == self._animal else next_animal,
        )
        if not self._stars:
            return result
        earned = _("Rung earned!") if rungs.above(self._animal) else _("The top of the ladder!")
        return result._replace(mood="won", headline=earned, subline=outcome)

    def _card(self) -> BoutCard:
        return BoutCard(
            stars=stars_scene(self._stars),
            lead=_("Over both games: {totals}").format(totals=words.signed(self._margin)),
            star_margins=rungs.star_margins(self._animal),
            remark=self._remark(),
            lessons=buttons_for(self._app, "lesson", self._idea) if self._idea else (),
        )

    def _remark(self) -> str:
        if self._is_enough and self._save.practice:
            return _("A practice game earns no rung.")
        if self._is_enough:
            return "" if self._stars else _("Only games with no hints or undo earn a rung.")
        if not self._is_reviewed:
            return _("Looking for what cost you most…")
        if not self._idea:
            return _("No lesson covers what these games cost you. The review shows each move.")
        return _("What cost you most: {habit}").format(habit=_(HABITS[self._idea]))

"""The coach's notes on a finished deal of Choice, which are a part of its replay."""

from collections.abc import Sequence

from app.features.review.notes import Notes
from app.felt.result import Result
from app.game.links import GameLink
from app.screens.app import AddOn, Feature
from app.screens.replay import ReplayScreen
from app.screens.result import ResultScreen
from app.storage.saves import cards_key
from app.text.language import _
from app.ui.actions import handles
from app.ui.components import Screen
from app.ui.scenes import Button


class Review(Feature):
    _notes: Notes
    """Those of the replay that was opened last."""

    def add_to(self, screen: Screen) -> AddOn | None:
        link = screen.link if isinstance(screen, ReplayScreen | ResultScreen) else None
        if not (link and link.record.way == "choice"):
            return None
        if isinstance(screen, ReplayScreen):
            self._notes = Notes(self.app, screen, self._pair_of(link), self._review)
            return self._notes
        return self

    def _pair_of(self, link: GameLink) -> tuple[GameLink, ...]:
        """Both games, if this is one of two with the same cards and the seats swapped."""
        record, link = link.record, link._replace(position=None)
        if record.first and record.earlier_game:
            return link._replace(record=record.earlier_game), link
        for save in self.app.games.with_cards(cards_key(record)):
            if save.is_finished and save.record.first == record.moves:
                return link, GameLink.of(save, self.app.people)
        return ()

    @handles("review.open")
    def _review_result(self) -> None:
        if isinstance(screen := self.app.stack.screen, ResultScreen) and screen.link:
            self._review(screen.link, screen.view.you, self._pair_of(screen.link))

    def _review(self, link: GameLink, you: int | None, pair: Sequence[GameLink]) -> None:
        self.app.replay(link, you)
        self._notes.pair = pair
        self._notes.open_or_close()

    def amend_result(self, result: Result) -> Result:
        return result.with_buttons(Button(self._review_result, _("Review")))

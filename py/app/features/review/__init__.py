"""Going over every decision of a finished deal of Choice."""

from app.game.protocol import Game
from app.screens.add_ons import FeltAddOn, Replaying, ResultAddOn
from app.screens.app import Feature


class Review(Feature):
    name = "review"

    def add_to_result(self, game: Game) -> ResultAddOn | None:
        from app.features.review.add_ons import ReviewButton

        link = game.link
        return (
            ReviewButton(self.app, link, game) if link and link.record.rules.choose_cards else None
        )

    def add_to_replay(self, screen: Replaying) -> FeltAddOn | None:
        from app.features.review.add_ons import ReviewTool

        return ReviewTool(self.app, screen) if screen.link.record.rules.choose_cards else None

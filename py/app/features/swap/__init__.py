"""A second game with the same cards and the seats swapped, so that luck cancels out."""

from app.game.links import GameLink
from app.game.local import finished_save
from app.game.protocol import Game
from app.screens.add_ons import FeltAddOn, Replaying, ResultAddOn
from app.screens.app import Feature
from app.storage.saves import Save
from app.text.language import _


class Swap(Feature):
    """A second game's save holds the first game's link, and its own link the first game's cards."""

    name = "swap"

    def add_to_result(self, game: Game) -> ResultAddOn | None:
        """A game against one of the ladder's animals has its second game as part of the bout."""
        if not (save := finished_save(game)) or not save.record.is_duel or save.record.animal:
            return None
        from app.features.swap.add_ons import SwapSeats

        return SwapSeats(self.app, game, save)

    def add_to_replay(self, screen: Replaying) -> FeltAddOn | None:
        from app.features.swap.add_ons import BothGames

        return BothGames(screen) if "first" in screen.link.notes else None

    def amend_link(self, link: GameLink, save: Save) -> GameLink:
        if "first_leg" not in save.extras:
            return link
        from app.features.swap.add_ons import link_with_first_leg

        return link_with_first_leg(link, save)

    def amend_save(self, save: Save, link: GameLink) -> Save:
        if "first" not in link.notes:
            return save
        from app.features.swap.add_ons import first_leg_of_link
        from app.game.legs import with_first_leg

        first_leg = first_leg_of_link(link)
        return with_first_leg(save, first_leg) if first_leg else save

    def label(self, save: Save) -> str:
        return _("Seats swapped") if "first_leg" in save.extras else ""

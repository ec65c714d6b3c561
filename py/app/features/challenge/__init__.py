"""A friend plays the same cards against the same bot, and the two games are compared."""

from dataclasses import replace

from app.game.links import GameLink, LinkKind
from app.game.local import LocalGame
from app.game.protocol import Game
from app.screens.add_ons import FeltAddOn, Playing, Replaying, ResultAddOn
from app.screens.app import Feature
from app.storage.saves import Save
from app.text.language import N_, _

KIND = "challenge"


class Challenge(Feature):
    name = "challenge"

    def add_to_playing(self, screen: Playing) -> FeltAddOn | None:
        if not (isinstance(game := screen.game, LocalGame) and game.record.rival):
            return None
        from app.features.challenge.add_ons import Greeting

        return Greeting(self.app, game)

    def add_to_replay(self, screen: Replaying) -> FeltAddOn | None:
        from app.features.challenge.add_ons import CompareButton

        return CompareButton(self.app, screen) if screen.link.record.rival else None

    def add_to_result(self, game: Game) -> ResultAddOn | None:
        link = game.link
        if not (link and link.record.is_finished and (link.record.rival or _can_challenge(link))):
            return None
        from app.features.challenge.add_ons import ChallengeResult

        return ChallengeResult(self.app, game, KIND if _can_challenge(link) else "")

    def amend_link_kinds(self, link: GameLink, kinds: list[LinkKind]) -> list[LinkKind]:
        if link.record.rival and link.record.is_finished and link.position is None:
            explanation = N_("A friend sees who has won the challenge, and both games.")
            kinds = [LinkKind("game", N_("The result"), explanation, link, True), *kinds[1:]]
        if not _can_challenge(link):
            return kinds
        record = replace(
            link.record.afresh(), rival=link.record.moves, rival_assisted=link.assisted
        )
        explanation = N_("A friend plays your cards against the same bot, then sees both games.")
        return [*kinds, LinkKind(KIND, N_("Challenge"), explanation, GameLink(record))]

    def amend_save(self, save: Save, link: GameLink) -> Save:
        return save.replace(origin="challenge") if link.record.rival else save

    def label(self, save: Save) -> str:
        return _("Challenge") if save.origin == "challenge" else ""


def _can_challenge(link: GameLink) -> bool:
    record = link.record
    return record.is_finished and record.rules.choose_cards and len(record.people) == 1

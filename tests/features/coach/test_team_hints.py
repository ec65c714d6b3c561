"""Hints in Team."""

from random import Random

from app.features.coach.hint import find_hint
from engine import Card, score
from tests.app.test_team import ALONE, marked
from tests.games import TEAM, random_deal, with_secrets_shuffled


def test_a_hint_names_the_plan_and_its_cards_and_following_it_makes_that_at_least(visit):
    player, texts = visit(ALONE), []
    for _ in range(3):
        player.do("coach.hint")
        texts.append(player.remarks.note.text)
        promised = score(map(Card.parse, marked(player)))
        assert (
            len([part for part in texts[-1].parts if hasattr(part, "card")])
            == len(promised.cards)
            > 0
        )
        for _ in range(5):
            for _ in range(2):
                player.do("coach.hint")
            [card] = [c.key for hand in player.open_hands for c in hand.cards if c.selected]
            player.do("lay", card)
        assert player.game.match.deal.tricks[-1].score.points >= promised.points
    assert all(text.startswith("These make ") for text in texts)
    assert player.save.assisted


def test_rearranging_the_piles_changes_no_hint(visit):
    player, rng = visit(), Random(1)
    for laid in range(0, 50, 7):
        deal = random_deal(rng, 2 + laid % 3, TEAM, laid)
        views = [each.view(deal.turn) for each in (deal, with_secrets_shuffled(deal, 0, rng))]
        hints = [player.loop.run_until_complete(find_hint(player.controller, v)) for v in views]
        assert len({(hint.name_card(), hint.text()) for hint in hints}) == 1


def test_the_marks_are_the_hints_for_as_long_as_it_is_shown(visit):
    player = visit("way=team&seats=human-human-easy&seed=z&dealer=2&speed=instant")
    player.do("coach.hint")
    hinted, plans = marked(player), []
    for code in player.playable:
        player.do("point", code)
        assert marked(player) == hinted
    player.do("coach.put_hint_away")
    for code in player.playable:
        player.do("point", code)
        plans.append(marked(player))
    assert any(plan != hinted for plan in plans)

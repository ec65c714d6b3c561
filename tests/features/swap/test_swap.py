DUEL = "way=choice&seats=human-medium&deals=1&dealer=1&n0=Ann&seed=abc"


def test_swapping_gives_each_the_others_cards_and_adds_both_games_up(visit):
    player = visit(DUEL + "&speed=instant")
    piles = player.record.replay().deal.piles
    player.play_to("match-over")
    first = player.record.replay().scores
    assert "swap" in player.buttons
    player.do("swap")
    assert player.record.afresh().replay().deal.piles == piles[::-1]
    player.play_to("match-over")
    second = player.record.replay().scores
    assert f"Ann: {first[0]} + {second[0]} = {first[0] + second[0]}" in player.reloaded().notes
    assert "swap" not in player.buttons

import pytest

DUEL = "way=choice&seats=human-medium&deals=1&dealer=1&n0=Ann&seed=abc"


def test_swapping_gives_each_the_others_cards_and_adds_both_games_up(visit):
    player = visit()
    player.device.setup_form["name0"] = "Ann"
    player.do("arrive", DUEL + "&speed=instant")
    piles = player.record.replay().deal.piles
    player.play_to("match-over")
    first = player.record.replay().scores
    assert "swap.play" in player.buttons
    player.do("swap.play")
    assert player.record.afresh().replay().deal.piles == piles[::-1]
    player.play_to("match-over")
    second = player.record.replay().scores
    assert f"Ann: {first[0]} + {second[0]} = {first[0] + second[0]}" in player.reloaded().notes
    assert "swap.play" not in player.buttons


def second_game(visit, extra=""):
    player = visit()
    player.device.setup_form["name0"] = "Ann"
    first = player.finish(DUEL + extra).replay().scores
    player.do("swap.play")
    player.play_to("match-over")
    return player, first


def test_help_in_the_first_game_counts_for_the_second(visit):
    assert [second_game(visit, key)[0].save.assisted for key in ("", "&help=1")] == [False, True]


def test_the_total_lasts_through_a_replay_its_link_and_playing_on(visit):
    player, first = second_game(visit)
    ann, bot = map(sum, zip(first, player.record.replay().scores, strict=True))
    player.do("replay")
    player = visit(player.page.fragment)
    assert player.remarks.moments[-1].text == f"Over both games: Ann {ann}, Wolf {bot}"
    player.do("seek", "45")
    assert not any("both" in line.text for line in player.remarks.moments)
    player.do("play_on")
    player.play_to("match-over")
    assert any(note.startswith(f"Ann: {first[0]} + ") for note in player.notes)


@pytest.mark.parametrize("note", ["first=ABC", "first=1"])
def test_a_first_game_that_makes_no_sense_is_ignored(visit, note):
    player = visit(f"way=choice&deals=1&seed=abc&{note}&speed=instant")
    player.play_to("match-over")
    assert (player.record.first, player.notes, "swap.play" in player.buttons) == ((), [], True)

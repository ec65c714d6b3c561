"""The collection's firsts, and the card backs."""

from collections import Counter
from datetime import timedelta

import pytest

from app.storage.saves import Save
from engine import Record
from engine.scoring import Combination
from tests.app.test_team import ALONE, TWO, play_as
from tests.games import played


def earned(player):
    player.do("collection.open")
    backs = [back.key for back in player.page.panel.backs if back.is_earned]
    player.do("close")
    return backs


def finished(kind, record, time):
    return Save.new(kind, record, time, ("", "")).replace(began_at=0)


@pytest.mark.parametrize("link", [ALONE, TWO], ids=["alone", "two"])
def test_every_trick_of_a_team_is_collected_once(visit, link):
    player = visit(link)
    play_as(player, "medium")
    times = Counter(player.save.tally.points)
    expected = [f"×{times[kind.value]}" for kind in Combination if kind.value]
    player.do("collection.open")
    assert [each.times for each in player.page.panel.specimens] == expected
    assert [each.times for each in player.page_of("Bob" * (link == TWO)).collection] == expected


def test_each_combination_is_celebrated_by_the_first_game_that_has_it(visit):
    player, known = visit("speed=instant"), {0}
    for number in range(6):
        player.do("arrive", ALONE.replace("abc", f"s{number}"))
        play_as(player, "medium" if number else "easy")
        new = set(player.save.tally.points) - known
        known |= new
        highlight = player.reloaded().screen.highlight
        assert highlight.is_new == bool(new)
        assert not new or highlight.caption.count(",") == len(new) - 1
    assert not new
    player.do("leave")
    assert player.next_steps["Collection"] == f"Combinations: {len(known) - 1} of 9"


def test_a_streak_earns_a_back_which_goes_with_its_games(visit):
    player = visit()
    for days_ago in (9, 8, 7):
        assert earned(player) == ["red"]
        time = player.device.time - timedelta(days=days_ago)
        player.store(
            save := finished(
                "daily", played(f"way=team&seats=human&dealer=1&seed=daily{time:%Y%m%d}t0"), time
            )
        )
    assert earned(player) == ["red", "blue"]
    player.do("collection.open")
    for back in ("blue", "gold", "nonsense"):
        player.do("collection.choose_back", back)
    player = player.reloaded()
    assert player.page.card_back == "blue"
    player.all_games()
    player.do("delete", save.key)
    assert player.page.card_back == "red"


def test_a_rung_earns_a_back(visit):
    player = visit()
    links = (f"way=choice&seats=human-puppy&deals=1&dealer=1&seed=s{n}" for n in range(30))
    bouts = ((first, played(first.swapped().to_link(), luck=1)) for first in map(played, links))
    bout = next(
        both for both in bouts if sum(a - b for a, b in (r.replay().scores for r in both)) > 0
    )
    player.store(*(finished("bout", record, player.device.now()) for record in bout))
    assert earned(player) == ["red", "amber"]


def test_the_full_collection_earns_a_back(visit):
    player, record = visit(), played(Record.from_link(ALONE).to_link())
    points = [kind.value for kind in Combination]
    for tally, backs in (([*points[:-1], 0], ["red"]), (points, ["red", "gold"])):
        save = finished("ordinary", record, player.device.now())
        player.store(save.replace(stored_tally=[[sum(tally), 0], tally]))
        assert earned(player) == backs

"""Team on one device, through the real screens."""

from random import Random

import pytest

from bots import choose_card
from engine import Card, score
from tests.app.test_transfer import export, import_
from tests.games import played

ALONE = "way=team&seats=human&dealer=1&seed=abc&speed=instant"
TWO = "way=team&seats=human-human&n0=Ann&n1=Bob&dealer=1&seed=abc&speed=instant"


def play_as(player, level):
    while player.playable:
        deal = player.game.match.deal
        player.do("lay", str(choose_card(deal.view(deal.turn), level)))
    return sum(player.record.replay().scores)


def marked(player):
    return {card.key for hand in player.open_hands for card in hand.cards if card.mark}


@pytest.mark.parametrize(
    "seats", ["human", "human-human", "easy-human-human", "human-human-medium-human"]
)
def test_every_hand_is_open_with_no_handover_and_the_total_climbs(visit, seats):
    player = visit(f"way=team&seats={seats}&seed=abc&speed=instant")
    while player.page.state != "match-over":
        deal, total = player.game.match.deal, player.screen.total
        shown = tuple(
            tuple(Card.parse(card.key) for card in hand.cards) for hand in player.open_hands
        )
        assert (player.page.state, shown) == ("playing", deal.open_hands)
        assert [hand.seat for hand in player.open_hands if hand.is_large] == [deal.turn]
        assert (len(player.whose_turn), player.remarks.chances) == (1, ())
        assert (total.total, total.stars) == (
            sum(deal.scores),
            sum(g.is_reached for g in total.goals),
        )
        assert sorted(map(Card.parse, player.playable)) == list(deal.legal_cards())
        player.step()
    assert not any(each.wins for each in player.screen.standings)
    assert {"review.open", "swap.play"}.isdisjoint(player.buttons)


@pytest.mark.parametrize(
    ("fields", "seats", "names"),
    [
        ({"alone": "on"}, "human", ("Ann", "")),
        ({"alone": "on", "kind0": "bot", "kind1": "human", "name1": "Bob"}, "human", ("Bob", "")),
        ({"alone": "on", "kind1": "human", "name1": "Bob"}, "human-human", ("Ann", "Bob")),
        ({"alone": "on", "players": "3"}, "human-medium-medium", ("Ann", "", "")),
        ({}, "human-medium", ("Ann", "")),
    ],
)
def test_the_set_up_seats_one_person_at_both_hands_only_where_it_offers_that(
    visit, fields, seats, names
):
    player = visit()
    player.do("start", form=player.device.setup_form | {"way": "team", "name0": "Ann"} | fields)
    assert (player.record.settings()["seats"], player.record.names) == (seats, names)


def test_a_card_that_is_picked_up_shows_what_the_trick_can_become(visit):
    player = visit(ALONE)
    for _ in range(24):
        player.do("lay", code := player.playable[0], pointer="touch")
        table, line = player.game.match.deal.table, player.remarks.lines[0].text
        cards = {*table, *map(Card.parse, {code, *marked(player)})}
        if len(table) < 4:
            points = score(cards).points
            assert line.endswith(f"(+{points})" if points else "can’t make any points")
        player.do("lay", code, pointer="touch")
        assert not marked(player)


def test_the_first_game_teaches_it_in_two_sentences(visit):
    player, tips = visit(ALONE), set()
    while player.playable:
        tips |= {player.remarks.note.text} if player.remarks.note else set()
        player.step()
    assert [tip.count(".") for tip in tips] == [1, 1]
    player.do("continue")
    assert (player.record.is_alone, player.remarks.note) == (True, None)


def test_undo_counts_as_help_and_alone_it_asks_nobody(visit):
    player = visit(ALONE)
    before = player.playable
    player.step()
    player.do("coach.undo")
    assert (player.playable, player.screen.progress.standing) == (before, "With help")


def test_a_team_keeps_its_best_total_in_any_seats_and_nobody_wins(visit):
    player = visit(TWO)
    first = play_as(player, "easy")
    assert (player.notes, player.screen.running_score) == ([], "")
    player.do("arrive", "way=team&seats=human-human&n0=Bob&n1=Ann&seed=abd")
    best = play_as(player, "medium")
    assert (best > first, player.notes) == (True, ["Your best total so far!"])
    player.do("arrive", TWO.replace("abc", "abe") + "&help=1")
    assert play_as(player, "hard") > best
    assert player.notes[0].startswith(f"Your best: {best} points ★")
    player.finish("way=classic&seats=human-human&n0=Ann&n1=Bob&deals=1&seed=abf")
    assert sum(map(int, player.screen.running_score.split(":"))) == 1
    import_(laptop := visit(), export(player))
    laptop.do("people.open")
    [team] = laptop.page.panel.teams
    assert (team.names, team.detail, team.best) == ("Ann and Bob", "3 games", str(best))
    assert team.stars.text.count("★") == sum(best >= least for least in (70, 110, 150))
    pages = [laptop.page_of(name) for name in ("Ann", "Bob")]
    assert [(page.games, page.draws) for page in pages] == [(4, 0), (4, 0)]
    assert sum(page.wins for page in pages) == 1


def test_a_list_gives_a_team_one_total_and_no_crown(visit):
    player = visit(ALONE)
    total = play_as(player, "medium")
    player.do("games")
    [row] = player.page.panel.rows
    assert [(each.points, each.wins) for each in row.players] == [(None, False)]
    assert f"{total} points ★" in " ".join(row.detail.split())


@pytest.mark.parametrize(
    "again", ["way=team&seats=human&dealer=0", "way=team&seats=human-human&dealer=0"]
)
def test_cards_that_were_played_in_team_are_practice_from_any_seat(visit, again):
    player = visit()
    player.finish(TWO)
    player.do("arrive", f"{again}&seed=abc")
    assert player.save.practice


def test_a_replay_shows_every_hand_and_can_be_played_on(visit):
    record = played(ALONE)
    player = visit(record.to_link(at="12"))
    assert (player.page.state, len(player.open_hands), player.playable) == ("replay", 2, [])
    player.do("play_on")
    assert (player.record.moves, player.save.assisted) == (record.moves[:12], True)
    assert len(player.playable) == 5


def test_a_challenge_is_won_by_the_higher_total(visit):
    sender, friend = visit(ALONE), visit("speed=instant")
    sender.play_to("match-over")
    target = sender.screen.total.total
    sender.do("challenge.send")
    friend.do("arrive", sender.page.panel.link)
    assert f"scored {target}." in friend.remarks.note.text
    total = play_as(friend, "hard")
    assert total > target
    assert (friend.screen.headline, friend.screen.subline) == (
        "You win the challenge!",
        f"{total} : {target}",
    )


def test_a_score_pad_is_never_a_team(visit):
    player = visit("pad=1&way=team&seats=human-human")
    assert [save.record.rules.team for save in player.all_games()] == [False]


@pytest.mark.parametrize("luck", range(4))
def test_leaving_reloading_and_old_links_keep_one_game_that_only_goes_on(visit, luck):
    rng, player = Random(luck), visit(link := (ALONE, TWO)[luck % 2])
    links, laid = [link], 0
    while player.page.state != "match-over":
        match rng.randrange(8):
            case 0:
                player = player.reloaded()
            case 1:
                player.do("leave")
                player.do("open_game", player.page.shortcuts.games[0].key)
            case 2:
                player.do("arrive", rng.choice(links))
            case _:
                player.step()
                links.append(player.record.to_link() + "&speed=instant")
        assert (len(player.all_games()), len(player.record.moves) >= laid) == (1, True)
        laid = len(player.record.moves)

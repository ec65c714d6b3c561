"""The pad against the engine's own deals, and its buttons."""

import random

import pytest

from engine import Card, Deal, Rules
from engine.cards import DECK
from engine.scoring import Combination
from tests.features.pad.scoring import PAD, correct, enter, points, score, totals

RUNS = "AS 2D 3C 4H 5S 10C JD QH KS AC"
"""Each house rule changes what one of these two tricks is worth."""


def cards(codes):
    return list(map(Card.parse, codes.split()))


@pytest.mark.parametrize("house", ["", "ace", "royal", "ace-royal"])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_totals_and_the_turns_are_those_of_the_engines_deals(visit, players, house):
    chance, rules = (
        random.Random(f"{players}{house}"),
        Rules(False, "ace" in house, "royal" in house),
    )
    dealer, seats = chance.randrange(players), "-".join(["human"] * players)
    player, earlier = visit(f"#pad=1&seats={seats}&dealer={dealer}&house={house}"), [0] * players
    for number in range(players):
        first = cards(RUNS) if number == 0 else []
        rest = [card for card in chance.sample(DECK, len(DECK)) if card not in first]
        deal = Deal.from_deck(first + rest, players, (dealer + number) % players, rules)
        while not deal.is_over:
            roles = [(each.deals, each.leads, each.takes) for each in player.screen.seats]
            expected = deal.dealer, deal.turn, deal.taker
            assert roles == [tuple(seat == n for n in expected) for seat in range(players)]
            if chance.random() < 0.2:
                score(player, chance.choice(list(Combination)).name.lower())
                player.do("pad.undo")
            for _card in range(5):
                deal = deal.play(deal.legal_cards()[0])
            trick = deal.tricks[-1]
            if trick.cards[0] in first or chance.random() < 0.2:
                player.do("pad.enter_cards")
                enter(player, trick.cards)
                player.do("pad.score_cards")
            else:
                score(player, trick.score.combination.name.lower())
            assert totals(player) == tuple(map(sum, zip(earlier, deal.scores, strict=True)))
        earlier = totals(player)
        assert player.page.state == ("match-over" if number == players - 1 else "deal-over")
        player.do("continue")


def test_the_set_up_form_starts_a_pad_in_which_every_seat_is_a_persons(visit):
    player = visit()
    form = player.device.setup_form | {"players": "3", "kind2": "human", "length": "deal"}
    form |= {"name0": "Anna", "name2": "anna ", "dealer": "2", "ace": "on"}
    player.do("pad.start", form=form)
    assert (player.page.state, "two seats" in player.page.notice) == ("setup", True)
    player.do("pad.start", form=form | {"name2": "Vera"})
    screen = player.screen
    assert [(each.name, each.deals) for each in screen.seats] == [
        ("Anna", False),
        ("Player 2", False),
        ("Vera", True),
    ]
    assert (screen.deal_progress, screen.house_rules) == ("", "Ace is high only")
    assert (player.page.state, player.page.house, player.page.stays_awake) == ("pad", "ace", True)
    player.do("menu")
    assert player.page.stays_awake


@pytest.mark.parametrize(
    ("link", "outcome"),
    [
        ("#pad=1", "pad"),
        ("Count here: https://example.org/#PAD=1&amp;seats=human-hard-human. Thanks!", "pad"),
        ("#pad=1&seats=human-human&seed=abc&moves=zz", "pad"),
        ("#pad=1&seats=human", "“seats”"),
        ("#pad=1&deals=13", "“deals”"),
        ("#pad=1&seats=human-human&dealer=2", "“dealer”"),
        ("#v=1&sum=0000&pad=1&seats=human-human", "cut short"),
    ],
)
def test_a_link_opens_a_pad_or_names_its_fault(visit, link, outcome):
    page = visit(link).page
    assert outcome in (page.notice or page.state)


def test_a_double_tap_scores_once_and_two_pairs_at_a_normal_pace_score_twice(visit):
    player = visit(PAD)
    for gap in (1, 0.1, 0.2, 0.6, 0.3, 0.7):
        player.press("pad.score", "pair", after=gap)
    assert points(player) == [5, 5, 5]
    for gap in (1, 0.25):
        player.press("pad.undo", after=gap, place=(0, 500))
    assert points(player) == [5, 5]


def test_five_cards_are_named_and_a_card_of_an_earlier_trick_is_warned_of(visit):
    player = visit(PAD)
    player.do("pad.enter_cards")
    enter(player, cards("QH QH 4C"))
    player.do("pad.score_cards")
    assert [each.label for each in player.page.panel.cards][1:3] == [
        "four of clubs. Remove",
        "Card 3",
    ]
    enter(player, cards("9S QS 2D"))
    player.do("pad.take_away", "2")
    enter(player, cards("4D"))
    panel = player.page.panel
    assert (panel.verdict, panel.warning) == ("Two pair: 7 points", "")
    assert [each.scores for each in panel.cards] == [True, True, True, False, True]
    player.do("pad.score_cards")
    assert (totals(player), player.page.panel) == ((7, 0), None)

    player.do("pad.enter_cards")
    player.do("pad.rank", "4")
    assert [each.is_repeated for each in player.page.panel.suits] == [True, True, False, False]
    enter(player, cards("4C"))
    assert player.page.panel.warning == "Already entered in trick 1: four of clubs"
    player.do("back")

    player.do("pad.correct", "0")
    player.do("pad.enter_cards")
    assert (player.page.panel.verdict, player.page.panel.warning) == ("Two pair: 7 points", "")
    player.do("pad.take_away", "3")
    enter(player, cards("QC"))
    player.do("pad.score_cards")
    assert (totals(player), player.screen.is_correction) == ((25, 0), False)

    score(player, *["pair"] * 9)
    player.do("continue")
    player.do("pad.enter_cards")
    enter(player, cards("4C"))
    assert player.page.panel.warning == ""


def test_a_trick_of_any_deal_is_corrected_and_undo_crosses_a_deals_end(visit):
    player = visit(PAD)
    score(player, *["pair"] * 11)
    player.do("pad.sheet")
    player.do("pad.correct", "1")
    assert player.screen.caption == "To correct: Boris — pair, +5"
    player.do("pad.score", "flush")
    assert [deal.summary for deal in player.page.panel.deals] == [
        "Anna:\xa00, Boris:\xa05",
        "Anna:\xa025, Boris:\xa040",
    ]
    player.do("close")
    for progress in ("Deal 2/2 Trick 1/10", "Deal 1/2 Trick 10/10"):
        player.do("pad.undo")
        assert f"{player.screen.deal_progress} {player.screen.trick_progress}" == progress
    score(player, "nothing")
    assert (player.page.state, player.screen.headline) == ("deal-over", "Boris wins the deal")
    player.do("pad.score", "pair")
    assert len(points(player)) == 10


def test_a_rematch_moves_the_dealer_on_and_its_running_score_follows_a_correction(visit):
    player = visit(PAD + "&deals=1")
    score(player, "flush", *["nothing"] * 9)
    assert (player.screen.headline, player.screen.mood) == ("Anna wins the deal", "won")
    assert (player.device.sounds[-2:], player.page.stays_awake) == (["nothing", "win"], False)
    player.do("continue")
    assert [each.deals for each in player.screen.seats] == [True, False]
    score(player, "nothing", "pair", *["nothing"] * 8)
    assert player.screen.running_score == "2 : 0"

    player.do("games")
    second, first = (row.key for row in player.page.panel.rows)
    player.do("open_game", first)
    correct(player, 1, "four_of_a_kind")
    player.do("games")
    player.do("open_game", second)
    assert player.screen.running_score == "1 : 1"


def test_the_sheet_is_shared_as_text_and_each_trick_is_announced(visit):
    player = visit(PAD + "&deals=1&house=royal")
    score(player, "two_pair", "nothing")
    assert [line.text for line in player.page.announcements][-2:] == [
        "Boris takes a trick with no points",
        "Trick 3: Anna leads, and Anna takes it",
    ]
    player.do("share")
    player.do("copy")
    assert player.device.clipboard.splitlines() == [
        "Poker Drunkard",
        "Real cards · 2027-03-10 23:30 · Any run from the ten scores 50",
        "The score so far",
        "Anna:\xa07, Boris:\xa00",
        "",
        "Single deal · Boris deals",
        "1. Anna — two pair, 7",
        "2. Boris — no combination, 0",
    ]


def test_the_rematch_of_a_match_goes_on_from_its_last_dealer(visit):
    player = visit(PAD)
    score(player, *["nothing"] * 11)
    assert [each.deals for each in player.screen.seats] == [True, False]
    score(player, *["nothing"] * 9)
    player.do("continue")
    assert [each.deals for each in player.screen.seats] == [False, True]

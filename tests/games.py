"""Cards, deals and games for tests to start from."""

import json
from dataclasses import replace
from pathlib import Path
from random import Random

from hypothesis import strategies as st

from app.text import cards as words
from bots import choose_card
from engine import Card, Deal, Record, Rules
from engine.cards import DECK
from engine.shuffle import bot_seed

CHOICE = Rules(choose_cards=True)
TEAM = Rules(choose_cards=True, team=True)


def cards(codes):
    return [Card.parse(code) for code in codes.split()]


def played(link, count=None, luck=0):
    """The record of a link after so many more random legal cards; by default, all of them."""
    record, rng = Record.from_link(link), Random(luck)
    match, moves = record.replay(), list(record.moves)
    for _ in range(record.deals * 50 - len(moves) if count is None else count):
        if match.deal.is_over:
            match = match.next_deal()
        moves.append(rng.choice(match.deal.legal_cards()))
        match = match.play(moves[-1])
    return record.with_moves(moves)


def cards_chosen_by(level, record, seat):
    """What this bot would have laid on each of the seat's turns in a single deal."""
    deal, chosen = record.afresh().replay().deal, []
    for card in record.moves:
        if deal.turn == seat:
            chosen.append(
                choose_card(deal.view(seat), level, bot_seed(record.seed, deal.cards_laid))
            )
        deal = deal.play(card)
    return tuple(chosen)


def margin_of(record):
    first, second = record.replay().scores
    return words.signed(first - second)


def random_deal(rng, players=2, rules=CHOICE, cards_laid=0):
    deal = Deal.from_deck(rng.sample(DECK, 52), players, rng.randrange(players), rules)
    for _ in range(cards_laid):
        deal = deal.play(rng.choice(deal.legal_cards()))
    return deal


def rigged_deal(first, second, rules=CHOICE):
    """A two-player deal, seat 0 to lay, in which each seat holds the cards named."""
    hands = [cards(first), cards(second)]
    rest = [card for card in DECK if card not in hands[0] + hands[1]]
    for hand in hands:
        while len(hand) < 26:
            hand.append(rest.pop())
    return Deal.from_deck([card for pair in zip(*hands, strict=True) for card in pair], 2, 1, rules)


def lay(deal, codes):
    for card in cards(codes):
        deal = deal.play(card)
    return deal


def with_secrets_shuffled(deal, seat, rng):
    """The same deal as this seat sees it, with every card that it can't see moved."""
    if deal.rules.team:
        hidden = [*(card for pile in deal.piles for card in pile[5:]), *deal.set_aside]
        rng.shuffle(hidden)
        piles = tuple((*pile[:5], *(hidden.pop() for _ in pile[5:])) for pile in deal.piles)
        return replace(deal, piles=piles, set_aside=tuple(hidden))
    known = {seat} if deal.rules.choose_cards else set()
    hidden = [card for n, pile in enumerate(deal.piles) if n not in known for card in pile]
    hidden += deal.set_aside
    rng.shuffle(hidden)
    piles = [
        rng.sample(pile, len(pile)) if n in known else [hidden.pop() for _ in pile]
        for n, pile in enumerate(deal.piles)
    ]
    return replace(deal, piles=tuple(map(tuple, piles)), set_aside=tuple(hidden))


rngs = st.integers(0, 2**32).map(Random)
any_rules = st.builds(Rules, st.booleans(), st.booleans(), st.booleans())
choice_rules = st.builds(Rules, st.just(True), st.booleans(), st.booleans())


def deals(rules=any_rules, most_laid=50):
    return st.builds(random_deal, rngs, st.integers(2, 4), rules, st.integers(0, most_laid))


@st.composite
def records(draw):
    kinds = st.sampled_from(["human", "easy", "medium", "hard"])
    seats = draw(st.lists(kinds, min_size=2, max_size=4))
    way = draw(st.sampled_from(["classic", "choice", "team"]))
    fields = {
        "way": way,
        "seats": "-".join(seats),
        "deals": str(draw(st.integers(1, 1 if way == "team" else 3))),
        "dealer": str(draw(st.integers(0, len(seats) - 1))),
        "house": draw(st.sampled_from(["", "ace", "royal", "ace-royal"])),
        "seed": draw(st.from_regex("[a-z0-9]{1,32}", fullmatch=True)),
        **{f"n{seat}": draw(st.text(max_size=24)) for seat in range(len(seats))},
    }
    start = Record.from_fields(fields)
    count = draw(st.integers(0, start.deals * 50))
    return start.with_moves(played(start.to_link(), count).moves)


FIXTURES = Path(__file__).with_name("fixtures")
"""What earlier releases wrote. Add files here; never change one."""
PINNED_LINKS = json.loads((FIXTURES / "links-v1.json").read_bytes())
DEVICE = json.loads((FIXTURES / "device-v1.json").read_bytes())
"""All that a browser held after some games, and what the page then showed."""
LATER_DEVICE = json.loads((FIXTURES / "device-0974330.json").read_bytes())
"""The same from a later release, with people, puzzle results, rematches and a shared table."""
FULL_DEVICE = json.loads((FIXTURES / "device-62b1ed1.json").read_bytes())
"""The same from the release that added bouts, score pads and notes on tables."""

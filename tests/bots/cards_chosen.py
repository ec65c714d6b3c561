"""Prints the cards that the bots lay in a few deals. Runs on CPython and on Pyodide."""

from bots import choose_card
from engine import Record
from engine.shuffle import bot_seed


def cards_chosen():
    cards = []
    for seats in ("hard-hard", "hard-easy-medium", "medium-hard-easy-hard"):
        record = Record.from_link(f"way=choice&seats={seats}&house=royal&seed=parity")
        deal = record.replay().deal
        while not deal.is_over:
            seed = bot_seed(record.seed, deal.cards_laid)
            deal = deal.play(choose_card(deal.view(deal.turn), record.seats[deal.turn], seed))
        cards += map(str, deal.laid)
    return " ".join(cards)


if __name__ == "__main__":
    print(cards_chosen())

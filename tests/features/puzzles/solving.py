"""The puzzle file as an outside program reads it, and playing a puzzle through."""

from typing import NamedTuple

from app.features.puzzles.catalogue import FILE
from engine import Record


class Row(NamedTuple):
    link: str
    best: list[str]

    @property
    def view(self):
        deal = Record.from_link(self.link).replay().deal
        return deal.view(deal.turn)

    @property
    def wrong(self):
        return [code for code in map(str, self.view.hand) if code not in self.best]


ROWS = [Row(line.split()[0], line.split()[1].split(",")) for line in FILE.read_text().splitlines()]


def attempt(player):
    return player.controller.stack.screen._attempt


def note(player):
    return [line.text for line in player.screen.note]


def solve(player):
    while player.page.state == "playing":
        player.do("lay", str(attempt(player).advice.best[-1]))


def miss(player):
    best = attempt(player).advice.best
    hand = attempt(player).match.deal.legal_cards()
    player.do("lay", str(next(card for card in hand if card not in best)))

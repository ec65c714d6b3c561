"""What a player does at the pad."""

import json

from tests.app.player import File

PAD = "#pad=1&seats=human-human&dealer=1&n0=Anna&n1=Boris"


def score(player, *combinations):
    for combination in combinations:
        if player.page.state == "deal-over":
            player.do("continue")
        player.do("pad.score", combination)


def enter(player, cards):
    for card in cards:
        player.do("pad.rank", str(card.rank))
        player.do("pad.suit", card.suit.code)


def correct(player, number, combination):
    player.do("pad.correct", str(number))
    player.do("pad.score", combination)


def totals(player):
    screen = player.screen
    return tuple(each.total for each in getattr(screen, "seats", None) or screen.standings)


def points(player):
    """Those of each trick on the sheet."""
    return [trick.points for deal in player.page.paper.deals for trick in deal.tricks]


def export(player):
    player.do("transfer")
    player.do("export")
    player.do("close")
    return json.loads(player.device.downloads.popitem()[1])


def take(player, data):
    """Import an export, and give the report."""
    player.do("transfer")
    player.do("import", file=File(json.dumps(data)))
    report = player.page.panel.report
    player.do("close")
    return report


def record_of(player, name):
    player.do("people.open")
    player.do("people.open_person", player.controller.people.find(name).id)
    page = player.page.panel
    player.do("close")
    return page

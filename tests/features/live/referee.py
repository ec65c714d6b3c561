"""The six promises of a shared table, checked against what really happened in a simulation.

The referee keeps its own account of who laid each card, and whether their line worked.
"""

import json
from collections import Counter, defaultdict
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple
from unittest.mock import patch

from app.features.live import Live
from app.features.live.table.table import Table
from app.game.records import names_in
from engine.record import letters
from engine.shared_game import common_start
from tests.app.player import merge, read_text


class BrokenPromiseError(AssertionError):
    pass


def require(holds, promise):
    if not holds:
        raise BrokenPromiseError(promise)


class Laying(NamedTuple):
    browser: object
    """None for a bot."""
    seat: int
    line: str
    """Either "relayed", "cut off", or "unsure" if it was new or losing messages."""


class Referee:
    def __init__(self, room, browsers):
        self.room, self.browsers = room, browsers
        self.is_lossy, self.events = False, Counter()
        self.layings = defaultdict(list)
        """By the game's number and its cards, up to the one that was laid."""
        self.finished, self.faults = set(), []
        self.stored, self.scores, self.records = defaultdict(dict), {}, {}
        self.sitters = {}
        """For each ending, the browsers that had a seat when its last card was laid."""
        self.owners, self.sent, self._lines_read = {}, set(), defaultdict(int)

    @contextmanager
    def watching(self):
        finish, follow = Table._finish, Live._follow

        def noting_card(table, player):
            device = table._services.device
            self.owners[table.device] = next(
                (each for each in self.browsers if each.store is device.store), None
            )
            if not player.heard and player.table.position == table.shared.position + 1:
                self.note_card(table, player.table.moves[-1], device)
            finish(table, player)

        def checking_change(live, table, change):
            self.check_cards_undone(change.before.shared, table.shared)
            follow(live, table, change)

        with (
            patch.object(Table, "_finish", noting_card),
            patch.object(Live, "_follow", checking_change),
        ):
            yield

    def note_card(self, own, card, device):
        table, browser = own.shared, self.owners[own.device]
        ages = [
            self.room.seconds - each.made_at for each in device.network.connections if each.works
        ]
        line = "cut off" if self.room.relays and not ages else "unsure"
        if not self.room.relays or (ages and max(ages) >= 1 and not self.is_lossy):
            line = "relayed"
        moves, is_bot = (*table.moves, card), table.seats[table.turn].is_bot
        self.layings[table.game, moves].append(
            Laying(None if is_bot else browser, table.turn, line)
        )
        self.events["cards"] += 1
        if len(moves) == len(table.turns):
            self.finished.add((table.game, moves))
            self.records[table.game, moves] = table.seating.with_moves(moves)
            sitters = {self.owners.get(seat.owner) for seat in table.seats}
            self.sitters[table.game, moves] = sitters & self.sitters.get(
                (table.game, moves), sitters
            )

    def laid(self, game, moves, start=0):
        """For each card from `start` on, all who laid it: two devices may lay the same one."""
        return [self.layings[game, moves[: number + 1]] for number in range(start, len(moves))]

    # 2. Nobody who is cut off can undo what the others played.

    def check_cards_undone(self, before, after):
        if before.is_finished and after.game > before.game:
            return
        split = common_start(before.moves, after.moves) if before.game == after.game else 0
        winners = self.laid(after.game, after.moves, split)
        for game, moves in self.finished:
            if game == before.game < after.game:
                split = max(split, common_start(before.moves, moves))
            if before.game <= game < after.game:
                winners += self.laid(game, moves)
        undone = [each for card in self.laid(before.game, before.moves, split) for each in card]
        played = [each for each in undone if each.browser and each.line == "relayed"]
        standing = [each for card in winners for each in card]
        people = [each for each in standing if each.browser]
        self.events["merges that took cards back"] += bool(undone)
        # If only bots' cards differ, the line that counts is that of the device that laid them.
        is_cut_off = all(each.line == "cut off" for each in people or standing)
        if played and is_cut_off:
            self.faults.append("2: a device that was cut off has undone a card")
        players = {each.seat: set() for each in undone}
        for card in self.laid(before.game, before.moves, max(split - len(before.seats), 0)):
            for each in card:
                players.get(each.seat, set()).add(each.browser)
        were_together = len({each.browser for each in played}) > 1
        is_alone = len({each.browser for each in people}) == 1
        is_steady = all(len(each) == 1 for each in players.values())
        if were_together and is_steady and is_alone:
            self.faults.append("2: one person has undone the cards of two")

    # 1. A result is final. 4. No hand is drawn for a seat that may be someone else's.

    def check_screens_and_results(self):
        require(not self.faults, ", ".join(self.faults))
        for browser in self.browsers:
            for tab in browser.tabs:
                if tab.state in ("playing", "handover"):
                    require({*tab.game.held_seats} <= {browser.seat}, "4: another's hand is drawn")
                    self.check_not_played_again(browser, tab)
                self.check_score_stays(tab)
                self.check_unsent_is_said(tab)
            endings = self.endings_on(browser)
            for key, own_seats in self.stored[browser].items():
                require(key in endings and own_seats <= endings[key], "1: a result has changed")
            self.stored[browser] = endings

    def check_not_played_again(self, browser, tab):
        """A second tab may be behind until it next looks at the store."""
        table = tab.table
        if len(browser.tabs) == 1 and not table.is_finished and browser.seat is not None:
            own = (moves for game, moves in self.stored[browser] if game == table.game)
            is_over = any(moves[: len(table.moves)] == table.moves for moves in own)
            require(not is_over, "1: a finished game is played again")

    def endings_on(self, browser):
        """The seats that count, by each finished game of the table, as the statistics find them."""
        device = browser.last_tab and browser.last_tab.device
        texts = [*device.store.values(), *device.archive.texts.values()] if device else []
        saves = saves_in(tuple(text for text in texts if '"ended":' in text))
        games = {self.invitation.game(game).seed: game for game, _moves in self.finished}
        return {(games[save.record.seed], save.record.moves): {*save.own_seats} for save in saves}

    def results_on_show(self, but):
        tabs = [tab for browser in self.browsers for tab in browser.tabs if tab is not but]
        return {tab: tab.record for tab in tabs if tab.state == "match-over"}

    # 3. Everyone who sat in a game gets its ending.

    def players_of(self, game, moves):
        """Each browser that surely laid a card of this ending, with its seat."""
        cards = self.laid(game, moves)
        return {card[0].browser: card[0].seat for card in cards if len(card) == 1}

    def check_endings_reached(self, browser, endings):
        last = max((game for game, _moves in self.finished), default=0)
        for key in endings:
            if key[0] > last - 10 and browser in {*self.players_of(*key), *self.sitters[key]}:
                require(key in self.endings_on(browser), "3: a player lacks an ending")

    # 5. Every device shows the same running score, in every place.

    def check_score_stays(self, tab):
        if table := tab.kept:
            score, earlier = table.shared.results.score(), self.scores.get(table.device, ())
            require(all(map(int.__ge__, score, earlier)), "5: a result has left the score")
            self.scores[table.device] = score if table.is_stored else ()

    def check_scores(self, tabs):
        """All have met, so each win in any ending counts once, and so is known who counts what."""
        won = set()
        for game, moves in self.finished:
            points = self.records[game, moves].replay().scores
            won |= {(game, n) for n, each in enumerate(points) if each == max(points) > min(points)}
        seats = range(len(self.invitation.first_game.seats))
        expected = " : ".join(str(sum(seat == each for _game, each in won)) for seat in seats)
        for tab in tabs:
            for place, score in tab.scores_on_show().items():
                is_first = not score and len(self.finished) <= 1 and not tab.kept.shared.game
                require(score == expected or is_first, f"5: the score is wrong on the {place}")
                self.events[f"scores checked on the {place}"] += 1

    def check_counts(self):
        games = Counter(game for game, _moves in self.finished)
        self.events["games"] += len(games)
        self.events["games with two endings"] += sum(count > 1 for count in games.values())
        for game, moves in (key for key in self.finished if games[key[0]] == 1):
            everyone = {each.browser for card in self.laid(game, moves) for each in card}
            for browser in self.browsers:
                counted = self.endings_on(browser).get((game, moves), set())
                seat = self.players_of(game, moves).get(browser)
                require(seat is None or seat in counted, "who counts it: a player does not")
                is_own = browser in everyone or browser.has_imported
                require(is_own or not counted, "who counts it: an onlooker does")

    # 6. A table never waits for nobody.

    def check_turns(self, tabs):
        """All are connected, so they agree, and the device whose card is awaited says so."""
        tables = {tab.kept.digest for tab in tabs if tab.kept.is_stored}
        require(len(tables) == 1, "6: the devices do not agree")
        table = next(tab.kept.shared for tab in tabs if tab.kept.is_stored)
        for tab in tabs:
            own = table.seats_of(tab.kept.device)
            if tab.state == "playing":
                lit = [seat.number for seat in tab.scene().seats if seat.in_turn]
                require(lit == [table.turn], "6: the felt has another turn")
                self.events["turns checked on the status"] += 1
            elif tab.state == "setup" and tab.kept.is_listed and table.awaited is not None:
                name = names_in(table.seating)[table.awaited]
                due = (
                    ("turn", "Your turn")
                    if table.awaited in own
                    else ("waiting", f"{name} to play")
                )
                require((tab.row.state, tab.row.status) == due, "6: a row has another turn")
                self.events["turns checked on a row"] += 1
            if tab.kept.is_listed:
                badge = tab.device.notifications.badge
                require(badge == (table.awaited in own), "6: the icon has another number")

    def note_link(self, keys):
        self.sent.add((int(keys.get("game", 0)), keys.get("moves", "")))

    def check_unsent_is_said(self, tab):
        for relay in self.room.relays:
            for _subtopic, message in relay.log[self._lines_read[relay] :]:
                self.note_link(json.loads(message).get("state", {}))
            self._lines_read[relay] = len(relay.log)
        if not (tab.kept and tab.kept.shared.laid_by[-1:] == (tab.kept.device,)):
            return
        game, moves = tab.kept.shared.game, letters(tab.kept.shared.moves)
        if any(
            each > game or (each == game and sent.startswith(moves)) for each, sent in self.sent
        ):
            return
        if tab.state in ("setup", "playing"):
            shown = tab.row if tab.state == "setup" else tab.scene().controls
            require(shown.delivery == "unsent", "6: a card has not gone out, and nothing says so")
            self.events["unsent cards checked"] += 1


lru_read = lru_cache(maxsize=256)(read_text)


@lru_cache(maxsize=32)
def saves_in(texts):
    return merge(map(lru_read, texts))

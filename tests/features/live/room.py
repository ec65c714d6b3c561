"""Several players with no browser, on one clock, with relays made of dictionaries."""

import asyncio
import heapq
from hashlib import sha256
from itertools import count

from app.device import Heard, Packet, RelayError
from app.features.live.screens.at_table import AtTable
from app.features.live.screens.seating import RequestPanel
from engine import link
from engine.shared_reading import read_table
from tests.app.player import FakeDevice, Player

SECRET = "k7m2p9qdx4c8wk7m2p9qdx4c8w"


def invitation(settings="way=choice&seats=human-human&deals=1&dealer=1"):
    return f"#v=2&{settings}&table={SECRET}"


def table_of(text):
    return read_table(link.read(text))


def seed(number):
    return sha256(f"{SECRET}/seed/{number}".encode()).hexdigest()[:32]


class FakeRelay(str):
    """It is its own address."""

    __slots__ = ("__dict__",)
    __eq__, __hash__ = object.__eq__, object.__hash__

    def __new__(cls):
        return super().__new__(cls, "wss://me:secret@relay.example:8084/mqtt")

    def __init__(self):
        self.is_up, self.most_subscriptions, self.refusals = True, 100, 0
        self.retained, self.connections, self.log = {}, [], []
        self.topics = {}
        """The topic of each subtopic. A device has different subtopics at each table."""
        self.loses = lambda: False

    def send(self, subtopic, message, retain=True):
        self.log.append((subtopic, message))
        if retain:
            self.retained[subtopic] = message
            self.retained = {key: each for key, each in self.retained.items() if each}
        for connection in self.connections:
            if not self.loses():
                connection.hear(subtopic, message, connection.topics)

    @property
    def states(self):
        """The devices whose whole states it has retained."""
        return sorted(subtopic for subtopic in self.retained if subtopic.isdigit())

    def stop(self):
        self.is_up, self.retained, connections, self.connections = False, {}, self.connections, []
        for connection in connections:
            connection.drop()

    def restart_empty(self):
        self.stop()
        self.is_up = True


class FakeSocket:
    """One connection to a relay. A silent one keeps what it is given, and may pass it on late."""

    def __init__(self, relay, will, made_at):
        self.relay, self.will, self.made_at, self.topics = relay, will, made_at, []
        self.inbox, self.is_silent, self.held_up = asyncio.Queue(), False, []
        relay.connections.append(self)

    def hear(self, subtopic, message, topics):
        for topic in topics:
            if self.relay.topics.get(subtopic, topic) == topic:
                self.deliver(Packet(Heard.MESSAGE, topic, subtopic, message))

    def deliver(self, packet):
        if self.works:
            self.inbox.put_nowait(packet)

    def publish(self, publication):
        channel, subtopic, content, is_retained = publication
        self.relay.topics[subtopic] = channel.topic
        self.relay.send(subtopic, content, is_retained)
        self.deliver(Packet(Heard.ACKNOWLEDGED, channel.topic, subtopic, content))

    def pass_on_late(self):
        while self.held_up and self.relay.is_up:
            self.publish(self.held_up.pop(0))

    @property
    def works(self):
        return self in self.relay.connections and not self.is_silent

    def drop(self):
        if self in self.relay.connections:
            self.relay.connections.remove(self)
            if self.will:
                self.publish(self.will)
        self.inbox.put_nowait(None)


class FakeClient:
    """Like the browser's, it tries again by itself at gaps that grow."""

    def __init__(self, network, relay):
        self.network, self.relay = network, relay
        self.socket, self.gap, self.alarm = None, 0, None

    async def open(self, will):
        network, relay = self.network, self.relay
        if self.gap:
            self.alarm = network.device.alarm(self.gap)
            await self.alarm
        self.gap = min(max(self.gap * 1.3, 1), 60)
        network.tries.append(network.room.seconds)
        if not (network.is_up and relay.is_up) or relay in network.out_of_reach:
            raise RelayError
        self.socket = FakeSocket(relay, will, network.room.seconds)
        network.connections.append(self.socket)

    async def receive(self):
        if packet := await self.socket.inbox.get():
            return packet
        raise RelayError

    def subscribe(self, channel):
        socket = self.socket
        if len(socket.topics) >= self.relay.most_subscriptions:
            self.relay.refusals += 1
            socket.deliver(Packet(Heard.REFUSED, channel.topic))
            return
        socket.topics.append(channel.topic)
        socket.deliver(Packet(Heard.SUBSCRIBED, channel.topic))
        for subtopic, message in self.relay.retained.items():
            socket.hear(subtopic, message, [channel.topic])

    def unsubscribe(self, channel):
        self.socket.topics = [topic for topic in self.socket.topics if topic != channel.topic]

    def publish(self, publication):
        if self.socket.is_silent:
            self.socket.held_up.append(publication)
        elif self.socket.works and not self.relay.loses():
            self.socket.publish(publication)

    def ping(self):
        self.socket.deliver(Packet(Heard.PONG))

    def hurry(self):
        self.gap = min(self.gap, 1)
        if self.alarm and not self.alarm.done():
            self.alarm.set_result(None)

    def drop(self):
        self.socket.drop()

    def close(self):
        if self.socket:
            self.socket.drop()


class FakeNetwork:
    is_secure = is_up = True
    out_of_reach = ()

    def __init__(self, device):
        self.device, self.room, self.relays = device, device.room, device.room.relays
        self.connections, self.tries = [], []

    def connect(self, relay):
        return FakeClient(self, relay)

    def go_down(self):
        self.is_up = False
        for connection in self.connections:
            connection.drop()

    def go_silent(self):
        for connection in self.connections:
            connection.is_silent = connection.is_silent or connection.works


class Phone(FakeDevice):
    def __init__(self, room, same_browser_as=None):
        super().__init__(same_browser_as)
        self.room, self.is_off = room, False
        self.network = FakeNetwork(self)

    def clock(self):
        return self.room.seconds

    async def sleep(self, seconds):
        await (self.alarm(seconds) if seconds else asyncio.sleep(0))

    def alarm(self, seconds):
        alarm = self.room.loop.create_future()
        heapq.heappush(
            self.room.alarms, (self.clock() + seconds, next(self.room.order), alarm, self)
        )
        return alarm


class Guest(Player):
    def run(self, step, settle=True):
        self.device.room.run(step)

    @property
    def live(self):
        """The table that this tab has open."""
        return next(
            each.table for each in self.controller.stack.active if isinstance(each, AtTable)
        )

    @property
    def table(self):
        return self.live.shared

    @property
    def documents(self):
        return self.controller.collection("live").all()

    @property
    def status(self):
        return self.screen.controls.status

    @property
    def tables(self):
        """The rows of the shared tables on the first screen."""
        return [row for row in self.page.shortcuts.games if hasattr(row, "state")]

    @property
    def reactions(self):
        seats = getattr(self.screen, "seats", None) or self.screen.standings
        return {number: seat.bubble.reaction for number, seat in enumerate(seats) if seat.bubble}

    def sit(self, name=""):
        self.do("live.sit", form={"name": name})
        for _ in range(2):
            if self.live.wants_seat:
                self.device.room.wait(0.5)
        return self

    def take_over(self, seat):
        """If the seat's player is at the table, they agree."""
        self.ask_for_seat(seat)
        for guest in self.device.room.guests:
            if guest.is_asked_for_seat:
                guest.do("yes")
        return self

    def ask_for_seat(self, seat):
        self.do("live.take_over", str(seat))
        if self.controller.stack.panel:
            self.do("yes")
        if self.live.request:
            self.device.room.wait(1.5)
        return self

    @property
    def is_asked_for_seat(self):
        return isinstance(self.controller.stack.panel, RequestPanel)

    def go_home(self):
        self.do("back")
        self.device.room.wait(0.5)

    def open_row(self, row=0):
        self.do("live.open_table", self.tables[row].key)
        return self

    def remove_table(self):
        self.do("live.table_options", self.documents[0].id)
        self.do("live.ask_to_remove")
        self.do("yes")
        self.device.room.wait(3)

    def link(self):
        self.do("share")
        text = self.page.panel.invitation.link
        self.do("close")
        return text

    def offers(self):
        """The buttons in the list of seats."""
        self.do("share")
        rows = self.page.panel.seats
        self.do("close")
        return [(button.action, int(button.value)) for row in rows for button in row.buttons]

    def give_to_bot(self, seat, level="easy"):
        self.do("share")
        self.do("live.give_to_bot", str(seat))
        self.do("live.seat_bot", level)

    def recent_games(self):
        """The scores of each game that the list of games has."""
        self.do("games")
        rows = self.page.panel.rows
        self.do("close")
        return sorted(tuple(player.points for player in row.players) for row in rows)

    def counted(self):
        """For each game that counts for someone here, the points of their seats."""
        games = (save for save in self.all_games() if save.is_finished and save.people)
        return [[save.tally.scores[seat] for seat in save.people] for save in games]

    def switch_off(self):
        """As a closed tab does: with no goodbye, and hearing no more."""
        self.device.is_off = True
        self.run(self.device.network.go_down)
        self.device.room.guests.remove(self)


class Room:
    guest_type = Guest

    def __init__(self, loop, relays=1):
        self.loop, self.relays = loop, [FakeRelay() for _ in range(relays)]
        self.seconds, self.alarms, self.order, self.guests = 0, [], count(), []
        self.never_rung = []

    def open(self, text="", beside=None, speed="instant", **network):
        device = Phone(self, beside and beside.device)
        device.store["setting:speed"] = speed
        vars(device.network).update(network)
        self.guests.append(self.guest_type(self.loop, text, device))
        return self.guests[-1]

    def seat(self, text=None, names=("Anna", "Boris"), **options):
        guests = [self.open(text or invitation(), **options).sit(name) for name in names]
        self.wait(1)
        return guests

    def host(self, name="Anna", players=2, **options):
        """Open a table for a deal of Choice with the set-up form. The host lays first."""
        host = self.open(**options)
        fields = {"way": "choice", "length": "deal", "players": players, "dealer": players - 1}
        fields |= {"name0": name}
        host.do("live.invite", form=host.device.setup_form | {k: str(v) for k, v in fields.items()})
        self.wait(1)
        return host

    def reload(self, guest):
        guest.switch_off()
        return self.open(guest.page.fragment, guest, guest.page.speed)

    def run(self, step):
        self.loop.run_step(step)
        for guest in self.guests:
            if guest.device.errors:
                raise guest.device.errors.pop()

    def wait(self, seconds):
        end = self.seconds + seconds
        while self.alarms and self.alarms[0][0] <= end:
            self.seconds, _order, alarm, device = heapq.heappop(self.alarms)
            if device.is_off:
                self.never_rung.append(alarm)  # This keeps a closed tab's tasks until the end.
            elif not alarm.done():
                self.run(lambda alarm=alarm: alarm.set_result(None))
        self.seconds = end

    def play(self, cards=None):
        """Everyone lays and goes on, for so many cards or to the end of the match."""
        goal = cards and len(self.guests[0].table.moves) + cards
        for _ in range(5000):
            players = [guest for guest in self.guests if guest.page.state not in ("setup", "lobby")]
            if all(guest.page.state == "match-over" for guest in players):
                return
            if goal and len(self.guests[0].table.moves) >= goal:
                return
            if guest := next((each for each in players if each.playable), None):
                guest.do("lay", guest.playable[0])
            elif waiting := [g for g in players if g.page.state in ("handover", "deal-over")]:
                waiting[0].do("continue")
            else:
                self.wait(0.5)
        raise AssertionError("the game is stuck")

"""Keeping a table connected to every relay in the list. One is enough to play."""

import asyncio
from collections.abc import Callable
from contextlib import closing
from enum import StrEnum, auto
from itertools import count
from math import inf

from app.device import PONG, Channel, Connection, Device, MissingClientError, RelayError
from app.features.live.protocol.exchange import TICK_SECONDS, Exchange
from app.features.live.protocol.messages import Message, SeatRequest
from app.features.live.protocol.replica import Replica
from engine.invitation import Invitation

PATIENCE_SECONDS = 3
"""A device is "connecting" for so long, and then until every relay has failed it."""
LEAVING_SECONDS = 10
"""How long a device that leaves goes on trying to deliver its last change."""
MESSAGES_PER_FRAME = 8


class Status(StrEnum):
    CONNECTING = auto()
    ONLINE = auto()
    UNREACHABLE = auto()
    NO_RELAYS = auto()
    INSECURE = auto()

    @property
    def leaves_only_links(self) -> bool:
        """Whether this page can never use a relay."""
        return self in (Status.NO_RELAYS, Status.INSECURE)


def channel_of(invitation: Invitation, device: str) -> Channel:
    topic = "poker-drunkard/" + invitation.derive("topic").hex()[:32]
    return Channel(topic, device, invitation.derive("key"))


class Relays:
    def __init__(self, device: Device, replica: Replica, changed: Callable[[], None]) -> None:
        """It tells of a change in the table, the status, who is there, or what they say."""
        self._device, self._replica, self._changed = device, replica, changed
        network = device.network
        channels = [channel_of(replica.table.invitation, replica.device)]
        self._relays = [network.connect(a, channels) for a in network.relays if network.is_secure]
        self._failed: dict[Connection, bool] = {}
        """Whether each relay's last try ended with no answer."""
        self._open: dict[Exchange, Connection] = {}
        self._last_online = device.clock()
        self._leaves_by, self._clears = inf, False
        self.lacks_client = False
        """The relay client's file has gone from the host, so the game needs an update."""
        self._told = self._outlook

    @property
    def status(self) -> Status:
        if not self._relays:
            return Status.INSECURE if self._device.network.relays else Status.NO_RELAYS
        if any(exchange.line.is_answered for exchange in self._open):
            return Status.ONLINE
        have_failed = all(map(self._failed.get, self._relays))
        is_late = have_failed and self._device.clock() - self._last_online >= PATIENCE_SECONDS
        return Status.UNREACHABLE if is_late else Status.CONNECTING

    @property
    def is_arriving(self) -> bool:
        """It has yet to hear who is there. A relay sends what it has retained in no set order."""
        return self.status in (Status.CONNECTING, Status.ONLINE) and not self._settled

    @property
    def has_heard_who_is_there(self) -> bool:
        return bool(self._settled)

    @property
    def has_heard_table(self) -> bool:
        """Whether a relay has told this device of a player, and has its latest change."""
        return any(each.has_heard_table and each.is_delivered for each in self._settled)

    @property
    def present_devices(self) -> set[str]:
        return {message.device for message in self._last_messages}

    @property
    def watchers(self) -> int:
        """How many other devices are watching."""
        return len({message.device for message in self._last_messages if message.watches})

    @property
    def seat_requests(self) -> dict[str, SeatRequest]:
        """By the device, what each of those that are there is asking for."""
        return {message.device: message.asks for message in self._last_messages if message.asks}

    def is_refused(self, request: SeatRequest) -> bool:
        """Whether the seat's player has refused this request of this device's."""
        device, owner = self._replica.device, self._replica.table.seats[request.seat].owner
        answers = (each.refuses or {} for each in self._last_messages if each.device == owner)
        return any(refused.get(device) == request.number for refused in answers)

    @property
    def _last_messages(self) -> list[Message]:
        return [message for each in self._open for message in each.last_messages]

    @property
    def _settled(self) -> list[Exchange]:
        return [exchange for exchange in self._open if exchange.line.is_settled]

    @property
    def _outlook(self) -> tuple[object, ...]:
        connection = self.status, self.is_arriving, self.lacks_client, self.present_devices
        replica = self._replica
        is_confirmed = self.has_heard_table and not replica.table.is_seated(replica.device)
        company = replica.faces, dict(replica.reactions), self.watchers
        is_refused = replica.seat_request and self.is_refused(replica.seat_request)
        return replica.table, connection, is_confirmed, company, self.seat_requests, is_refused

    async def run(self) -> None:
        """Until the device has left."""
        async with asyncio.TaskGroup() as tasks:
            talks = [tasks.create_task(self._keep_talking(relay)) for relay in self._relays]
            while talks and not self._has_left:
                await self._device.sleep(TICK_SECONDS)
                self._tick()
            self._close()
            for talk in talks:
                talk.cancel()

    def leave(self, clears: bool = False) -> None:
        """Disconnect once the last change is delivered, and perhaps clear the retained message."""
        self._leaves_by, self._clears = self._device.clock() + LEAVING_SECONDS, clears
        if self._has_left:
            self._close()

    def note_own_card(self) -> None:
        for exchange in self._open:
            exchange.note_own_card()

    def speak(self, is_tick: bool = False) -> None:
        for exchange, connection in self._open.items():
            if outgoing := exchange.outgoing(is_tick):
                connection.publish(*outgoing)

    def start_afresh(self) -> None:
        """Try every relay now. A phone that has slept may also hold connections that are gone."""
        for relay in self._relays:
            relay.hurry()
        for exchange, connection in self._open.items():
            if exchange.line.is_answered:
                _ping(exchange, connection)

    @property
    def _has_left(self) -> bool:
        if self._leaves_by == inf:
            return False
        holders = {seat.holder for seat in self._replica.table.seats}
        heard = (m.device for e in self._open if not e.is_needless for m in e.last_messages)
        awaits_players = self._clears and not holders.isdisjoint(heard)
        is_delivered = any(each.is_delivered for each in self._open) and not awaits_players
        has_news = self._replica.last_own_change is not None
        return is_delivered or not has_news or self._device.clock() >= self._leaves_by

    def _close(self) -> None:
        self._leaves_by = -inf
        while self._open:
            exchange, connection = self._open.popitem()
            connection.close(clear=self._clears and exchange.is_needless)

    def _tick(self) -> None:
        if self.status is Status.ONLINE:
            self._last_online = self._device.clock()
        for exchange, connection in list(self._open.items()):
            exchange.tick()
            if exchange.line.is_dead:
                connection.drop()
            elif exchange.line.needs_ping:
                _ping(exchange, connection)
        self._tell_and_speak(is_tick=True)

    def _tell_and_speak(self, is_tick: bool = False) -> None:
        if self._told != (now := self._outlook):
            self._told = now
            self._changed()
        self.speak(is_tick)

    async def _keep_talking(self, relay: Connection) -> None:
        with closing(relay):
            while self._leaves_by > -inf:
                exchange = Exchange(self._replica)
                try:
                    await self._talk_through(relay, exchange)
                except RelayError as error:
                    self.lacks_client |= isinstance(error, MissingClientError)
                finally:
                    self._open.pop(exchange, None)
                self._failed[relay] = not exchange.line.is_answered
                if exchange.line.is_settled:  # A line that worked is lost, so any is worth a try.
                    self.start_afresh()
                self._tell_and_speak()

    async def _talk_through(self, relay: Connection, exchange: Exchange) -> None:
        """For as long as one connection lasts."""
        await relay.open(exchange.will)
        self._open[exchange], self.lacks_client = relay, False
        for number in count(1):
            if self._has_left:
                self._close()
            self._tell_and_speak()
            if number % MESSAGES_PER_FRAME == 0:
                await self._device.sleep(0)
            if (delivery := await relay.receive()) is PONG:
                exchange.line.note_heard()
            else:
                exchange.hear(delivery[0].rpartition("/")[2], delivery[1])


def _ping(exchange: Exchange, connection: Connection) -> None:
    exchange.line.note_sent()
    connection.ping()

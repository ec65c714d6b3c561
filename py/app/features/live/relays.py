"""Keeping a table connected to every relay in the list. One is enough to play."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from enum import StrEnum, auto
from itertools import count

from app.device import Channel, Connection, Device, RelayError
from app.features.live.copy import TableCopy
from app.features.live.exchange import TICK_SECONDS, Exchange

RETRY_SECONDS = 2
IDLE_RETRIES = 10
"""How many tries a dead relay is spared while everyone can be reached through another."""
PATIENCE_TICKS = 6
GREETING_TICKS = 2
"""How long those who are at the table may take to say so."""
MESSAGES_PER_FRAME = 8


class Status(StrEnum):
    CONNECTING = auto()
    ONLINE = auto()
    UNREACHABLE = auto()
    NO_RELAYS = auto()
    INSECURE = auto()


class Relays:
    def __init__(self, device: Device, copy: TableCopy, changed: Callable[[], None]) -> None:
        """It tells of a change in the status, in who is there, or in their faces."""
        self._device, self._copy, self._changed = device, copy, changed
        self._open: dict[Exchange, Connection] = {}
        self._ticks_offline = self._ticks_online = 0
        self._told = self._outlook

    @property
    def status(self) -> Status:
        network = self._device.network
        if not network.relays:
            return Status.NO_RELAYS
        if not network.is_secure:
            return Status.INSECURE
        if any(exchange.is_answered for exchange in self._open):
            return Status.ONLINE
        return Status.CONNECTING if self._ticks_offline < PATIENCE_TICKS else Status.UNREACHABLE

    @property
    def is_arriving(self) -> bool:
        """It has yet to hear who is there. A relay sends what it has retained in no set order."""
        is_new = self.status is Status.ONLINE and self._ticks_online < GREETING_TICKS
        return is_new or self.status is Status.CONNECTING

    @property
    def away_seats(self) -> tuple[int, ...]:
        """Only a device that is connected itself can tell."""
        return self.unheard_seats if self.status is Status.ONLINE and not self.is_arriving else ()

    @property
    def unheard_seats(self) -> tuple[int, ...]:
        """The seats of other people who are not known to be at the table."""
        here = {self._copy.device}.union(*(exchange.present_devices for exchange in self._open))
        seats = enumerate(self._copy.table.seats)
        return tuple(n for n, seat in seats if seat.is_person and seat.holder not in here)

    @property
    def _outlook(self) -> tuple[object, ...]:
        return self.status, self.is_arriving, self.unheard_seats, dict(self._copy.heard_faces)

    @property
    def _reaches_everyone(self) -> bool:
        is_anyone_missing = self.unheard_seats or self._copy.table.free_seats
        return self.status is Status.ONLINE and not is_anyone_missing

    async def run(self) -> None:
        """Until it is cancelled, which is how a device leaves the table."""
        if self.status not in (Status.NO_RELAYS, Status.INSECURE):
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._keep_time())
                for relay in self._device.network.relays:
                    tasks.create_task(self._keep_connected(relay))

    def speak(self) -> None:
        for exchange, connection in self._open.items():
            if message := exchange.outgoing():
                connection.publish(message)
        if self._told != (now := self._outlook):
            self._told = now
            self._changed()

    def check_lines(self) -> None:
        """A phone that has slept may hold connections that are long gone."""
        for exchange in self._open:
            exchange.repeat_soon()

    async def _keep_time(self) -> None:
        while True:
            await self._device.sleep(TICK_SECONDS)
            is_online = self.status is Status.ONLINE
            self._ticks_online = self._ticks_online + 1 if is_online else 0
            self._ticks_offline = 0 if is_online else self._ticks_offline + 1
            for exchange, connection in self._open.items():
                exchange.tick()
                if exchange.is_dead:
                    connection.drop()
            self.speak()

    async def _keep_connected(self, relay: str) -> None:
        while True:
            # The wait runs beside the try, which a browser holds back after many failures.
            await asyncio.gather(self._talk_through(relay), self._device.sleep(RETRY_SECONDS))
            for _ in range(IDLE_RETRIES):
                if self._reaches_everyone:
                    await self._device.sleep(RETRY_SECONDS)

    async def _talk_through(self, relay: str) -> None:
        """For as long as one connection lasts."""
        exchange, invitation = Exchange(self._copy), self._copy.table.invitation
        topic = "poker-drunkard/" + invitation.derive("topic").hex()[:32]
        channel = Channel(topic, self._copy.device, invitation.derive("key"))
        with suppress(RelayError):
            connection = await self._device.network.connect(relay, channel, exchange.will)
            self._open[exchange] = connection
            try:
                for number in count(1):
                    self.speak()
                    exchange.hear(*await connection.receive())
                    if number % MESSAGES_PER_FRAME == 0:
                        await self._device.sleep(0)
            finally:
                connection.close(clear=not self._is_awaited(exchange))
                del self._open[exchange]
        self.speak()

    def _is_awaited(self, exchange: Exchange) -> bool:
        """Whether someone who is away has yet to see what this device knows."""
        table = self._copy.table
        away = {seat.holder for seat in table.seats if seat.is_person} - exchange.present_devices
        return any(exchange.heard.get(device) != table for device in away - {self._copy.device})

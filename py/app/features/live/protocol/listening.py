"""Following many tables at once, over one connection to each relay, without a word to anyone."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from itertools import count

from app.decoder import DecodeError
from app.device import Connection, Device, RelayError
from app.features.live.protocol.messages import Message
from app.features.live.protocol.relays import MESSAGES_PER_FRAME, channel_of
from app.features.live.protocol.replica import Replica
from engine.deal import IllegalCardError
from engine.link import LinkError


class Listening:
    def __init__(
        self, device: Device, replicas: Sequence[Replica], heard: Callable[[], None]
    ) -> None:
        """It merges what it hears into the replicas, and tells of each change."""
        self._device, self._heard = device, heard
        self._channels = [channel_of(each.table.invitation, "") for each in replicas]
        topics = (channel.topic for channel in self._channels)
        self._replicas = dict(zip(topics, replicas, strict=True))

    async def run(self) -> None:
        """Until it is cancelled. With no table, or no relay, it contacts nobody."""
        if self._replicas and (network := self._device.network).is_secure:
            async with asyncio.TaskGroup() as tasks:
                for address in network.relays:
                    tasks.create_task(self._listen(network.connect(address, self._channels)))

    async def _listen(self, connection: Connection) -> None:
        with closing(connection):
            while True:
                with suppress(RelayError):
                    await connection.open()
                    for number in count(1):
                        self._hear(*await connection.receive())
                        if number % MESSAGES_PER_FRAME == 0:
                            await self._device.sleep(0)

    def _hear(self, whole_topic: str, content: bytes) -> None:
        """Anyone can write to a relay, so whatever is malformed or illegal changes nothing."""
        topic, _, sender = whole_topic.rpartition("/")
        if replica := self._replicas.get(topic):
            before = replica.table, replica.faces
            with suppress(DecodeError, LinkError, IllegalCardError):
                if (message := Message.from_bytes(content)).device == sender:
                    replica.hear(message)
            if (replica.table, replica.faces) != before:
                self._heard()

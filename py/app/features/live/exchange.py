"""The protocol on one connection to one relay: what to say, when, and who is there.

It has no clock and no socket. Its owner hands it what arrives, and calls `tick` twice a second.
"""

import os

from app.features.live.copy import TableCopy
from app.features.live.messages import MalformedError, Message
from engine.deal import IllegalCardError
from engine.link import LinkError
from engine.shared_table import SharedTable

TICK_SECONDS = 0.5

# In ticks. A relay may lose a message, so each is repeated, at ever longer gaps.
FIRST_GAP = 2
LONGEST_GAP = 60
LONGEST_SILENCE = 180
"""After it a device is away, in case its will was lost. A hidden tab may speak once a minute."""
LONGEST_ECHO = 8
"""A relay sends each message back to its sender. After so long without one, the line is dead."""

_MOST_GREETINGS = 8


class Exchange:
    def __init__(self, copy: TableCopy) -> None:
        self._copy = copy
        self._id = os.urandom(6).hex()
        self.is_answered = False
        """Its own first message has come back, so the relay works."""
        self.heard: dict[str, SharedTable] = {}
        """All that each other device is known to know."""
        self._greeted: list[str] = []
        self._present: dict[str, tuple[str, int]] = {}
        """For each live connection, its device and the tick at which it last spoke."""
        self._ended: set[str] = set()
        self._said: Message | None = None
        self._now = self._next_repeat = 0
        self._gap = FIRST_GAP
        self._unanswered_since: int | None = None

    @property
    def will(self) -> bytes:
        return Message(self._copy.device, self._id, [], None).to_bytes()

    @property
    def present_devices(self) -> set[str]:
        spoken = self._present.values()
        return {device for device, tick in spoken if self._now - tick < LONGEST_SILENCE}

    @property
    def is_dead(self) -> bool:
        since = self._unanswered_since
        return self.is_answered and since is not None and self._now - since > LONGEST_ECHO

    def tick(self) -> None:
        self._now += 1

    def repeat_soon(self) -> None:
        self._next_repeat = min(self._next_repeat, self._now + 1)

    def outgoing(self) -> bytes | None:
        """The message to publish now, if there is news or a repeat is due."""
        copy, greets = self._copy, self._greeted[-_MOST_GREETINGS:]
        message = Message(copy.device, self._id, greets, copy.table.state(), copy.own_faces)
        if message == self._said and self._now < self._next_repeat:
            return None
        self._gap = min(2 * self._gap, LONGEST_GAP) if message == self._said else FIRST_GAP
        self._said, self._next_repeat = message, self._now + self._gap
        if self._unanswered_since is None:
            self._unanswered_since = self._now
        return message.to_bytes()

    def hear(self, subtopic: str, content: bytes) -> None:
        """Anyone can write to a relay, so whatever is malformed or illegal changes nothing."""
        copy, table, self._unanswered_since = self._copy, None, None
        try:
            message = Message.from_bytes(content)
            if message.device != subtopic:
                raise MalformedError  # It is a recording, played back in the wrong place.
            if message.state is not None:
                table = SharedTable.from_state(copy.table.invitation, message.state)
                copy.merge(table)
        except (MalformedError, LinkError, IllegalCardError):
            is_behind = subtopic == copy.device  # It has taken the place of our retained message.
        else:
            self._note_sender(message, table)
            is_behind = table != copy.table if table else subtopic == copy.device
        if is_behind:
            self.repeat_soon()

    def _note_sender(self, message: Message, table: SharedTable | None) -> None:
        connection = message.connection
        if connection == self._id:
            self.is_answered = True
        elif table is None:
            self._ended.add(connection)
            self._present.pop(connection, None)
        elif message.device != self._copy.device:
            self.heard[message.device] = table.merge(self.heard.get(message.device, table))
            seats = [(seat, message.device) for seat in table.seats_of(message.device)]
            self._copy.heard_faces.update(zip(seats, message.faces, strict=False))
            if connection not in self._greeted:
                self._greeted.append(connection)
            is_live = self._id in message.greets or connection in self._present
            if is_live and connection not in self._ended:
                self._present[connection] = message.device, self._now

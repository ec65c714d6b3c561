"""The protocol on one connection to one relay: what to say, and when.

It has no clock and no socket. Its owner hands it what arrives, and calls `tick` twice a second.
"""

import os
from typing import NamedTuple

from app.decoder import DecodeError
from app.features.live.protocol.line import Line
from app.features.live.protocol.merging import as_relayed, reconciled
from app.features.live.protocol.messages import Message, Reaction, digest_of_state
from app.features.live.protocol.presence import Presence
from app.features.live.protocol.replica import Replica, speaks_for
from engine.deal import IllegalCardError
from engine.link import LinkError
from engine.shared_table import SharedTable

TICK_SECONDS = 0.5

# In ticks. A state that someone lacks is repeated at ever longer gaps.
FIRST_GAP = 4
LONGEST_GAP = 60
HEARTBEAT = 60


class Outgoing(NamedTuple):
    content: bytes
    is_retained: bool


class Exchange:
    def __init__(self, replica: Replica) -> None:
        self._replica = replica
        self._id = os.urandom(6).hex()
        self.line, self._presence = Line(), Presence(self._id)
        self.has_heard_table = False
        """One of the table's players has spoken, live or in a retained message."""
        self._states: dict[str, SharedTable] = {}
        """The last whole state of each other device that has sat at the table."""
        self._relayed: SharedTable | None = None
        """The table at this device's last card, as it will be if the relay gets that card."""
        self._told: SharedTable | None = None
        self._state: dict[str, str] = {}
        self._published: Message | None = None
        """The last message with a whole state. `_told` may be later, after a receipt."""
        self._published_outline: object = None
        self._is_echoed = False
        self._now = 0
        self._gap = self._next_repeat = FIRST_GAP
        self._next_receipt = HEARTBEAT

    @property
    def will(self) -> bytes:
        return Message(self._replica.device, self._id, ()).to_bytes()

    @property
    def last_messages(self) -> list[Message]:
        """Of the connections that are there now, so that no recording is among them."""
        return self._presence.present

    @property
    def _own_reaction(self) -> Reaction | None:
        return self._replica.reactions.get(self._replica.device)

    @property
    def is_delivered(self) -> bool:
        """Whether the relay holds all that this device knows."""
        has_said_all = bool(self._published and self._published.says == self._own_reaction)
        return self._is_echoed and has_said_all and self._told == self._replica.table

    @property
    def is_needless(self) -> bool:
        """Whether there are other players, and the retained message of each holds all of ours."""
        table = self._replica.table
        states = [self._states.get(device) for device in table.players - {self._replica.device}]
        return bool(states) and all(state and state.merge(table) == state for state in states)

    def tick(self) -> None:
        self._now += 1
        self.line.tick()
        self._presence.tick()

    def note_own_card(self) -> None:
        """The card's message says that it was relayed, which is true for whoever receives it.

        This device learns it from the echo, so a card that was laid into a dead line gains nothing.
        """
        if self.line.is_settled:
            self._relayed = as_relayed(self._replica.table)

    # Speaking

    def outgoing(self, is_tick: bool = False) -> Outgoing | None:
        """The message to publish now, if there is news or one is due."""
        replica, published = self._replica, self._published
        table = reconciled(replica.table, self._relayed) if self._relayed else replica.table
        requests = replica.seat_request, dict(replica.refusals)
        company = replica.own_faces, self._own_reaction, replica.is_watching, requests
        outline = _outline(table), company
        if table != self._told or outline != self._published_outline:
            is_there = outline == self._published_outline and table in self._states.values()
            is_urgent = not published or replica.table is replica.last_own_change
            if not (is_there or is_urgent or is_tick):
                return None  # The news came by another relay, and may be about to come by this one.
            self._told, self._state, self._published_outline = table, table.state(), outline
            self._gap, self._next_repeat = FIRST_GAP, self._now + FIRST_GAP
            self.line.watch()
            return self._message(is_whole=not is_there)
        if self._now >= self._next_repeat:
            digests = {message.has for message in self._presence.present}
            is_lacked = not self._is_echoed or bool(digests - {digest_of_state(self._state)})
            is_lacked |= replica.seat_request is not None  # Its answer may have been lost.
            self._gap = min(2 * self._gap, LONGEST_GAP) if is_lacked else FIRST_GAP
            self._next_repeat = self._now + self._gap
            if is_lacked:
                return self._message(is_whole=True)
        return self._message(is_whole=False) if self._now >= self._next_receipt else None

    def _message(self, is_whole: bool) -> Outgoing:
        """A mere visitor leaves nothing on the relay."""
        replica, has = self._replica, digest_of_state(self._state)
        message = Message(replica.device, self._id, self._presence.greets, None, has=has)
        message = message._replace(
            watches=replica.is_watching, asks=replica.seat_request, refuses=dict(replica.refusals)
        )
        if is_whole:
            whole = message._replace(state=self._state, faces=replica.own_faces)
            message = self._published = whole._replace(says=self._own_reaction)
            self._is_echoed = False
            self._next_repeat = max(self._next_repeat, self._now + FIRST_GAP)
        self._next_receipt = self._now + HEARTBEAT
        self.line.note_sent()
        return Outgoing(message.to_bytes(), message.state is not None and replica.has_sat)

    # Hearing

    def hear(self, subtopic: str, content: bytes) -> None:
        """Anyone can write to a relay, so whatever is malformed or illegal changes nothing."""
        try:
            message = Message.from_bytes(content)
            if message.device != subtopic:
                raise DecodeError  # It is a recording, played back in the wrong place.
            table = self._merge(message)
        except (DecodeError, LinkError, IllegalCardError):
            self.line.note_heard()
            if subtopic == self._replica.device:
                self._note_retained(None)
            return
        self.line.note_heard(is_own_message=message.connection == self._id)
        if message.device != self._replica.device:
            self._note_sender(message)
            if table:
                self._note_state(message, table)
        elif table:
            self._note_retained(message)

    def _merge(self, message: Message) -> SharedTable | None:
        table = self._replica.hear(message)
        if self._relayed and self._replica.table.relayed >= self._relayed.relayed:
            self._relayed = None
        return table

    def _note_retained(self, message: Message | None) -> None:
        """What comes under our subtopic is our echo, or has taken our retained message's place."""
        states = self._state, self._published and self._published.state
        was_echoed, self._is_echoed = self._is_echoed, bool(message and message.state in states)
        if not self._is_echoed and (was_echoed or not message):
            self._next_repeat = min(self._next_repeat, self._now + 1)

    def _note_state(self, message: Message, table: SharedTable) -> None:
        device = message.device
        self.has_heard_table |= speaks_for(table, device)
        if table.is_owner(device):
            self._states[device] = table

    def _note_sender(self, message: Message) -> None:
        """A newcomer is greeted at once. Whoever repeats a message has missed our answer."""
        last = self._presence.last_from(message.connection)
        self._presence.hear(message)
        if not last and self._presence.last_from(message.connection):
            self._next_receipt = self._now
        elif last and message.state and message.state == last.state:
            self._next_receipt = min(self._next_receipt, self._now + 1)


def _outline(table: SharedTable) -> object:
    """All of a table that a card leaves as it was. Each device's retained message has it all."""
    return table.game, table.endings, [seat._replace(changes=0) for seat in table.seats]

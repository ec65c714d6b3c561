"""Who else is on one connection to a relay. Times are in ticks."""

from app.features.live.protocol.messages import Message

LONGEST_SILENCE = 180
"""After it a device is away, in case its will was lost. A hidden tab may speak once a minute."""
_GREETING_TICKS = 20
"""How long a connection is greeted after a message, unless it proves to be live."""
_MOST_GREETINGS = 8


class Presence:
    """A device is present once its message lists our connection's id. A replayed one can't."""

    def __init__(self, own_connection: str) -> None:
        self._own = own_connection
        self._now = 0
        self._latest: dict[str, tuple[Message, int]] = {}
        """For each other connection that has not ended, its last message and when that came."""
        self._live: set[str] = set()
        self._ended: set[str] = set()

    def tick(self) -> None:
        self._now += 1
        for connection, (_message, tick) in list(self._latest.items()):
            is_live = connection in self._live
            if self._now - tick >= (LONGEST_SILENCE if is_live else _GREETING_TICKS):
                del self._latest[connection]

    def hear(self, message: Message) -> None:
        connection = message.connection
        if message.is_will:
            self._ended.add(connection)
            self._latest.pop(connection, None)
        elif connection not in self._ended:
            self._latest[connection] = message, self._now
            if self._own in message.greets:
                self._live.add(connection)

    def last_from(self, connection: str) -> Message | None:
        return self._latest[connection][0] if connection in self._latest else None

    @property
    def greets(self) -> tuple[str, ...]:
        return tuple(sorted(self._latest, key=self._live.__contains__)[-_MOST_GREETINGS:])

    @property
    def present(self) -> list[Message]:
        """The last message of each connection that is there now."""
        return [message for id_, (message, _tick) in self._latest.items() if id_ in self._live]

"""The reactions at one table. Each device's last one waits on the relays, and is shown once."""

from collections.abc import Callable

from app.features.live.protocol.messages import Reaction
from app.features.live.protocol.replica import Replica
from app.features.live.session.notes import Notes


class TableTalk:
    def __init__(self, notes: Notes, replica: Replica, send: Callable[[], None]) -> None:
        self._device, self._replica, self._send = notes.storage.device, replica, send
        self._notes, self._id = notes, replica.table.invitation.id
        self._listener: Callable[[], None] = lambda: None
        note = self._notes.of(self._id)
        self._shown = dict(note.shown or {})
        if note.said:
            replica.reactions[replica.device] = note.said

    def say(self, seat: int, reaction: str) -> None:
        """Its number follows the clock, so it is new even if the last one was never stored."""
        last = self._replica.reactions.get(self._replica.device)
        number = max(int(self._device.now().timestamp()), last.number + 1 if last else 0)
        self._replica.react(said := Reaction(number, seat, reaction))
        self._notes.change(self._id, said=said)
        self._send()

    def take_heard(self) -> list[tuple[int, str]]:
        if not self._unshown():
            return []
        for sender, number in (self._notes.of(self._id).shown or {}).items():  # By other tabs.
            self._shown[sender] = max(number, self._shown.get(sender, 0))
        heard = self._unshown()
        self._shown |= {sender: reaction.number for sender, reaction in heard.items()}
        if self._replica.has_sat:
            self._notes.change(self._id, shown=dict(self._shown))
        return [(reaction.seat, reaction.id) for reaction in heard.values()]

    def watch(self, listener: Callable[[], None]) -> None:
        self._listener = listener

    def follow(self) -> None:
        """Something has come from a relay."""
        if self._unshown():
            self._listener()

    def _unshown(self) -> dict[str, Reaction]:
        """A device can speak only for its own seats."""
        replica = self._replica
        owners = set(enumerate(seat.owner for seat in replica.table.seats))
        return {
            sender: reaction
            for sender, reaction in replica.reactions.items()
            if sender != replica.device
            and (reaction.seat, sender) in owners
            and reaction.number > self._shown.get(sender, 0)
        }

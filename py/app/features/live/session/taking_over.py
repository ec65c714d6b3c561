"""Moving a seat to another device. A player who is at the table is asked first."""

from app.features.live.protocol.messages import SeatRequest
from app.features.live.protocol.relays import Relays
from app.features.live.protocol.replica import Replica
from app.features.live.session.notes import Notes, SeatsHad


class TakingOver:
    def __init__(self, notes: Notes, replica: Replica, relays: Relays) -> None:
        self._device, self._replica, self._relays = notes.storage.device, replica, relays
        self._notes, self._id = notes, replica.table.invitation.id
        self._had = self._notes.of(self._id).had or SeatsHad(0, ())
        self._name = ""
        self.was_refused = False

    @property
    def seats_had(self) -> frozenset[int]:
        """The seats whose cards this device may have seen in the table's game."""
        table, device = self._replica.table, self._replica.device
        cards = zip(table.turns, table.laid_by, strict=False)
        noted = self._had.seats if self._had.game == table.game else ()
        return frozenset([*noted, *(seat for seat, player in cards if player == device)])

    @property
    def requests(self) -> dict[str, SeatRequest]:
        """By the device, each request for one of this device's seats that awaits an answer."""
        replica = self._replica
        seats = enumerate(replica.table.seats)
        own = [n for n, seat in seats if seat.owner == replica.device and seat.is_sure]
        return {
            device: request
            for device, request in self._relays.seat_requests.items()
            if request.seat in own and replica.refusals.get(device) != request.number
        }

    def ask(self, seat: int, name: str) -> None:
        """The seat is given `name` only if it has none."""
        replica, had = self._replica, self.seats_had
        if seat in had or not had or replica.table.seats[seat].owner == replica.device:
            self._name, self.was_refused = name, False
            replica.seat_request = SeatRequest(int(self._device.now().timestamp()), seat)

    def withdraw(self) -> None:
        self._replica.seat_request = None

    def answer(self, device: str, agrees: bool) -> None:
        if request := self.requests.get(device):
            if agrees:
                self._replica.give_to_device(request.seat, device)
            else:
                self._replica.refusals[device] = request.number

    def follow(self) -> None:
        """Settle this device's request, if that can be done now, and note the seats that it has."""
        replica = self._replica
        if request := replica.seat_request:
            seat = replica.table.seats[request.seat]
            self.was_refused = self._relays.is_refused(request)
            if self.was_refused or (seat.holder == replica.device and seat.is_sure):
                self.withdraw()
            elif self._needs_no_answer(request.seat):
                self.withdraw()
                replica.take_over(request.seat, self._name)
        self._note_seats()

    def _needs_no_answer(self, number: int) -> bool:
        """Only a device that is connected can tell that nobody else is playing the seat."""
        relays, device, seat = self._relays, self._replica.device, self._replica.table.seats[number]
        is_lent = seat.is_bot and seat.owner == device
        if is_lent or relays.status.leaves_only_links:
            return True
        return relays.has_heard_who_is_there and seat.owner not in relays.present_devices

    def _note_seats(self) -> None:
        table, device = self._replica.table, self._replica.device
        if table.is_seated(device) and not table.free_seats:
            had = SeatsHad(table.game, tuple(sorted({*self.seats_had, *table.seats_of(device)})))
            if had != self._had:
                self._had = had
                self._notes.change(self._id, had=had)

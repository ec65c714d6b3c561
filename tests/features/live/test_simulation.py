"""Two to four devices on a network that does its worst, with no browser and no screens."""

from random import Random

import pytest

from app.features.live.copy import TableCopy
from app.features.live.exchange import LONGEST_GAP, Exchange
from tests.features.live.room import invitation, table_of


class Device:
    def __init__(self, table, rng):
        self.id = f"{rng.randrange(10**12):012}"
        self.side = 0
        self.start(table)

    def start(self, table):
        """From nothing but its stored link."""
        self.copy = TableCopy(table_of(table.to_link()), self.id)
        self.exchange = Exchange(self.copy)

    def act(self, rng):
        copy = self.copy
        if not copy.own_seats:
            copy.sit(f"Name {rng.randrange(9)}")
        elif copy.turn is not None:
            match = copy.matches[-1]
            deal = (match.next_deal() if match.deal.is_over else match).deal
            copy.lay(rng.choice(deal.legal_cards()))


class Simulation:
    def __init__(self, rng):
        self.rng = rng
        people = rng.randint(2, 4)
        seats = ["human"] * people + ["easy"] * rng.randint(0, 4 - people)
        rng.shuffle(seats)
        way = rng.choice(["classic", "choice", "choice"])
        self.empty = table_of(invitation(f"way={way}&seats={'-'.join(seats)}&deals=2"))
        self.devices = [Device(self.empty, rng) for _ in range(rng.randint(people, 4))]
        self.in_flight, self.recorded = [], []

    def send(self, sender, message):
        self.recorded.append((sender.id, message))
        self.in_flight += [(device, sender, message) for device in self.devices]

    def step(self, is_stormy):
        rng = self.rng
        for device in self.devices:
            if is_stormy:
                self.mishap(device)
            device.exchange.tick()
            if message := device.exchange.outgoing():
                self.send(device, message)
        rng.shuffle(self.in_flight)
        due = rng.randint(0, len(self.in_flight)) if is_stormy else len(self.in_flight)
        arriving, self.in_flight = self.in_flight[:due], self.in_flight[due:]
        for device, sender, message in arriving:
            if not is_stormy or (device.side == sender.side and rng.random() > 0.2):
                before = device.copy.table
                device.exchange.hear(sender.id, message)
                assert device.copy.table.merge(before) == device.copy.table, "nothing is forgotten"

    def mishap(self, device):
        rng, copy = self.rng, device.copy
        seat, luck = rng.choice(self.empty.free_seats), rng.random()
        if luck < 0.03:
            self.send(device, device.exchange.will)
            device.start(copy.table)
        elif luck < 0.06:
            device.side = rng.randrange(2)
        elif luck < 0.07:
            copy.give_to_bot(seat, "medium")
        elif luck < 0.08:
            copy.take_over(seat, "")
        elif luck < 0.09:
            copy.free(seat)
        elif luck < 0.2 and self.recorded:
            device.exchange.hear(*rng.choice(self.recorded))
        copy.ask_for_rematch()

    def agreed_table(self):
        for _ in range(LONGEST_GAP + 10):
            self.step(is_stormy=False)
        [table] = {device.copy.table for device in self.devices}
        return table


@pytest.mark.parametrize("luck", range(40))
def test_every_device_ends_with_one_legal_game(luck):
    simulation = Simulation(rng := Random(luck))
    devices = simulation.devices
    for _ in range(rng.choice([3, 40, 250])):
        for device in devices:
            device.act(rng)
        simulation.step(is_stormy=True)
    known = [device.copy.table for device in devices]
    table = simulation.agreed_table()
    assert [table.merge(each) for each in known] == [table] * len(devices)

    for seat in table.free_seats:
        devices[0].copy.give_to_bot(seat, "easy")
    if not any(device.copy.own_seats for device in devices):
        devices[0].copy.take_over(simulation.empty.free_seats[0], "")
    for _ in range(200):
        for device in devices:
            device.act(rng)
        simulation.step(is_stormy=False)
    table = simulation.agreed_table()
    assert table.is_finished
    for device in devices:
        assert device.copy.matches[-1] == table.record.replay()
        others = {other.id for other in devices} - {device.id}
        assert device.exchange.present_devices == others


@pytest.mark.parametrize("people", [2, 3, 4])
@pytest.mark.parametrize("luck", range(5))
def test_four_who_sit_down_at_once_fill_the_seats_with_one_each(people, luck):
    simulation = Simulation(rng := Random(luck))
    empty = table_of(invitation("seats=" + "-".join(["human"] * people)))
    simulation.devices = [Device(empty, rng) for _ in range(4)]
    for device in simulation.devices:
        device.copy.sit(device.id)
    table = simulation.agreed_table()
    assert len({seat.holder for seat in table.seats if seat.name == seat.holder}) == people

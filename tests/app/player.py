"""Plays the game without a browser: a device made of dictionaries, and a clock that waits."""

import asyncio

from app.controller import Controller
from app.device import StorageError
from app.intent import Intent


class MemoryStore(dict):
    is_full = False

    def set(self, key, text):
        if self.is_full:
            raise StorageError
        self[key] = text

    def remove(self, key):
        self.pop(key, None)

    def keys(self):
        return list(self)


class FakeDevice:
    def __init__(self, store=None):
        self.store = MemoryStore() if store is None else store
        self.language = "en"
        self.pages = []
        self.waits = []
        self.errors = []
        self.alarm = None

    def draw(self, page):
        self.pages.append(page)

    async def sleep(self, seconds):
        if seconds:
            self.waits.append(seconds)
            self.alarm = asyncio.get_running_loop().create_future()
            await self.alarm
        else:
            await asyncio.sleep(0)

    @property
    def is_asleep(self):
        return self.alarm is not None and not self.alarm.done()

    def log(self, error):
        self.errors.append(error)


class Player:
    def __init__(self, loop, link, device):
        self.loop, self.device = loop, device
        self.controller = Controller(device)
        self.tasks = set()
        self.do("arrive", link)

    def do(self, action, value="", settle=True, **details):
        self._run(lambda: self.controller.handle(Intent(action, value, **details)), settle)

    def wait(self):
        """Let the game's current wait run out."""
        self._run(lambda: self.device.alarm.set_result(None), settle=True)

    def _run(self, step, settle):
        async def run():
            others = asyncio.all_tasks() - self.tasks
            step()
            while True:
                self.tasks = asyncio.all_tasks() - others
                if not settle or len(self.tasks) == int(self.device.is_asleep):
                    return
                await asyncio.sleep(0)

        self.loop.run_until_complete(run())
        if self.device.errors:
            raise self.device.errors.pop()

    @property
    def page(self):
        return self.device.pages[-1]

    @property
    def screen(self):
        return self.page.screen

    @property
    def record(self):
        return self.controller.screen.record

    @property
    def playable(self):
        """The values of everything that carries data-play."""
        piles = [str(seat.number) for seat in getattr(self.screen, "seats", ()) if seat.playable]
        slots = getattr(getattr(self.screen, "hand", None), "slots", ())
        return piles + [slot.code for slot in slots if slot.playable]

    def step(self):
        if self.playable:
            self.do("lay", self.playable[0])
        elif self.device.is_asleep:
            self.wait()
        else:
            self.do("continue")

    def play_to(self, state):
        for _ in range(2000):
            if self.page.state == state:
                return
            self.step()
        raise AssertionError(f"never reached {state}")

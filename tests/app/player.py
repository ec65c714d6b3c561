"""Plays the game without a browser: a device made of dictionaries, and a clock that waits."""

import asyncio
import json
from datetime import datetime, timedelta

from app.controller import Controller
from app.device import RobotError, StorageError
from app.features import FEATURES
from app.text.language import translator
from app.ui.actions import Intent, name_of
from engine import Card
from tests.games import DEVICE


def date_in_figures(moment, options):
    """It stands in for the browser's `Intl`."""
    length = 16 if "timeStyle" in options else 10 if "dateStyle" in options else 7
    return moment.isoformat(" ")[:length]


translator.format_date = date_in_figures


def read_text(text):
    return read_data(json.loads(text))


def read_data(data):
    """A save of today's format."""
    return Controller(FakeDevice(), FEATURES).games.decode(data)


def text_of(save):
    return json.dumps(save.to_data())


def merge(saves):
    """What a device holds once these copies have come to it, in this order."""
    games = Controller(FakeDevice(), FEATURES).games
    for save in saves:
        games.adopt(save)
    ways = (save.replace(fork=0) for save in games.all())
    return sorted(ways, key=lambda save: (save.id, save.record.moves))


def pick_face(people, name, avatar):
    people.change(people.find(name), "picked", avatar=avatar)


class ActionName(str):
    """It stands in a scene for a component's method, as the name does on the page."""


def with_names(scene):
    if name_of(scene):
        return ActionName(name_of(scene))
    if not isinstance(scene, tuple) or isinstance(scene, Card):
        return scene
    parts = tuple(map(with_names, scene))
    return scene._make(parts) if hasattr(scene, "_make") else parts


class Loop(asyncio.SelectorEventLoop):
    """An event loop that can run until every task is waiting."""

    calls = 0

    def __init__(self):
        super().__init__()
        self.players = []
        """They are kept, so that their tasks end with the loop and not as garbage."""

    def call_soon(self, *arguments, **options):
        self.calls += 1
        return super().call_soon(*arguments, **options)

    def run_step(self, step, settle=True):
        async def take_step():
            step()
            calls = None
            while settle and calls != self.calls:
                calls = self.calls + 1  # The sleep itself makes one call.
                await asyncio.sleep(0)

        self.run_until_complete(take_step())


def actions_in(scene):
    if isinstance(scene, ActionName):
        yield scene
    elif isinstance(scene, tuple):
        for part in scene:
            yield from actions_in(part)


class MemoryStore(dict):
    is_full = False

    def set(self, key, text):
        if self.is_full:
            raise StorageError
        self[key] = text

    def remove(self, key):
        self.pop(key, None)

    def texts(self):
        return dict(self)


class MemoryArchive:
    is_blocked = False

    def __init__(self):
        self.texts = {}

    def __len__(self):
        return len(self.texts)

    @property
    def _open(self):
        if self.is_blocked:
            raise StorageError
        return self.texts

    async def keys(self):
        return list(self._open)

    async def get(self, keys):
        return [self._open.get(key, "") for key in keys]

    async def add(self, texts):
        self._open.update(texts)

    async def remove(self, keys):
        for key in keys:
            self._open.pop(key, None)


class FakeReleases:
    is_offline_ready = False
    update = ""
    applied = looks = 0

    def look_for_update(self):
        self.looks += 1

    def apply(self, only_if_alone=False):
        self.applied += 1


class FakeNotifications:
    permission, answer, questions = "default", "granted", 0

    def __init__(self, other=None):
        self.shown, self.badge = [], 0
        self.on_show, self.locks = (other.on_show, other.locks) if other else ({}, set())
        """All tabs share the links of the notifications on show, by tag, and the locks."""

    async def ask(self):
        self.permission, self.questions = self.answer, self.questions + 1
        return self.answer

    def show(self, title, text, tag, link):
        self.shown.append((title, text))
        self.on_show[tag] = link

    def set_waiting(self, tags):
        self.badge = len(tags)
        for tag in self.on_show.keys() - tags:
            del self.on_show[tag]

    def in_one_tab(self, name, action):
        if name not in self.locks:
            self.locks.add(name)
            action()


class NoNetwork:
    relays, is_secure = (), True


class NoRobot:
    async def file_name(self):
        return ""

    async def card(self, link):
        raise RobotError


class FakeDevice:
    robot = NoRobot()
    network = NoNetwork()
    address = "https://example.org/game/"
    public_address = ""
    can_send = can_send_file = is_in_messenger = False
    can_copy = True
    is_hidden = is_installed = False
    is_online = True
    unsaved_game = ""
    seconds = requests_to_keep = settings_applied = 0
    clears_unvisited_sites = is_kept = would_keep = False

    def __init__(self, same_browser_as=None):
        other = same_browser_as
        self.store = other.store if other else MemoryStore()
        self.archive = other.archive if other else MemoryArchive()
        self.time = other.time if other else datetime.fromisoformat("2027-03-10T23:30:00-05:00")
        self.tab_store = MemoryStore()
        self.releases = FakeReleases()
        self.notifications = FakeNotifications(other and other.notifications)
        self.sharing, self.clipboard = self, ""
        self.sent = []
        self.downloads = {}
        self.sounds = []
        self.language = "en"
        self.pages = []
        self.waits = []
        self.errors = []
        self.warnings = []
        self.alarms = []
        self.setup_form = {"way": "classic", "players": "2", "length": "match", "dealer": "lot"}
        for seat in range(4):
            kind = "bot" if seat else "human"
            self.setup_form |= {f"kind{seat}": kind, f"name{seat}": "", f"level{seat}": "medium"}

    def draw(self, page):
        self.pages.append(page)

    def draw_cards(self, page, then):
        self.draw(page)
        asyncio.get_running_loop().call_soon(then)

    def now(self):
        self.time += timedelta(seconds=1)
        return self.time

    def seconds_to_midnight(self):
        return 86400 - (self.time - self.time.replace(hour=0, minute=0, second=0)).seconds

    def clock(self):
        return self.seconds

    async def fetch(self, file):
        return self.is_online

    async def keeps_storage(self, asks):
        self.requests_to_keep += asks and not self.is_kept
        self.is_kept |= asks and self.would_keep
        return self.is_kept

    def apply_stored_settings(self):
        self.settings_applied += 1

    def fill_setup_form(self, fields):
        self.setup_form |= fields

    def offer_bots(self, labels):
        self.offered_bots = labels

    def download(self, name, text):
        self.downloads[name] = text

    def play_sound(self, sound, after=0):
        self.sounds.append(sound)

    async def copy(self, text):
        self.clipboard = text if self.can_copy else ""
        return self.can_copy

    async def send(self, text):
        self.sent.append(text)
        return True

    async def send_file(self, name, text):
        self.sent.append((name, text))
        return True

    async def sleep(self, seconds):
        if seconds:
            self.waits.append(seconds)
            self.alarms = [*self.pending_alarms, asyncio.get_running_loop().create_future()]
            await self.alarms[-1]
        else:
            await asyncio.sleep(0)

    @property
    def pending_alarms(self):
        return [alarm for alarm in self.alarms if not alarm.done()]

    @property
    def is_asleep(self):
        return bool(self.pending_alarms)

    def log(self, error):
        self.errors.append(error)

    def warn(self, text):
        self.warnings.append(text)


class File:
    size = 1

    def __init__(self, text):
        self.text = text

    async def read(self):
        return self.text.encode()


def released_device(pinned=DEVICE):
    """A device that holds what a pinned release left in a browser."""
    device = FakeDevice()
    for store, name in ((device.store, "localStorage"), (device.tab_store, "sessionStorage")):
        store.update({key.removeprefix("poker-drunkard:"): v for key, v in pinned[name].items()})
    device.archive.texts.update(pinned["indexedDB"]["games"])
    return device


class Player:
    def __init__(self, loop, link, device):
        self.loop, self.device = loop, device
        loop.players.append(self)
        self.controller = Controller(device, FEATURES)
        self.games, self._named = self.controller.games, (None, None)
        self.do("arrive", link)

    def do(self, action, value="", settle=True, is_late=False, **details):
        """Something must handle the action, unless it `is_late`, and every action on offer next."""
        warnings = list(self.device.warnings)
        self.run(lambda: self.controller.handle(Intent(action, value, **details)), settle)
        assert is_late or self.device.warnings == warnings
        handled = {name for each in self.controller.components() for name in each.handlers}
        assert {*actions_in(self.page)} <= handled

    def press(self, action, value="", after=1, place=(0, 0), pointer="touch"):
        """Press so many seconds after the last press or change, and say whether it acted."""
        self.device.seconds += after
        details = {"pointer": pointer, "time": self.device.seconds, "place": place}
        is_admitted = self.controller.guard.admits(Intent(action, value, **details))
        if is_admitted and action:
            self.do(action, value, **details)
        return is_admitted

    def set_speed(self, speed):
        self.do("menu")
        self.do("speed", speed)
        self.do("close")

    def finish(self, link):
        self.do("arrive", link + "&speed=instant")
        self.play_to("match-over")
        return self.record

    def export(self):
        self.do("transfer")
        self.do("export")
        self.do("close")
        return self.device.downloads.popitem()[1]

    def store(self, *saves):
        """Store games, as another tab might."""
        self.run(lambda: [*map(self.games.put, saves)])

    def page_of(self, name=""):
        """A person's page in People."""
        self.do("close")
        self.do("people.open")
        self.do("people.open_person", self.controller.people.find(name).id)
        return self.page.panel

    @property
    def next_steps(self):
        """What each thing to do on the first screen says."""
        tiles = self.page.shortcuts.activities
        return {getattr(tile, "label", "Ladder"): tile.next_step for tile in tiles}

    def all_games(self):
        self.run(lambda: self.loop.create_task(self.games.latest_first()))
        return self.games.latest

    def new_tab(self, link=""):
        return Player(self.loop, link, FakeDevice(same_browser_as=self.device))

    def reloaded(self):
        device = FakeDevice(same_browser_as=self.device)
        device.tab_store, device.unsaved_game = self.device.tab_store, self.page.unsaved_game
        return Player(self.loop, self.page.fragment, device)

    def wait(self):
        """Let the game's current wait run out."""
        self.run(lambda: self.device.pending_alarms[-1].set_result(None))

    def wait_out_trick(self):
        """Let the fifth card land, and the trick be read."""
        for _ in range(2):
            self.wait()

    def run(self, step, settle=True):
        """Take a step on the event loop, and let all that follows from it happen."""
        self.loop.run_step(step, settle)
        if self.device.errors:
            raise self.device.errors.pop()

    @property
    def page(self):
        if self._named[0] is not (page := self.device.pages[-1]):
            self._named = page, with_names(page)
        return self._named[1]

    @property
    def screen(self):
        return self.page.screen

    @property
    def game(self):
        return self.controller.stack.screen.game

    @property
    def save(self):
        return self.game.save

    @property
    def record(self):
        return (
            self.controller.stack.screen.record
            if self.page.state == "replay"
            else self.game.link and self.game.link.record
        )

    @property
    def laid(self):
        """The cards in the middle of the table."""
        return self.screen.middle.tricks[-1].cards

    @property
    def remarks(self):
        return self.screen.middle.remarks

    @property
    def whose_turn(self):
        """Each line that says whose turn it is."""
        felt = self.screen
        parts = (*felt.seats, felt.heading, felt.hand, *self.open_hands)
        turns = [getattr(part, "turn", None) for part in parts]
        return [turn for turn in turns if turn]

    @property
    def notes(self):
        return [line.text for line in self.screen.notes]

    @property
    def buttons(self):
        """The actions of a table's tools, or of a result's buttons."""
        return [each.action for each in getattr(self.screen, "tools", None) or self.result_buttons]

    @property
    def result_buttons(self):
        """The suggestion comes first."""
        return list(getattr(self.screen, "buttons", ()))

    @property
    def playable(self):
        """The values of everything that carries data-play."""
        piles = [str(seat.number) for seat in getattr(self.screen, "seats", ()) if seat.playable]
        slots = getattr(getattr(self.screen, "hand", None), "slots", ())
        open_cards = [card.key for hand in self.open_hands for card in hand.cards if card.playable]
        return piles + [slot.code for slot in slots if slot.playable] + open_cards

    @property
    def open_hands(self):
        return getattr(getattr(self.screen, "hand", None), "hands", ())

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

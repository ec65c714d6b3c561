"""A browser tab with the game in it, driven through the page's public hooks."""

import time
from pathlib import Path

from app.ui.guard import REST
from tests.games import DEVICE
from tools.paths import PACKAGES

SIZES = [(360, 640), (740, 360), (1280, 800)]

# Each with its safe-area insets: top, right, bottom and left.
_NONE, _UPRIGHT, _SIDEWAYS = (0, 0, 0, 0), (47, 0, 34, 0), (0, 47, 21, 47)
FEW_SIZES = [((320, 454), _NONE), ((360, 640), _NONE), ((640, 300), _SIDEWAYS), (SIZES[2], _NONE)]
ALL_SIZES = [
    *((size, _NONE) for size in [(320, 454), (320, 568), (360, 560), (360, 640), (412, 600)]),
    *((size, _NONE) for size in [(430, 932), (500, 500), (600, 960), (768, 1024), (1024, 1366)]),
    *((size, _NONE) for size in [(568, 320), (640, 300), (740, 360), (900, 590), (800, 600)]),
    *((size, _NONE) for size in [(960, 600), (1024, 768), (1280, 800), (1366, 650), (1920, 1080)]),
    *((size, _UPRIGHT) for size in [(320, 568), (375, 629), (390, 844)]),
    *((size, _SIDEWAYS) for size in [(640, 300), (740, 360), (844, 390), (1180, 820)]),
]

_LAYOUT_FAULTS = Path(__file__).with_name("layout_faults.js").read_text()
_FRAMES = "async count => { while (count--) await new Promise(requestAnimationFrame) }"
# An observer reports in the next real frame, even if a test has paused the page's clock.
_LAID_OUT = """async () => {
    for (const _ of [1, 2]) await new Promise(done => {
        const observer = new ResizeObserver(() => done(observer.disconnect()));
        observer.observe(document.body);
    });
}"""
_ANIMATIONS_END = """() => Promise.allSettled(document.getAnimations()
    .filter(each => each.effect.getComputedTiming().endTime < Infinity)
    .map(each => each.finished)).then(() => {})"""
_BLANK = '<link rel="icon" href="data:,">'
_READY = "body:not([data-state=loading])"
_NEXT_STEP = "[data-play], #screen [data-continue]"
_STEP_TOWARDS = """([state, selector]) => {
    const next = document.querySelector(selector);
    return next && (document.body.dataset.state === state || next.click());
}"""
_FILL_STORAGE = """device => new Promise(done => {
    Object.assign(localStorage, device.localStorage);
    Object.assign(sessionStorage, device.sessionStorage);
    const request = indexedDB.open(device.indexedDB.name, device.indexedDB.version);
    request.onupgradeneeded = () => {
        const games = request.result.createObjectStore("games");
        for (const [id, text] of Object.entries(device.indexedDB.games)) games.add(text, id);
    };
    request.onsuccess = () => done(request.result.close());
})"""


class Tab:
    sizes = FEW_SIZES
    """Those at which layouts are checked. The sweeps have all of them."""

    def __init__(self, page, url):
        self.page, self.url = page, url
        self.errors = []
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._note_error)

    def _note_error(self, line):
        """The browser itself logs each try to reach a relay that a test has stopped."""
        is_expected = line.text.startswith("WebSocket connection to 'ws://127.0.0.1:")
        if line.type == "error" and not is_expected:
            self.errors.append(line.text)

    def open(self, link="", wait=True):
        self.page.goto(self.url + link, wait_until="domcontentloaded")
        return self.ready() if wait else self

    def open_released_device(self, device=DEVICE):
        """Fill this browser with what a pinned release left in one, and open the game."""
        self.page.route(
            "**/blank", lambda route: route.fulfill(body=_BLANK, content_type="text/html")
        )
        self.open("blank", wait=False).page.evaluate(_FILL_STORAGE, device)
        return self.open()

    def ready(self):
        """A link that goes on from an earlier game asks a question, which would cover the table."""
        self.page.wait_for_selector(_READY, state="attached", timeout=60_000)
        assert not self.page.locator("#panel[open] [data-do=yes]").count(), "a question is open"
        return self

    def reload(self):
        self.page.reload()
        return self.ready()

    def follow(self, link):
        """Open another link in this tab, without loading the page again."""
        self.page.evaluate(
            """link => new Promise(done => {
                addEventListener("hashchange", () => setTimeout(done), {once: true});
                location.hash = link;
            })""",
            link,
        )
        return self.ready()

    @property
    def state(self):
        return self.page.get_attribute("body", "data-state")

    def wait_for(self, state):
        self.page.wait_for_selector(f"body[data-state={state}]", state="attached")

    def attributes(self, selector, name):
        script = "(nodes, name) => nodes.map(node => node.getAttribute(name))"
        return self.page.eval_on_selector_all(selector, script, name)

    @property
    def table(self):
        return self.attributes(".trick [data-card]", "data-card")

    @property
    def cards_left(self):
        return sum(map(int, self.attributes(".seat .pile", "data-count")))

    @property
    def scores(self):
        return tuple(map(int, self.page.locator("[data-score]").all_text_contents()))

    @property
    def alert(self):
        return self.page.get_by_role("alert").filter(visible=True)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True).filter(visible=True).last

    def set_up(self):
        self.page.press("[data-new-game]", "Enter")
        return self

    def from_menu(self, action):
        for each in ("menu", action):
            self.page.locator(f"[data-do='{each}']:visible").last.press("Enter")
        return self

    def await_offline_ready(self):
        """Only the menu says it."""
        self.page.press("[data-do=menu]:visible", "Enter")
        self.page.wait_for_selector("[data-offline-ready]", timeout=60_000)
        self.page.keyboard.press("Escape")
        return self

    def step(self):
        """Press Enter wherever the game has put the focus. It puts none on a card until a key."""
        self._await_next_step()
        if not self.page.locator(f":is({_NEXT_STEP}):focus").count():
            self.page.keyboard.press("Enter")
        if self.state != "match-over":
            self.page.keyboard.press("Enter")

    def _await_next_step(self):
        """A handover's button answers only once the keys have rested."""
        self.page.wait_for_selector(_NEXT_STEP)
        if self.state == "handover":
            time.sleep(REST)

    def play_to(self, state):
        """The page presses its own buttons, which is quicker, and which the guard lets pass."""
        self.page.wait_for_function(
            _STEP_TOWARDS, arg=[state, _NEXT_STEP], polling=1, timeout=120_000
        )
        return self

    def play_by_keys_to(self, state):
        for _ in range(1000):
            self._await_next_step()
            if self.state == state:
                return self
            self.page.keyboard.press("Enter")
        raise AssertionError(f"never reached {state}")

    def next_frames(self, count=2):
        """Let the page draw so many frames, and do all that it had in hand before them."""
        self.page.evaluate(_FRAMES, count)

    def resize(self, size):
        """The page has been drawn at its new size by the time that this returns."""
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.page.evaluate(_LAID_OUT)

    def overflow(self):
        script = "r => [r.scrollWidth - r.clientWidth, r.scrollHeight - r.clientHeight]"
        return self.page.eval_on_selector("html", script)

    def layout_faults(self):
        """What is cut, covered, broken or too small at each size."""
        usual = tuple(self.page.viewport_size.values())
        self.page.evaluate(_ANIMATIONS_END)
        session, found = self.page.context.new_cdp_session(self.page), {}
        for size, insets in self.sizes:
            sides = dict(zip(("top", "right", "bottom", "left"), insets, strict=True))
            session.send("Emulation.setSafeAreaInsetsOverride", {"insets": sides})
            self.resize(size)
            if faults := self.page.evaluate(_LAYOUT_FAULTS, insets):
                found[size, any(insets)] = faults
        session.send("Emulation.setSafeAreaInsetsOverride", {"insets": {}})
        self.resize(usual)
        return found

    def violations(self):
        if not self.page.evaluate("() => 'axe' in window"):
            self.page.evaluate((PACKAGES / "axe-core/axe.min.js").read_text())
        self.page.evaluate(_ANIMATIONS_END)  # Text that is fading has no steady contrast.
        found = self.page.evaluate("() => axe.run({resultTypes: ['violations'], preload: false})")
        return [(v["id"], [node["html"] for node in v["nodes"]]) for v in found["violations"]]


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap(tab, spot, *gaps, after=0):
    """Rest the finger for `after` seconds, tap, and tap again after each gap.

    The taps carry their times, so no slow machine parts them.
    """
    session, moment = tab.page.context.new_cdp_session(tab.page), time.time()
    finger = [{"x": spot[0], "y": spot[1]}]
    for gap in (after, *gaps):
        moment += gap
        time.sleep(max(0, moment - time.time()))
        for kind, points in (("touchStart", finger), ("touchEnd", [])):
            touch = {"type": kind, "touchPoints": points, "timestamp": moment}
            session.send("Input.dispatchTouchEvent", touch)
    tab.next_frames()


def land(page):
    """Move a paused clock on until the fifth card has landed, however late its wait began."""
    for _ in range(100):
        if not page.locator(".headline").count():
            page.clock.run_for(20)

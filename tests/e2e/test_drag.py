"""A card that follows a finger or the mouse."""

import time

import pytest
from playwright.sync_api import expect

from tests.e2e.tab import SIZES, centre
from tests.e2e.test_table import CHOICE, HIDDEN, TWO_PEOPLE
from tests.sweeps import few_of

WAYS = pytest.mark.parametrize("link", [TWO_PEOPLE, CHOICE], ids=["classic", "choice"])
# Every listener that Python adds passes through this, and is counted when it is called.
_COUNT_PYTHON = """window.pythonCalls = [];
const listen = EventTarget.prototype.addEventListener;
EventTarget.prototype.addEventListener = function (kind, listener, options) {
    const isPython = listener?.[Symbol.toStringTag] === "PyProxy";
    const counted = event => { pythonCalls.push(kind); listener(event); };
    listen.call(this ?? window, kind, isPython ? counted : listener, options);
}"""


class Finger:
    """Its touches carry their times, so its speed is the same on any machine."""

    def __init__(self, tab, spot):
        self.tab, self.spot, self.time = tab, spot, time.time() + 1
        self.session = tab.page.context.new_cdp_session(tab.page)
        self.send("touchStart", spot)

    def send(self, kind, *spots):
        points = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(spots)]
        touch = {"type": kind, "touchPoints": points, "timestamp": self.time}
        self.session.send("Input.dispatchTouchEvent", touch)
        self.tab.next_frames()

    def move(self, target, share=1, seconds=0.6):
        for step in range(1, 5):
            self.time += seconds / 4
            ends = zip(self.spot, target, strict=True)
            spot = [start + (end - start) * share * step / 4 for start, end in ends]
            self.send("touchMove", spot)
        self.spot = spot
        return self

    def lift(self, after=0.3):
        self.time += after
        self.send("touchEnd")


@pytest.fixture
def phone(new_tab):
    return new_tab(has_touch=True)


def settled(tab, link):
    """Open a game, and give the spots of a card that may be laid and of the trick."""
    page = tab.open(link).page
    page.wait_for_selector(".felt-screen:not([data-dealing])")
    return centre(page.locator("[data-play]").last), centre(page.locator(".trick"))


@WAYS
@pytest.mark.parametrize("size", few_of([(size,) for size in SIZES]), ids=str)
def test_a_card_follows_the_finger_with_no_python_and_is_laid_in_the_trick(phone, link, size):
    phone.page.add_init_script(_COUNT_PYTHON)
    phone.resize(size)
    card, trick = settled(phone, link)
    code, finger = phone.attributes("[data-play]", "data-card")[-1], Finger(phone, card)
    assert "pointerdown" in phone.page.evaluate("() => pythonCalls.splice(0)")
    finger.move(trick)
    held = phone.page.locator(".dragged[data-near]")
    assert centre(held) == pytest.approx(trick, abs=held.bounding_box()["height"] / 2)
    assert phone.page.evaluate("() => [pythonCalls, scrollX, scrollY]") == [[], 0, 0]
    finger.lift()
    assert (len(phone.table), phone.page.locator(".dragged").count()) == (1, 0)
    assert code in (None, phone.table[0])


@pytest.mark.parametrize("link", few_of([CHOICE, TWO_PEOPLE]))
def test_a_short_flick_lays_a_card_and_as_short_a_drag_puts_it_back(phone, link):
    card, trick = settled(phone, link)
    Finger(phone, card).move(trick, share=0.3).lift()
    expect(phone.page.locator(".dragged, [data-lifted], [data-selected]")).to_have_count(0)
    assert phone.table == []
    Finger(phone, card).move(trick, share=0.3, seconds=0.05).lift(after=0.005)
    assert len(phone.table) == 1


def test_a_card_goes_back_if_it_is_brought_back_or_a_second_finger_lands(phone):
    card, trick = settled(phone, CHOICE)
    Finger(phone, card).move(trick).move(card).lift()
    finger = Finger(phone, card).move(trick)
    finger.send("touchStart", trick, card)
    finger.lift()
    Finger(phone, card).move(trick).send("touchCancel")
    expect(phone.page.locator(".dragged, [data-lifted]")).to_have_count(0)
    assert phone.table == []


def test_a_drag_lays_no_other_persons_card(phone):
    card, trick = settled(phone, TWO_PEOPLE)
    Finger(phone, centre(phone.page.locator("#pile-1"))).move(trick).lift()
    assert phone.table == []
    finger = Finger(phone, card).move(trick)
    phone.page.press("[data-play]", "Enter")  # The turn passes while the card is held.
    finger.lift()
    assert len(phone.table) == 1


def test_a_dragged_card_leaves_nothing_of_its_hand_on_a_handover(phone):
    phone.open(HIDDEN).step()
    card, trick = (centre(phone.page.locator(each).last) for each in ("[data-play]", ".trick"))
    Finger(phone, card).move(trick).lift()
    phone.wait_for("handover")
    assert phone.page.locator(":is(#screen, .dragged) .face").count() == len(phone.table) == 1


@WAYS
def test_the_mouse_drags_too(tab, link):
    card, trick = settled(tab, link)
    for target, laid in (((card[0] - 40, card[1] + 20), 0), (trick, 1)):
        tab.page.mouse.move(*card)
        tab.page.mouse.down()
        tab.page.mouse.move(*target, steps=4)
        expect(tab.page.locator(".dragged:not([data-returning])")).to_have_count(1)
        tab.page.mouse.up()
        expect(tab.page.locator(".dragged")).to_have_count(0)
        assert len(tab.table) == laid

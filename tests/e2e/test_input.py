"""A real thumb, a real keyboard, and the browser's Back."""

import time

import pytest
from playwright.sync_api import expect

from tests.e2e.tab import SIZES, centre, tap
from tests.e2e.test_table import CHOICE, HIDDEN, TWO_PEOPLE
from tests.games import played
from tests.sweeps import few_of

FOUR_HIDDEN = "#way=choice&seats=human-human-human-human&seed=abc"


@pytest.fixture
def phone(new_tab):
    return new_tab(has_touch=True)


@pytest.mark.shares_page
def test_a_double_click_lays_one_card(tab):
    tab.open(CHOICE)
    x, y = centre(tab.page.locator("[data-play]").nth(9))
    session, moment = tab.page.context.new_cdp_session(tab.page), time.time()
    for count in (1, 2):
        for kind in ("mousePressed", "mouseReleased"):
            press = {"x": x, "y": y, "button": "left", "clickCount": count}
            session.send(
                "Input.dispatchMouseEvent",
                {"type": kind, "timestamp": moment + count / 20, **press},
            )
    assert len(tab.table) == 1


def test_the_handovers_button_lies_over_no_card(tab):
    boxes = "nodes => nodes.map(node => node.getBoundingClientRect().toJSON())"
    tab.open("#lang=ru")
    for link in (HIDDEN, FOUR_HIDDEN):
        tab.follow(link)
        for size in SIZES:
            tab.resize(size)
            [button] = tab.page.eval_on_selector_all("#screen [data-continue]", boxes)
            tab.step()
            cards = tab.page.eval_on_selector_all("[data-play]", boxes)
            assert button["bottom"] <= min(card["top"] for card in cards) + 1
            tab.page.click("[data-do=hide_hand]")
            assert (tab.state, tab.page.locator("[data-card]").count()) == ("handover", 0)


@pytest.mark.parametrize("size", few_of([(size,) for size in SIZES[:2]]), ids=str)
def test_a_double_tap_on_play_only_starts_the_game(phone, size):
    page = phone.open().page
    phone.resize(size)
    for share in (0.05, 0.5, 0.95):
        play = phone.set_up().page.locator("#play").bounding_box()
        tap(phone, (play["x"] + play["width"] * share, play["y"] + 20), 0.3, after=0.6)
        assert (phone.state, page.locator("#screen [aria-pressed=true]").count()) == ("playing", 0)
        assert page.get_attribute("#pile-0", "data-count") == "26"
        page.go_back()
        phone.wait_for("setup")


def test_steady_tapping_stops_at_the_result(phone):
    phone.resize(SIZES[1])
    phone.open(played("#seats=human-easy&deals=1&dealer=0&seed=abc", 47).to_link() + "&speed=fast")
    tap(phone, centre(phone.page.locator("#pile-0")), *[0.6] * 9)
    assert phone.state == "match-over"
    tap(phone, centre(phone.page.locator("#screen [data-continue]")), after=1)
    assert phone.state == "playing"


def test_a_double_tap_opens_one_screen_and_changes_no_set_up(phone):
    page, fields = phone.open(TWO_PEOPLE).page, "form => [...new FormData(form)]"
    form = page.eval_on_selector("#setup-form", fields)
    for name in ("Home", "Another game", "Back"):
        tap(phone, centre(phone.button(name)), 0.3, after=0.6)
        assert (phone.state, page.locator("dialog[open], input:focus").count()) == ("setup", 0)
    assert page.eval_on_selector("#setup-form", fields) == form
    for name in ("Menu", "Your games", "Delete"):
        tap(phone, centre(phone.button(name)), 0.3, after=0.6)
    expect(phone.alert).to_contain_text("The game has been deleted.")
    assert (page.locator("#panel .games li").count(), phone.layout_faults()) == (0, {})
    tap(phone, centre(phone.button("Bring back")), 0.3, after=0.6)
    expect(page.locator("#panel[open] .games li")).to_have_count(1)


_MARKS_AFTER_EACH = """(card, kinds) => kinds.map(kind => {
    card.dispatchEvent(new PointerEvent(kind, {pointerType: "touch", bubbles: true}));
    return document.querySelectorAll("[data-pressed]").length;
})"""


@pytest.mark.parametrize(
    "ending", few_of(["pointerup", "pointercancel", "contextmenu", "click"], 2)
)
def test_a_press_leaves_no_mark_however_it_ends(phone, ending):
    """A press that acts or is cancelled loses its mark at once, and any other after a while."""
    page = phone.open(TWO_PEOPLE).page
    marks = page.eval_on_selector("[data-play]", _MARKS_AFTER_EACH, ["pointerdown", ending])
    assert marks == [1, 0 if ending in ("pointercancel", "click") else 1]
    expect(page.locator("[data-pressed]")).to_have_count(0)


@pytest.mark.parametrize(("slip", "cards"), [(0, 1), (8, 1), (40, 0)])
def test_a_tap_lays_one_card_as_it_lifts_unless_the_finger_slid_away(phone, slip, cards):
    page = phone.open(TWO_PEOPLE).page
    page.evaluate("() => addEventListener('click', () => { window.clicked = true; }, true)")
    session, (x, y) = page.context.new_cdp_session(page), centre(page.locator("[data-play]"))
    touches = [{"x": x, "y": y}], [{"x": x + slip, "y": y}], []
    for kind, points in zip(("touchStart", "touchMove", "touchEnd"), touches, strict=True):
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    phone.next_frames()
    assert (len(phone.table), page.evaluate("() => window.clicked")) == (cards, None)


def test_a_held_key_lays_one_card(tab):
    tab.open(TWO_PEOPLE)
    for _ in range(4):
        tab.page.keyboard.down("Enter")
    assert len(tab.table) == 1


@pytest.mark.parametrize(("cards", "state"), [(4, "handover"), (49, "match-over")])
def test_enter_on_no_control_only_ends_a_pause(tab, cards, state):
    tab.open(played(HIDDEN + "&deals=1", cards).to_link())
    tab.page.clock.install()
    tab.page.clock.pause_at("2030-01-01")
    tab.step()
    tab.step()
    assert tab.page.evaluate("() => document.activeElement.tagName") == "BODY"
    tab.page.keyboard.press("Enter")
    tab.wait_for(state)  # The clock stands still, so only the key can have ended the pause.


@pytest.mark.parametrize("key", few_of(["Enter", "Space", "ArrowRight"]))
def test_the_first_key_shows_the_focus_and_a_reload_keeps_it(tab, key):
    hand = tab.open(CHOICE).attributes("[data-play]", "data-card")
    tab.page.keyboard.press(key)
    assert (tab.table, tab.attributes(":focus-visible", "data-card")) == ([], hand[:1])
    assert tab.reload().attributes(":focus-visible", "data-card") == hand[:1]
    for arrow in ("ArrowDown", "ArrowRight"):
        tab.page.keyboard.press(arrow)
    expect(tab.page.locator(".remarks")).to_contain_text("opens the trick")
    tab.page.keyboard.press("Enter")
    assert tab.table[0] == hand[hand.index("9C") + 1]  # The nines lie under the twos.


def test_enter_goes_from_name_to_name_to_play_and_then_to_the_first_card(tab):
    page = tab.open().set_up().page
    page.check("[value=choice]")
    tab.button("Person").click()
    page.focus("[name=name0]")
    for stop in ("[name=name1]", "#play", "[data-play]:focus-visible"):
        assert tab.state == "setup"
        page.keyboard.press("Enter")
        expect(page.locator(stop)).to_be_focused()
    assert tab.table == []


@pytest.mark.parametrize("start", few_of(["link", "form", "reload"]))
def test_back_closes_a_dialog_then_leaves_the_table_then_the_site(tab, start):
    page = tab.open(TWO_PEOPLE if start == "link" else "").page
    if start != "link":
        tab.set_up().page.click("[data-continue]")
    if start == "reload":
        tab.reload()
    for dialog in ("Menu", "Rules"):
        tab.button("Menu").click()
        if dialog == "Rules":
            tab.button("Rules").click()
            page.go_back()
            expect(page.locator("#panel[open] h2")).to_have_text("Menu")
        page.go_back()
        expect(page.locator("dialog[open]")).to_have_count(0)
        assert tab.state == "playing"
    page.go_back()
    tab.wait_for("setup")
    expect(page.locator(".own-games li")).to_have_count(1)
    page.go_back()
    page.wait_for_url("about:blank")


def test_back_passes_over_what_was_closed_by_a_button(tab):
    tab.open(TWO_PEOPLE).follow(CHOICE)
    tab.button("Home").click()
    tab.page.evaluate("() => history.back()")
    tab.page.wait_for_url("about:blank")


@pytest.mark.shares_page
def test_a_pull_down_cannot_reload_the_page(tab):
    expect(tab.open().page.locator("html")).to_have_css("overscroll-behavior-y", "none")


def test_two_taps_where_undo_was_take_no_card_back_and_show_no_other_hand(phone):
    record = played(HIDDEN, 1)
    own_hand = set(map(str, record.replay().deal.legal_cards()))
    phone.open(record.to_link() + "&lang=ru")
    assert phone.page.locator(".tool").count() == 0
    x, y = centre(phone.page.locator("#screen [data-continue]"))
    for gap in (0.1, 0.5, 0.9):
        tap(phone, (x + 70, y), after=1)
        tap(phone, (x + 60, y), after=gap)
        assert (len(phone.table), set(phone.attributes(".slot[data-card]", "data-card"))) == (
            1,
            own_hand,
        )
        phone.page.keyboard.press("Escape")
        phone.page.press("[data-do=hide_hand]", "Enter")


@pytest.mark.parametrize("key", ["Enter", " "])
@pytest.mark.shares_page
def test_a_key_pressed_twice_on_a_card_shows_no_other_hand(tab, key):
    tab.open(HIDDEN).step()
    tab.page.locator("[data-play]").first.focus()
    session, moment = tab.page.context.new_cdp_session(tab.page), time.time()
    text = {"Enter": "\r", " ": " "}[key]
    for gap in (0, 0.09):
        for kind in ("keyDown", "keyUp"):
            event = {"type": kind, "key": key, "windowsVirtualKeyCode": ord(text), "text": text}
            session.send("Input.dispatchKeyEvent", event | {"timestamp": moment + gap})
        tab.next_frames()
    assert (tab.state, len(tab.table)) == ("handover", 1)
    tab.step()
    assert tab.state == "playing"


def test_a_long_name_is_cut_in_its_field_between_two_flags(tab):
    tab.open().set_up().page.focus("[name=name0]")
    tab.page.keyboard.insert_text("А" * 17 + "🇷🇺🇬🇧")
    assert tab.reload().page.input_value("[name=name0]") == "А" * 17 + "🇷🇺"

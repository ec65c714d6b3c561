"""The faults that players report at the tables of other games, and how each screen looks."""

import re
from math import dist

import pytest
from playwright.sync_api import expect

from app.text.cards import card_name
from app.text.players import CHARACTERS
from engine import Record
from tests.e2e.tab import SIZES, centre, land, tap
from tests.games import played
from tests.sweeps import few_of

TWO_PEOPLE = "#seats=human-human&dealer=1&seed=abc"
CHOICE = "#way=choice&seats=human-human&dealer=1&seed=abc"
HIDDEN = "#way=choice&seats=human-human-human&dealer=2&seed=abc"


def test_a_trick_stays_then_goes_without_a_tap_and_can_be_reopened(tab):
    tab.open(played(TWO_PEOPLE, 4).to_link())
    tab.page.clock.install()
    tab.page.clock.pause_at("2030-01-01")
    tab.step()
    trick = tab.table
    assert (len(trick), tab.page.locator("[data-play]").count()) == (5, 0)
    expect(tab.page.locator(".headline")).to_be_hidden()
    land(tab.page)
    expect(tab.page.locator(".headline")).to_be_visible()
    assert tab.table == trick
    tab.page.clock.resume()
    tab.page.wait_for_selector("[data-play]")
    assert tab.table == []
    tab.page.click("[data-do=tricks]")
    assert tab.attributes("dialog [data-card]", "data-card") == trick


def test_the_bots_faces_are_fetched_before_they_sit_down(tab, site):
    tab.open(TWO_PEOPLE)
    faces = [site.art[bot.avatar] for bot in CHARACTERS.values()]
    tab.page.wait_for_function(
        """faces => faces.every(face => performance.getEntriesByType("resource")
            .some(({name}) => name.endsWith(face)))""",
        arg=faces,
    )
    fetched = []
    tab.page.on("request", lambda request: fetched.append(request.url))
    tab.follow("#seats=easy-medium-hard-hard&seed=abc")
    expect(tab.page.locator(".who > .avatar")).to_have_count(4)
    tab.next_frames()
    assert [url for url in fetched if url.endswith(tuple(faces))] == []


@pytest.mark.shares_page
def test_a_link_that_arrives_behind_the_rules_waits_for_them(tab):
    tab.open().page.click("#home [data-rules]")
    tab.follow("#seats=easy-easy&deals=1&seed=abc&speed=instant")
    tab.next_frames()
    assert (tab.state, tab.cards_left) == ("playing", 52)
    tab.button("Close").click()
    tab.wait_for("match-over")


@pytest.mark.sweep
def test_two_hundred_rapid_taps_leave_a_legal_game(new_tab):
    link = "#seats=human-easy&deals=1&dealer=1&seed=abc"
    tab = new_tab(has_touch=True).open(link + "&speed=fast")
    spot = centre(tab.page.locator("[data-play]"))
    for _ in range(200):
        tab.page.touchscreen.tap(*spot)
    assert tab.state == "match-over" or tab.cards_left < 52
    assert tab.play_to("match-over").scores == played(link).replay().scores


def test_a_slow_phone_shows_the_press_and_still_lays_the_card(new_tab):
    tab = new_tab(has_touch=True).open("#seats=human-human")
    tab.page.context.new_cdp_session(tab.page).send("Emulation.setCPUThrottlingRate", {"rate": 20})
    tab.page.evaluate(
        """() => new MutationObserver(() => { window.pressed = true; })
            .observe(document.body, {subtree: true, attributeFilter: ["data-pressed"]})"""
    )
    for laid in (1, 2, 3):
        tap(tab, centre(tab.page.locator("[data-play]")), after=0.3)
        expect(tab.page.locator(".trick [data-card]")).to_have_count(laid)
    assert tab.page.evaluate("() => window.pressed")


@pytest.mark.shares_page
def test_the_turn_wears_the_players_colour_and_the_fifth_place_the_takers(tab):
    first, second = "rgb(248, 213, 116)", "rgb(166, 216, 247)"
    tab.open()
    for laid, player, taker in ((1, second, first), (6, first, second)):
        tab.follow(played(f"{TWO_PEOPLE}{laid}", laid).to_link())
        expect(tab.page.locator("[data-whose-turn]")).to_have_css("color", player)
        expect(tab.page.locator(".trick > i").last).to_have_css("border-top-color", taker)


@pytest.mark.shares_page
def test_one_line_says_whose_turn_it_is_and_it_is_nearest_to_their_pile(tab):
    tab.open().page.emulate_media(reduced_motion="reduce")
    for laid in range(4):
        tab.follow(played(f"seats=human-human-human-human&dealer=3&seed=a{laid}", laid).to_link())
        line = tab.page.locator("[data-whose-turn]")
        expect(line).to_have_text(f"Player {laid + 1} to play")
        for size in SIZES:
            tab.resize(size)
            gaps = [dist(centre(line), centre(each)) for each in tab.page.locator(".plate").all()]
            assert gaps.index(min(gaps)) == laid, size


@pytest.mark.shares_page
def test_two_people_have_equal_and_large_piles(tab):
    tab.open(TWO_PEOPLE)
    for size in SIZES:
        tab.resize(size)
        piles = tab.page.locator(".seat .pile").all()
        first, second = (pile.bounding_box()["width"] for pile in piles)
        assert first == pytest.approx(second, abs=0.5)
        assert first > 85, size


def test_touch_selects_first_and_no_card_moves(new_tab):
    tab = new_tab(has_touch=True).open("#way=choice&dealer=1&seed=abc&speed=instant")
    first, last = tab.attributes("[data-play]", "data-card")[::25]
    neighbour = tab.page.locator(f".slot[data-card='{last}']")
    place = neighbour.bounding_box()
    tab.page.tap(f"[data-card='{first}']")
    assert tab.table == []
    expect(tab.page.locator(".remarks")).to_contain_text("Tap it again")
    tab.page.tap(f"[data-card='{first}']")
    expect(tab.page.locator(".trick [data-card]")).to_have_count(2)
    assert (tab.table[0], neighbour.bounding_box()) == (first, place)


def test_no_hidden_card_is_in_the_page(tab):
    def traces():
        html = tab.page.inner_html("#screen")
        return set(re.findall(r"(?:data-card=\"|data-art=\"|id=\"slot-)([0-9A-Z]+)\"", html))

    assert tab.open().page.locator("[data-card]").count() == 0
    tab.follow(HIDDEN)
    assert (tab.state, traces()) == ("handover", set())
    assert tab.page.locator("[data-hand]").count() == 0
    tab.step()
    hand = list(map(str, Record.from_link(HIDDEN).replay().deal.legal_cards()))
    assert (traces(), tab.attributes("[data-hand] [data-card]", "data-card")) == (set(hand), hand)
    tab.step()
    assert (tab.state, traces()) == ("handover", set(tab.table))
    assert tab.page.locator("#screen .face").count() == 1
    assert not re.search(r"\byour?\b", tab.page.inner_text("main"), re.IGNORECASE)
    tab.step()
    assert (tab.reload().state, traces()) == ("handover", set(tab.table))


@pytest.mark.shares_page
def test_each_card_and_trick_is_announced(tab):
    link = "#seats=human-easy&deals=1&dealer=1&seed=abc"
    tab.open(link + "&speed=instant").page.evaluate(
        """() => new MutationObserver(changes => {
            const added = changes.flatMap(change => [...change.addedNodes]);
            window.heard = (window.heard ?? []).concat(added.map(node => node.textContent));
        }).observe(document.querySelector("[role=log]"), {childList: true})"""
    )
    heard = " / ".join(tab.play_to("match-over").page.evaluate("() => heard"))
    assert all(heard.count(f": {card_name(card)}") == 1 for card in played(link).moves)
    assert heard.count(". Bunny takes ") == heard.count(". You take ") == 5


def test_rotating_on_the_last_trick_keeps_the_result(tab):
    link = TWO_PEOPLE + "&deals=1"
    tab.open(played(link, 49).to_link()).step()
    tab.resize(SIZES[1])
    tab.wait_for("match-over")
    assert tab.scores == played(link).replay().scores
    assert (tab.reload().state, tab.scores) == ("match-over", played(link).replay().scores)


@pytest.mark.parametrize(("language", "size"), few_of([("ru", SIZES[0]), ("en", SIZES[2])]))
def test_no_screen_has_an_axe_violation(new_tab, language, size):
    tab = new_tab(locale=language, reduced_motion="reduce").open()
    tab.resize(size)
    tab.set_up().page.click("#setup summary")
    assert tab.violations() == []
    tab.page.click("#setup [data-rules]")
    assert tab.violations() == []
    tab.page.keyboard.press("Escape")
    for link, count in ((TWO_PEOPLE, 9), (CHOICE, 9), (HIDDEN, 50), (HIDDEN, 7)):
        assert tab.follow(played(link, count).to_link()).violations() == [], link
    tab.resize(SIZES[0])
    for action in ("tricks", "menu", "share"):
        tab.page.click(f"#screen [data-do={action}]")
        assert tab.violations() == [], action
        tab.page.keyboard.press("Escape")
    tab.resize(size)
    tab.follow(played(TWO_PEOPLE + "&deals=1", 49).to_link()).play_to("match-over")
    assert tab.violations() == []
    assert tab.follow(played(CHOICE).to_link()).violations() == []
    tab.follow("#seats=nobody").page.click("[data-do=games]")
    assert tab.violations() == []

"""Every screen at a sweep of sizes, with and without notches, in the language of longer words."""

import pytest
from playwright.sync_api import expect

from tests.games import FULL_DEVICE, played
from tests.sweeps import few_of

NAMES = "&n0=Александр&n1=Александра&n2=Алёнушка&n3=Константин Шишкин"
FOUR_PEOPLE = "human-human-human-human" + NAMES


@pytest.fixture
def tab(new_tab):
    return new_tab(locale="ru", reduced_motion="reduce")


@pytest.mark.parametrize("way", ["classic", "choice"])
def test_the_table(tab, way):
    tab.open()
    for seats, dealer, cards in [
        ("human-medium", 1, 0),
        ("human-human" + NAMES, 0, 29),
        ("human-medium-medium-hard", 3, 24),
        ("human-human-human&n0=Дедушка Миша&n1=Бабушка Маша&n2=Жмышенко Юша", 2, 48),
        (FOUR_PEOPLE, 2, 49),
    ]:
        link = f"way={way}&dealer={dealer}&house=ace-royal&seed=abc&seats={seats}"
        assert tab.follow(played(link, cards).to_link()).layout_faults() == {}, link
    if tab.state == "handover":
        tab.step()
        assert tab.layout_faults() == {}


@pytest.mark.parametrize("link", few_of(["way=choice&seats=human-hard", f"seats={FOUR_PEOPLE}"]))
def test_a_replay(tab, link):
    assert tab.open(played(link + "&seed=abc").to_link(at="35")).layout_faults() == {}


def test_a_friends_ending_over_ones_own_game_and_a_match_with_help(tab):
    own = played("way=choice&seats=human-human&dealer=1&seed=abc", 4).to_link()
    assert tab.open(own + "&help=1").layout_faults() == {}
    expect(tab.page.locator(".standing")).to_have_text("С помощью")
    assert tab.follow(played(own).to_link()).layout_faults() == {}
    for label in ("Взять ходы", "Оставить свою"):
        tab.button(label).press("Enter")
    tab.page.go_back()
    expect(tab.page.locator(".own-games li")).to_have_count(1)


def test_the_set_up(tab):
    page = tab.open().set_up().page
    assert page.eval_on_selector(".choices", "e => e.scrollHeight - e.clientHeight") == 0
    for choice in ("[name=players][value='4']", "[value=choice]", "[data-seats=human]", "summary"):
        page.locator(f"#setup {choice}").click()
    assert tab.layout_faults() == {}
    for size in ((320, 454), (640, 300)):
        tab.resize(size)
        expect(page.locator(".where")).to_be_in_viewport(ratio=0.99)


def test_a_regulars_first_screen_and_its_panels(tab):
    page = tab.open_released_device(FULL_DEVICE).page
    expect(page.locator("#repeated-game")).to_contain_text("Пятница")
    expect(page.locator(".own-games [data-table=turn]")).to_be_in_viewport(ratio=1)
    assert (tab.layout_faults(), tab.violations()) == ({}, [])
    for action in ("people.open", "people.open_person", "people.open_pair"):
        page.locator(f"[data-do='{action}']:visible").first.press("Enter")
        expect(page.locator("#panel progress")).to_have_count(0)
        assert (tab.layout_faults(), tab.violations()) == ({}, []), action


def test_the_menu_needs_no_scrolling_even_with_a_games_own_rows(new_tab):
    tab = new_tab(locale="ru", offline=True)
    tab.open(played("way=choice&seats=human-human&seed=abc", 3).to_link() + "&hands=hidden")
    tab.await_offline_ready().page.click("#screen .bar [data-do=menu]")
    expect(tab.page.locator(".menu-rows > *")).to_have_count(6)
    assert (
        tab.page.eval_on_selector("#panel > .contents", "e => e.scrollHeight - e.clientHeight") == 0
    )
    expect(tab.page.locator("[data-offline-ready]:visible")).to_have_count(1)


@pytest.mark.parametrize(
    "link", ["#way=choice&seats=human-medium&help=1", "#pad=1&seats=" + FOUR_PEOPLE]
)
def test_large_text_crowds_neither_the_top_bar_nor_the_pad(tab, link):
    session = tab.page.context.new_cdp_session(tab.page)
    session.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    assert tab.open(link).layout_faults() == {}


def test_the_results_with_every_player_in_view(tab):
    tab.open()
    for cards in (99, 199):
        record = played(f"seed=abc{cards}&seats={FOUR_PEOPLE}", cards)
        tab.follow(record.to_link() + "&speed=instant").step()
        assert tab.layout_faults() == {}
        for size in ((320, 454), (640, 300), (740, 360)):
            tab.resize(size)
            expect(tab.page.locator(".standings li").last).to_be_in_viewport(ratio=0.99)


def test_the_dialogs_of_the_table(tab):
    tab.open(played(f"seed=abc&seats={FOUR_PEOPLE}", 22).to_link())
    for action in ("tricks", "menu"):
        tab.page.click(f"#screen .bar [data-do={action}]")
        assert tab.layout_faults() == {}, action
        tab.page.keyboard.press("Escape")


def test_a_big_screen_has_bigger_text(tab):
    tab.open("#seats=human-human")
    smallest = """() => Math.min(...[...document.querySelectorAll(".felt :is(p, bdi)")]
        .filter(node => node.checkVisibility())
        .map(node => parseFloat(getComputedStyle(node).fontSize)))"""
    for size in ((768, 1024), (1280, 800)):
        tab.resize(size)
        assert tab.page.evaluate(smallest) >= 16


def test_zoomed_far_in_the_cards_are_no_smaller_and_the_page_scrolls(tab):
    def card_sizes(zoom):
        tab.resize((1366 // zoom, 650 // zoom))
        cards = ".laid", ".pile[data-play], [data-play] .face"
        boxes = [tab.page.locator(card).last.bounding_box() for card in cards]
        return [box[side] * zoom for box in boxes for side in ("width", "height")]

    tab.open()
    for way in ("classic", "choice"):
        tab.follow(played(f"way={way}&dealer=1&seed={way}", 2).to_link())
        usual = card_sizes(2)
        for zoom in (3, 4):
            assert all(now >= then for now, then in zip(card_sizes(zoom), usual, strict=True))
            across, down = tab.overflow()
            assert (across, down > 0) == (0, True)
        tab.page.locator("[data-play]").last.click()
        expect(tab.page.locator(".trick [data-card]").nth(2)).to_be_visible()


def test_forced_colours_keep_the_turn_empty_slots_dialog_edges_and_chart_marks(
    new_tab,
):
    def is_drawn(selector, line):
        style = "(node, line) => getComputedStyle(node)[line]"
        return tab.page.eval_on_selector(selector, style, line + "Style") != "none"

    tab = new_tab(forced_colors="active").open("#way=choice&dealer=1&seed=abc")
    assert is_drawn("[data-turn] .avatar", "outline")
    assert not is_drawn(".seat:not([data-turn]) .avatar", "outline")
    assert is_drawn(".trick > i", "borderTop")
    assert is_drawn("[data-place] > b", "borderTop")
    tab.follow(played("way=choice&seats=human-easy&deals=1&seed=abc").to_link())
    tab.button("Review").click()
    tab.page.wait_for_selector(".chart i")
    colour = "node => getComputedStyle(node).backgroundColor.match(/\\d+/g).slice(0, 3)"
    mark, panel = (tab.page.eval_on_selector(each, colour) for each in (".chart i", ".notes-room"))
    assert mark != panel
    tab.button("Menu").click()
    assert is_drawn("#panel", "borderTop")


def test_a_daily_result_keeps_three_buttons_and_its_card_in_view(new_tab):
    tab = new_tab()
    tab.open().from_menu("daily.open")
    tab.page.click("[data-do='daily.play']")
    tab.wait_for("playing")
    tab.follow("#speed=instant").play_to("match-over")
    expect(tab.button("Share the result")).to_be_enabled(timeout=60_000)
    shown = tab.page.locator(".result footer button").filter(visible=True)
    assert shown.all_inner_texts() == ["Calendar", "More", "Share the result"]
    expect(tab.page.locator(".score-card")).to_be_in_viewport(ratio=1)
    tab.button("More").click()
    expect(tab.button("Another deal")).to_be_visible()
    assert (tab.layout_faults(), tab.violations()) == ({}, [])


def test_the_sweep_finds_each_kind_of_fault(tab):
    tab.open("#way=choice&seats=human-human" + NAMES).page.evaluate(
        """() => {
            const style = (selector, css) => (document.querySelector(selector).style.cssText = css);
            style(".name", "max-width: 30px");
            style(".remarks p", "width: 20px; overflow-wrap: anywhere");
            style(".bar .round", "position: fixed; top: -20px");
            style(".slot", "width: 10px");
            style(".tools button", "position: relative; left: 30px");
        }"""
    )
    found = " ".join(fault for faults in tab.layout_faults().values() for fault in faults)
    for words in ("is cut", "is broken", "out of bounds", "is only 10", "overlaps"):
        assert words in found

"""The guided trick, the points list, and rules that follow the game and fit on a sheet."""

import re

import pytest
from playwright.sync_api import expect

from engine import score
from tests.e2e.tab import centre, tap
from tests.games import cards, played
from tests.sweeps import few_of


def play_guide(guide):
    for laid, words in ((2, "Five cards make a trick"), (4, "takes all five"), (5, "+10")):
        guide.get_by_role("button").press("Enter")
        expect(guide.locator(".card").filter(visible=True)).to_have_count(laid)
        expect(guide.locator("p")).to_contain_text(words, use_inner_text=True)


def test_a_first_trick_is_played_while_python_loads_and_holds_up_no_link(tab, host):
    host.faults[".wasm"] = "stalled"
    guide = tab.open("#seats=human-human", wait=False).page.locator(".cover .guide")
    play_guide(guide)
    ranks, suits = (
        guide.locator(".corner").all_inner_texts(),
        tab.attributes(".cover .guide .face", "data-suit"),
    )
    trick = " ".join(rank.strip() + suit for rank, suit in zip(ranks, suits, strict=True))
    assert (score(cards(trick)).points, tab.state) == (10, "loading")
    assert tab.page.locator("[data-card]").count() == 0
    expect(tab.page.locator("#play")).to_be_in_viewport(ratio=1)
    host.resume.set()
    tab.wait_for("playing")


def test_the_guide_gives_way_after_a_first_game_and_opens_again_from_the_rules(tab):
    page = tab.open().page
    expect(page.locator(".cover .guide")).to_be_visible()
    page.click("#play")
    page.go_back()
    tab.wait_for("setup")
    expect(tab.reload().page.locator(".cover .guide")).to_be_hidden()
    tab.button("Rules").click()
    page.get_by_text("Try a first trick").click()
    play_guide(page.locator("#rules .guide"))
    assert tab.violations() == []


def test_a_double_tap_takes_one_step_of_the_guide(new_tab):
    phone = new_tab(has_touch=True).open()
    pile = centre(phone.page.locator(".cover [data-guide]"))
    for step in ("1", "2"):
        tap(phone, pile, 0.3, after=0.6)
        assert phone.attributes(".cover .guide", "data-step") == [step]


def test_the_guide_goes_in_the_visit_in_which_a_game_is_finished(tab):
    tab.open(played("#seats=human-easy&deals=1&seed=abc", 48).to_link() + "&speed=instant")
    tab.play_to("match-over").page.go_back()
    tab.wait_for("setup")
    expect(tab.page.locator(".cover .guide")).to_be_hidden()
    expect(tab.page.locator(".fan")).to_be_visible()


def test_a_messengers_browser_says_once_that_games_stay_in_it(tab):
    tab.page.add_init_script("window.TelegramWebview = {}")
    expect(tab.open("#seats=human-human").alert).to_contain_text("stay inside this app")
    assert tab.layout_faults() == {}
    tab.button("Get the link").click()
    expect(tab.page.locator("[data-link]")).to_have_value(tab.url + "#seats=human-human")
    assert tab.reload().alert.count() == 0


@pytest.mark.shares_page
def test_the_table_the_points_and_the_rules_follow_the_house_rules_in_force(tab):
    def says(selector):
        text = tab.page.inner_text(selector)
        return (
            "but not A 2 3 4 5" in text,
            "in any suits" in text,
            "ten to ace, in one suit" in text,
        )

    page = tab.open().page
    page.click("#setup summary")
    page.check("[name=ace]")
    tab.button("Rules").click()
    assert says("#rules") == (True, False, True)
    assert "may start a run" not in page.inner_text("#rules")
    tab.button("Close").click()

    for house, shown in (("royal", "Any run from the ten scores 50"), ("", "")):
        expected = (False, bool(house), not house)
        tab.follow(f"#seats=human-human&house={house}")
        assert page.inner_text(".house") == shown
        tab.button("Points").click()
        assert says("#panel") == expected
        tab.button("Close").click()
        tab.button("Menu").click()
        tab.button("Rules").click()
        assert says("#rules") == expected
        tab.button("Close").click()


@pytest.mark.parametrize("language", few_of(["ru", "en"]))
def test_the_rules_print_on_one_sheet(tab, language):
    page = tab.open(f"#seats=human-human&house=ace-royal&lang={language}").page
    page.evaluate("() => { window.print = () => (window.printed = true); }")
    for button in ("[data-do=menu]", "#panel [data-rules]", "[data-print]"):
        page.locator(button).filter(visible=True).click()
    assert page.evaluate("() => printed")
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1
    page.emulate_media(media="print")
    expect(page.locator("#rules li").filter(visible=True)).to_have_count(10)
    expect(page.locator("#screen")).to_be_hidden()
    assert (
        page.eval_on_selector("#rules .contents", "text => text.scrollHeight - text.clientHeight")
        == 0
    )

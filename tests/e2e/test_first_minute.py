"""The guided trick, the points list, and rules that follow the game and fit on a sheet."""

import re

import pytest
from playwright.sync_api import expect

from engine import score
from tests.e2e.tab import centre, tap
from tests.games import cards
from tests.sweeps import few_of


def play_guide(guide):
    for laid, words in ((2, "Five cards make a trick"), (4, "takes all five"), (5, "+10")):
        guide.get_by_role("button").press("Enter")
        expect(guide.locator(".card").filter(visible=True)).to_have_count(laid)
        expect(guide.locator("p")).to_contain_text(words, use_inner_text=True)


CONTROLS = "main :is(button, input, select, summary, a):visible"


@pytest.mark.parametrize("language", few_of(["ru", "en"]))
def test_a_newcomer_has_few_controls_one_of_them_brass_and_nothing_to_scroll(new_tab, language):
    tab = new_tab(locale=language).open()
    assert tab.page.locator(CONTROLS).count() == 6
    assert (
        tab.page.locator(".primary:visible").count()
        == tab.page.locator("[data-continue]").count()
        == 1
    )
    assert tab.page.eval_on_selector(".home-body", "e => e.scrollHeight - e.clientHeight") == 0
    assert (tab.layout_faults(), tab.violations()) == ({}, [])


def test_play_begins_a_trick_while_python_loads_and_that_flows_into_a_first_deal(tab, host):
    host.faults[".wasm"] = "stalled"
    tab.open(wait=False).button("Play").click()
    guide = tab.page.locator("#guide .guide")
    play_guide(guide)
    ranks, suits = (
        guide.locator(".face b").all_inner_texts(),
        tab.attributes("#guide .face", "data-suit"),
    )
    trick = " ".join(rank.strip() + suit for rank, suit in zip(ranks, suits, strict=True))
    assert (score(cards(trick)).points, tab.state) == (10, "loading")
    assert tab.page.locator("[data-card]").count() == 0
    assert (tab.layout_faults(), tab.violations()) == ({}, [])
    expect(tab.page.locator("[data-continue]")).to_have_text("Starting…", use_inner_text=True)
    host.resume.set()
    tab.wait_for("playing")
    expect(tab.page.locator("#screen h1")).to_contain_text("Trick 1/10")
    tab.button("Home").click()
    expect(tab.reload().button("Play")).to_have_accessible_description(re.compile("You and Wolf"))


@pytest.mark.parametrize("opening", few_of(["[data-new-game]", "[data-continue]"]))
def test_back_and_pythons_start_leave_a_newcomer_where_they_expect(tab, host, opening):
    host.faults[".wasm"] = "stalled"
    page = tab.open(wait=False).page
    page.press(opening, "Enter")
    page.go_back()
    page.press(opening, "Enter")
    page.locator(":is([data-guide], [data-name]):visible").press("Enter")
    place = "() => [document.body.dataset.view, document.activeElement.className, guide.innerText]"
    before = page.evaluate(place)
    host.resume.set()
    assert tab.ready().page.evaluate(place) == before
    page.go_back()
    expect(page.locator(".fan")).to_be_visible()


def test_the_guide_holds_up_no_link(tab, host):
    host.faults[".wasm"] = "stalled"
    tab.open("#seats=human-human-human", wait=False).button("Play").click()
    host.resume.set()
    tab.wait_for("playing")
    assert len(tab.scores) == 3


@pytest.mark.shares_page
def test_the_rules_open_on_a_trick_and_the_combinations(tab):
    tab.open().button("Rules").click()
    for picture in ("#rules .guide-trick", "#rules li:nth-child(4) .tiles"):
        expect(tab.page.locator(picture)).to_be_in_viewport(ratio=1)
    tab.page.press("#rules [data-guide]", "Enter")
    play_guide(tab.page.locator("#rules .guide"))
    assert tab.violations() == []


def test_a_double_tap_takes_one_step_towards_the_first_deal(new_tab, host):
    host.faults[".wasm"] = "stalled"
    phone = new_tab(has_touch=True).open(wait=False)
    for step in ("0", "1", "2"):
        tap(phone, centre(phone.page.locator("[data-continue]")), 0.3, after=0.6)
        assert phone.attributes("#guide .guide", "data-step") == [step]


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

    page = tab.open().set_up().page
    page.click("#setup summary")
    page.check("[name=ace]")
    tab.button("Rules").click()
    assert says("#rules") == (True, False, True)
    assert "may start a run" not in page.inner_text("#rules")
    tab.button("Close").click()

    for house, shown in (("royal", "Any run from the ten scores 50"), ("", "")):
        expected = (False, bool(house), not house)
        tab.follow(f"#seats=human-human&house={house}")
        assert ("House rules" in page.inner_text(".deal-progress")) == bool(house)
        page.click(".deal-progress")
        assert page.locator("#panel h3 + .aside").text_content() == shown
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

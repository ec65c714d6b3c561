"""Back, by the browser's button and by the arrow, brings the scroll and the focus back too."""

import pytest
from playwright.sync_api import expect

from tests.games import played
from tests.sweeps import few_of

DUEL = "#way=choice&seats=human-easy&deals=1&dealer=1&seed=abc"
PLACE = """() => [
    document.body.dataset.state,
    document.querySelector("#panel[open] h2")?.textContent,
    document.activeElement.textContent,
    [...document.querySelectorAll("*")].map(each => each.scrollTop).filter(Boolean),
]"""


@pytest.fixture(params=few_of(["browser", "arrow"]))
def visit_and_return(request, tab):
    """Press these buttons in turn, go back once, and see that all is as before the first."""

    def visit_and_return(*selectors):
        tab.page.locator(selectors[0]).filter(visible=True).last.focus()
        before = tab.page.evaluate(PLACE)
        for selector in selectors:
            tab.page.locator(selector).filter(visible=True).last.press("Enter")
        tab.page.wait_for_function("() => !document.querySelector('#panel[open] progress')")
        if request.param == "browser":
            tab.page.go_back()
        else:
            tab.button("Back").press("Enter")
        tab.page.wait_for_function(f"before => String(({PLACE})()) === String(before)", arg=before)
        return before

    return visit_and_return


def test_every_way_in_has_its_way_back(tab, visit_and_return):
    page = tab.open(played(DUEL, 48).to_link() + "&speed=instant").play_to("match-over").page
    tab.button("More").press("Enter")
    assert visit_and_return("[data-do=replay]")[0] == "match-over"

    tab.button("Review").press("Enter")
    page.wait_for_selector(".habit", timeout=60_000)
    assert visit_and_return("[data-do='puzzles.lesson']")[3] != []
    visit_and_return(".habit [data-do='puzzles.open']")
    tab.button("Back").press("Enter")

    tab.button("Menu").press("Enter")
    for action in ("rules", "paste"):
        assert visit_and_return(f"#panel [data-do={action}]")[1] == "Menu"
    tab.button("Your games").press("Enter")
    assert visit_and_return("[data-do=open_game]")[1] == "Your games"

    tab.follow(DUEL + "2")
    visit_and_return("[data-do=menu]", "[data-do='puzzles.open']", "[data-value=mixed]")
    assert tab.cards_left == 52


@pytest.mark.shares_page
def test_a_phones_back_closes_one_panel_and_escape_closes_all(tab):
    page = tab.open().page
    for close, is_open in (
        (lambda: page.evaluate("() => panel.requestClose()"), True),
        (lambda: page.keyboard.press("Escape"), False),
    ):
        if not page.locator("#panel[open]").count():
            tab.button("Menu").press("Enter")
        tab.button("Your games").press("Enter")
        close()
        tab.next_frames()
        expect(page.locator("#panel[open] h2")).to_have_text(["Menu"] * is_open)


@pytest.mark.shares_page
def test_a_redraw_does_not_reopen_a_panel_that_is_closing(tab):
    tab.open().button("Menu").press("Enter")
    tab.page.evaluate("""() => {
        const other = panel.querySelector("[data-do=speed][aria-pressed=false]");
        panel.close();
        other.click();
    }""")
    tab.next_frames()
    expect(tab.page.locator("#panel")).to_be_hidden()


@pytest.mark.shares_page
def test_a_replay_starts_with_the_focus_on_pause_and_space_pauses_it(tab):
    page = tab.open(played(DUEL, 48).to_link()).play_to("match-over").page
    tab.button("More").click()
    tab.button("Replay").click()
    expect(tab.button("Pause")).to_be_focused()
    page.keyboard.press("Space")
    expect(tab.button("Watch")).to_be_focused()
    page.focus("[type=range]")
    page.keyboard.press("Space")
    expect(tab.button("Pause")).to_be_visible()


@pytest.mark.shares_page
@pytest.mark.parametrize("first", ["menu", "rules"])
def test_a_panel_opens_even_within_a_frame_of_another_ones_closing(tab, first):
    tab.open().page.locator(f"#home [data-do={first}]").first.press("Enter")
    tab.page.evaluate("""async () => {
        await document.querySelector("dialog[open]").close();
        document.querySelector("#home [data-do=menu]").click();
    }""")
    tab.next_frames()
    expect(tab.page.locator("#panel[open] h2")).to_have_text("Menu")
    expect(tab.page.locator("#panel header [data-do=back]")).to_be_hidden()


def test_back_after_a_reload_in_a_replay_finds_the_result(tab):
    scores = tab.open(played(DUEL, 48).to_link() + "&speed=instant").play_to("match-over").scores
    tab.button("Review").click()
    assert tab.reload().state == "replay"
    tab.page.go_back()
    tab.wait_for("match-over")
    assert tab.scores == scores

import pytest
from playwright.sync_api import expect

from tests.e2e.tab import SIZES
from tests.games import played
from tests.sweeps import few_of

AGAINST_HARD = "#way=choice&seats=human-hard&dealer=1&deals=1&seed=abc"


def test_a_finished_deal_is_reviewed_and_tried_again(tab):
    tab.open(played(AGAINST_HARD, 48).to_link() + "&speed=instant").play_to("match-over")
    tab.button("Review").click()
    expect(tab.page.locator(".mistake")).to_have_count(3, timeout=60_000)
    assert tab.violations() == []
    tab.page.locator(".mistake button").first.click()
    expect(tab.page.locator(".play-line")).to_have_count(2)
    for line in tab.page.locator(".play-line").all():
        expect(line).to_be_in_viewport(ratio=1)
    assert tab.page.locator("#screen .face:visible").count() <= 15
    assert (tab.state, tab.violations()) == ("replay", [])
    assert tab.page.locator(".notes-room [data-card]").count() == 0
    tab.button("Try again from here").click()
    assert tab.state == "playing"
    assert tab.page.locator("[data-play]").count() > 1


@pytest.mark.parametrize(("language", "size"), few_of([("ru", SIZES[0]), ("en", SIZES[2])]))
def test_the_review_of_a_replay_has_no_axe_violation(new_tab, language, size):
    tab = new_tab(locale=language, reduced_motion="reduce")
    tab.open(played("way=choice&seats=human-human&dealer=1&seed=abc").to_link()).resize(size)
    tab.button("Review" if language == "en" else "Разбор").click()
    tab.page.wait_for_selector(".chart")
    assert tab.violations() == []


@pytest.mark.parametrize(
    "seats", few_of(["human-hard", "human-human-hard&n0=Александра&n1=Константин"])
)
def test_both_pages_of_the_review_fit_every_screen(new_tab, seats):
    tab = new_tab(locale="ru", reduced_motion="reduce")
    tab.open(played(f"way=choice&seats={seats}&deals=1&dealer=1&seed=abc").to_link())
    tab.button("Разбор").click()
    tab.page.wait_for_selector(".chart", timeout=60_000)
    assert tab.layout_faults() == {}
    tab.page.locator(".chart").last.scroll_into_view_if_needed()
    assert tab.layout_faults() == {}
    tab.page.locator(".mistake button").first.press("Enter")
    tab.page.locator(".play-line").last.scroll_into_view_if_needed()
    assert tab.layout_faults() == {}

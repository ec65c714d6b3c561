from playwright.sync_api import expect

from tests.games import DEVICE, played

DUEL = "#way=choice&seats=human-medium&deals=1&dealer=1&seed=abc"


def test_a_game_counts_once_and_opens_as_a_replay(tab):
    scores = tab.open(played(DUEL, 48).to_link() + "&speed=instant").play_to("match-over").scores
    tab.reload().reload().button("New game").click()
    tab.page.wait_for_function("() => !Object.keys(localStorage).join().includes('game:')")
    tab.reload().button("Menu").click()
    tab.button("Statistics").click()
    expect(tab.page.locator(".totals dd").first).to_have_text("1")
    assert tab.violations() == []
    tab.page.click("[data-do=open_game]")
    assert (tab.state, tab.scores) == ("replay", scores)


def test_the_released_database_is_read(tab):
    tab.open_released_device().button("Menu").click()
    tab.button("Statistics").click()
    figures = [text for row in DEVICE["shown"]["totals"] for text in row]
    expect(tab.page.locator(".totals :is(b, dd)")).to_have_text(figures)

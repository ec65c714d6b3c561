import pytest
from playwright.sync_api import expect

from tests.games import DEVICE, played

DUEL = "#way=choice&seats=human-medium&deals=1&dealer=1&seed=abc"
FINISHED = "#panel .games li:has(.game-status[hidden])"
_LOSE_CONNECTIONS = """{
    const [owner, method] = [%s, "%s"], working = owner[method];
    owner[method] = function (...given) {
        if (sessionStorage.faults-- > 0) throw new DOMException("Connection lost", "UnknownError");
        return working.apply(this, given);
    };
}"""


def test_a_game_counts_once_and_opens_as_a_replay(tab):
    scores = tab.open(played(DUEL, 48).to_link() + "&speed=instant").play_to("match-over").scores
    tab.reload().reload().button("Home").click()
    tab.page.wait_for_function("() => !Object.keys(localStorage).join().includes('doc:games:')")
    tab.reload().button("Menu").click()
    tab.button("Your games").click()
    expect(tab.page.locator("#panel .games li")).to_have_count(1)
    assert tab.violations() == []
    tab.page.click("[data-do=open_game]")
    assert (tab.state, tab.scores) == ("replay", scores)


def test_the_released_database_is_read(tab):
    tab.open_released_device().button("Menu").click()
    tab.button("Collection").click()
    expect(tab.page.locator(".specimen .points")).to_have_text(DEVICE["shown"]["collection"])


@pytest.mark.parametrize(
    ("owner", "method"), [("indexedDB", "open"), ("IDBDatabase.prototype", "transaction")]
)
def test_a_lost_database_is_reconnected_or_else_reported(tab, owner, method):
    tab.open_released_device().button("Menu").click()
    tab.button("Your games").click()
    expect(tab.page.locator(FINISHED)).to_have_count(5)
    tab.page.add_init_script(_LOSE_CONNECTIONS % (owner, method))
    tab.page.evaluate("() => { sessionStorage.faults = 99; }")
    tab.reload()
    for faults, recent, alerts in ((99, 0, 1), (1, 5, 0)):
        tab.page.evaluate("faults => { sessionStorage.faults = faults; }", faults)
        tab.button("Menu").click()
        tab.button("Your games").click()
        expect(tab.page.locator("#panel-title")).to_have_text("Your games")
        expect(tab.page.locator("#panel progress")).to_have_count(0)
        assert (tab.page.locator(FINISHED).count(), tab.alert.count()) == (recent, alerts)
        expect(tab.page.get_by_text("No game has been played")).to_be_hidden()
        tab.button("Close").click()

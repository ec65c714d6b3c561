"""Nothing is lost: reloads, closed tabs, other tabs, and browsers that keep nothing."""

import pytest
from playwright.sync_api import expect

from engine import Record
from tests.games import PINNED_LINKS, played

GAME = "#way=choice&seats=human-human&seed=abc&deals=1&speed=instant"
WITHOUT = """
    for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"])
        Object.defineProperty(window, name, {get() { %s }});
    delete Navigator.prototype.serviceWorker;
    delete Navigator.prototype.clipboard;
    delete Navigator.prototype.wakeLock;
"""


def test_a_reload_back_or_a_killed_tab_resumes_at_the_same_card(tab, new_tab):
    tab.open(GAME).step()
    tab.step()
    table = tab.table
    assert (len(table), tab.reload().table) == (2, table)
    tab.page.goto("about:blank")
    tab.page.go_back()
    assert tab.ready().table == table
    reopened = new_tab(beside=tab)
    tab.page.close()
    assert reopened.open().table == table


def test_two_tabs_never_overwrite_each_other(tab, new_tab):
    tab.open(GAME)
    other = new_tab(beside=tab).open()
    tab.step()
    other.page.locator("[data-play]").last.click()
    expect(other.alert).to_contain_text("another tab")
    assert other.table == tab.table == tab.reload().table


def test_a_damaged_save_is_reported_and_kept(tab):
    key = tab.open(GAME).page.evaluate(
        """() => {
            const key = Object.keys(localStorage).find(key => key.includes("game:"));
            localStorage[key] = "{broken";
            return key;
        }"""
    )
    expect(tab.reload().alert).to_contain_text("damaged")
    tab.page.click("[data-continue]")
    assert tab.page.evaluate("key => localStorage[key]", key) == "{broken"


@pytest.mark.parametrize(
    "script",
    [
        WITHOUT % "throw new DOMException('denied', 'SecurityError');",
        WITHOUT % "return null;",
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }",
    ],
    ids=["forbidden", "absent", "full"],
)
def test_a_link_plays_with_no_storage_service_worker_or_clipboard(tab, script):
    tab.page.add_init_script(script)
    expect(tab.open(GAME).alert).to_contain_text("full or blocked")
    tab.button("Dismiss").click()
    tab.play_to("match-over").page.click("[data-share]")
    expect(tab.alert).to_have_count(0)
    assert Record.from_link(tab.page.input_value("[data-link]")).is_finished
    tab.button("Copy").click()
    expect(tab.page.locator(".status")).not_to_be_empty()


def test_pinned_links_give_pinned_games_in_the_browser(tab):
    tab.open()
    for pinned in PINNED_LINKS[:2]:
        assert (tab.follow(pinned["link"]).state, list(tab.scores)) == ("replay", pinned["scores"])
    tab.page.get_by_label("Cards laid").fill("52")
    assert tab.table == pinned["last_deal"].split()[:2]
    tab.button("Play on from here").click()
    tab.wait_for("handover")
    assert len(tab.table) == 3


def test_a_shared_link_continues_elsewhere_and_a_cut_one_says_so(new_tab):
    tab = new_tab(permissions=["clipboard-read", "clipboard-write"])
    tab.page.add_init_script("navigator.share = async data => { window.sent = data.url; }")
    tab.open(played(GAME, 8).to_link()).page.click("[data-share]")
    link = tab.page.input_value("[data-link]")
    expect(tab.page.get_by_text("no public address")).to_be_visible()
    tab.button("Copy").click()
    expect(tab.page.locator(".status")).to_have_text("Copied")
    tab.button("Send").click()
    tab.page.wait_for_function("() => window.sent")
    assert (
        tab.page.evaluate("async () => [sent, await navigator.clipboard.readText()]") == [link] * 2
    )

    friend = new_tab().open(link.removeprefix(tab.url)[:-2])
    expect(friend.alert).to_contain_text("cut short")
    friend.button("Dismiss").click()
    friend.button("Menu").click()
    friend.button("Open a link").click()
    friend.page.keyboard.insert_text(link + ".")
    friend.page.keyboard.press("Enter")
    assert friend.table == tab.table

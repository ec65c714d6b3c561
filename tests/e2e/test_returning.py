"""The daily deal, a challenge, statistics and settings, in a real browser."""

import pytest
from playwright.sync_api import expect

from tests.e2e.tab import SIZES
from tests.games import played

DUEL = "#way=choice&seats=human-medium&deals=1&dealer=1&seed=abc"


def open_statistics(tab):
    tab.button("Menu").click()
    tab.button("Statistics").click()
    tab.page.wait_for_selector("#panel .combinations")


def test_the_daily_deal_follows_the_local_date(new_tab):
    tab = new_tab(timezone_id="Pacific/Auckland", color_scheme="dark")
    tab.page.clock.install(time="2027-03-10T20:00:00Z")
    tab.open("#speed=instant").button("Daily deal").click()
    tab.page.click("[data-do=play_daily]")
    tab.play_to("match-over")
    expect(tab.page.locator(".notes")).to_contain_text("Streak: 1 day", timeout=60_000)
    assert tab.violations() == []
    tab.button("Share the result").click()
    assert "daily deal 2027-03-11" in tab.page.input_value("textarea", timeout=60_000)
    assert tab.violations() == []
    tab.button("Close").click()
    tab.page.click("[data-share]")
    assert "seed=daily20270311&" in tab.page.input_value("[data-link]")


def test_a_challenge_opens_in_a_clean_profile(tab, new_tab):
    tab.open(played(DUEL, 48).to_link() + "&speed=instant").play_to("match-over")
    tab.button("Challenge a friend").click()
    link = tab.page.input_value("[data-link]").removeprefix(tab.url)
    friend = new_tab().open(link + "&speed=instant")
    assert (friend.table, friend.page.locator("[data-card]").count()) == ([], 26)
    friend.play_to("match-over")
    expect(friend.page.locator(".sides")).to_contain_text(f"Challenger{tab.scores[0]} points")
    assert friend.page.locator(".comparison [data-card]").count() == 100
    assert friend.violations() == []


def test_a_game_counts_once_and_travels_in_a_file(tab, new_tab, tmp_path):
    tab.open(played(DUEL, 48).to_link() + "&speed=instant").play_to("match-over")
    tab.reload().reload().button("New game").click()
    tab.page.wait_for_function("() => !Object.keys(localStorage).join().includes('game:')")
    open_statistics(tab.reload())
    expect(tab.page.locator(".totals dd").first).to_have_text("1")
    assert tab.violations() == []
    tab.button("Export and import").click()
    with tab.page.expect_download() as download:
        tab.button("Export to a file").click()
    file = tmp_path / "saved by Notepad.json"
    file.write_text(download.value.path().read_text(), encoding="utf-16", newline="\r\n")

    other = new_tab().open()
    open_statistics(other)
    other.button("Export and import").click()
    other.page.set_input_files("[type=file]", __file__)
    expect(other.alert).to_contain_text("not an export")
    for report in ("added: 1. Already here: 0", "added: 0. Already here: 1"):
        other.page.set_input_files("[type=file]", file)
        expect(other.page.locator("#panel")).to_contain_text(report)
    assert other.violations() == []
    other.button("Close").click()
    open_statistics(other)
    other.page.click("[data-do=open_game]")
    assert (other.state, other.scores) == (
        "replay",
        tab.follow(other.page.url.split("#")[1]).scores,
    )


def test_the_deck_sound_and_screen_follow_the_settings(tab):
    tab.page.add_init_script(
        """window.notes = 0;
        const start = OscillatorNode.prototype.start;
        OscillatorNode.prototype.start = function (when) { notes++; start.call(this, when); };
        navigator.wakeLock.request = async () =>
            (window.lock = {released: false, release() { this.released = true; }});"""
    )
    colours = "faces => new Set(faces.map(face => getComputedStyle(face).color)).size"
    assert tab.open("#seats=human-human").page.eval_on_selector_all(".fan .face", colours) == 2
    tab.button("Auto-flip").click()
    tab.page.wait_for_function("() => notes > 0 && window.lock?.released === false")
    tab.button("Auto-flip").click()
    tab.page.wait_for_function("() => lock.released")

    tab.button("Menu").click()
    for name in ("Sound", "Four-colour deck"):
        tab.page.get_by_role("switch", name=name).click()
    assert tab.reload().page.eval_on_selector_all(".fan .face", colours) == 4
    tab.button("Menu").click()
    expect(tab.page.get_by_role("switch", name="Sound")).not_to_be_checked()


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_at_double_text_size_the_table_fits_and_nothing_runs_off_the_side(new_tab, size):
    tab = new_tab(locale="ru", reduced_motion="reduce").open()
    tab.resize(size)
    tab.page.eval_on_selector("html", "root => root.style.fontSize = '200%'")
    spilling = """() => [...document.querySelectorAll("button, h1, h2, p, dialog[open] *")]
        .filter(node => node.checkVisibility() && !node.closest(".unseen, .symbols"))
        .filter(node => node.getBoundingClientRect().right > innerWidth + 1)
        .map(node => node.outerHTML.slice(0, 80))"""
    assert tab.page.evaluate(spilling) == []
    for link, count in ((DUEL, 8), ("#seats=human-human-human-human&seed=a", 9), (DUEL, 50)):
        assert tab.follow(played(link, count).to_link()).page.evaluate(spilling) == [], link
        assert tab.overflow() == [0, 0], link
    for action in ("tricks", "share", "menu"):
        tab.page.click(f".bar [data-do={action}]")
        assert tab.page.evaluate(spilling) == [], action
        tab.page.keyboard.press("Escape")

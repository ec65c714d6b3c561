"""The game's settings and the browser's."""

import pytest
from playwright.sync_api import expect

from tests.e2e.tab import SIZES
from tests.games import played
from tests.sweeps import few_of

DUEL = "#way=choice&seats=human-medium&deals=1&dealer=1&seed=abc"


def test_the_deck_and_the_screen_follow_the_settings(tab):
    tab.page.add_init_script(
        """navigator.wakeLock.request = async () =>
            (window.lock = {released: false, release() { this.released = true; }});"""
    )
    colours = "faces => new Set(faces.map(face => getComputedStyle(face).color)).size"
    assert (
        tab.open("#seats=human-human").page.eval_on_selector_all(".points-list .face", colours) == 2
    )
    tab.button("Auto-flip").click()
    tab.page.wait_for_function("() => window.lock?.released === false")
    tab.button("Auto-flip").press("Enter")
    tab.page.wait_for_function("() => lock.released")

    tab.button("Menu").click()
    for name in ("Sound", "Four-colour deck"):
        tab.page.get_by_role("switch", name=name).click()
    assert tab.reload().page.eval_on_selector_all(".points-list .face", colours) == 4
    tab.button("Menu").click()
    expect(tab.page.get_by_role("switch", name="Sound")).not_to_be_checked()


@pytest.mark.parametrize("size", few_of([(size,) for size in SIZES]), ids=str)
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
        tab.page.click(f"#screen [data-do={action}]")
        assert tab.page.evaluate(spilling) == [], action
        tab.page.keyboard.press("Escape")


@pytest.mark.parametrize("tag", few_of(["de", "en", ""]))
def test_play_goes_on_in_one_language_under_the_browsers_translator(new_tab, tag):
    tab = new_tab(locale="ru").open(DUEL + "&speed=instant")
    tab.page.evaluate(
        """tag => {
            document.documentElement.lang = tag;
            const nodes = [...document.body.querySelectorAll("*")].flatMap(e => [...e.childNodes]);
            for (const text of nodes.filter(node => node instanceof Text && node.data.trim())) {
                const font = document.createElement("font");
                font.append(text.data);
                text.replaceWith(font);
            }
        }""",
        tag,
    )
    shown = tab.play_to("match-over").page.inner_text("#screen")
    assert ("Реванш" in shown, "Rematch" in shown, "wins" in shown) == (True, False, False)

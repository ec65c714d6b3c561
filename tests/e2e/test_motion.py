"""The dealing, a card's flight and a trick's show, stopped at chosen moments."""

import pytest
from playwright.sync_api import expect

from tests.e2e.tab import centre, land
from tests.e2e.test_table import TWO_PEOPLE
from tests.games import played

_SEEK = """(node, share) => node.getAnimations({subtree: true}).forEach(each => {
    const {delay, duration} = each.effect.getTiming();
    each.currentTime = delay + duration * share;
})"""
_KEYFRAMES_PROPERTIES = """() => {
    const within = rule => [rule, ...[...rule.cssRules ?? []].flatMap(within)];
    const frames = [...document.styleSheets].flatMap(within).filter(rule => rule.keyText);
    return [...new Set(frames.flatMap(frame => [...frame.style]))];
}"""


def stopped(tab):
    """Neither the game's waits nor its animations go on, until the test moves them."""
    session = tab.open().page.context.new_cdp_session(tab.page)
    session.send("Animation.setPlaybackRate", {"playbackRate": 0})
    return tab.page


def before_a_pair(tab):
    deals = (played(f"{TWO_PEOPLE}{n}", 5) for n in range(99))
    record = next(each for each in deals if each.replay().scores[0] == 5)
    tab.follow(record.with_moves(record.moves[:4]).to_link())
    tab.page.clock.install()
    tab.page.clock.pause_at("2030-01-01")


def test_cards_are_dealt_to_each_pile(tab):
    page = stopped(tab)
    page.clock.install()
    page.clock.pause_at("2030-01-01")
    page.evaluate("link => { location.hash = link }", TWO_PEOPLE)
    while not page.locator(".deck [data-flight]").count():
        page.clock.run_for(10)
    page.eval_on_selector(".deck", _SEEK, 0.9999)
    for seat, card in enumerate(page.locator(".deck i:last-child").all()):
        assert centre(card) == pytest.approx(centre(page.locator(f"#pile-{seat}")), abs=2)
    assert seat == 1


def test_a_card_flies_from_its_pile_the_points_count_up_and_the_trick_flies_to_its_taker(tab):
    page = stopped(tab)
    before_a_pair(tab)
    tab.step()
    card = page.locator(".laid .card").last
    assert centre(card) == pytest.approx(centre(page.locator("#pile-0")), abs=2)
    assert tab.scores == (0, 0)

    land(page)
    assert tab.attributes("[data-rising]", "data-rising") == ["0", "1"]
    assert tab.attributes(".count i", "data-figures") == ["+2\n+5"]
    figures, tops = page.locator(".count i"), []
    for share in (0, 0.99):
        figures.evaluate(_SEEK, share)
        tops.append(figures.bounding_box()["y"])
    assert tops[0] - tops[1] == pytest.approx(figures.bounding_box()["height"] / 2, abs=1)
    expect(page.locator("[data-score='0']")).to_have_css("opacity", "0")

    page.clock.resume()
    trick = page.locator(".laid-trick[data-flight]")
    trick.evaluate(_SEEK, 0.9999)
    assert centre(trick) == pytest.approx(centre(page.locator(".tally").first), abs=2)


def test_with_reduced_motion_a_trick_says_as_much_and_nothing_moves(new_tab):
    tab = new_tab(reduced_motion="reduce")
    page = stopped(tab)
    before_a_pair(tab)
    tab.step()
    land(page)
    expect(page.locator(".headline")).to_contain_text("Pair")
    expect(page.locator("[data-score='0']")).to_have_css("opacity", "1")
    assert (tab.scores, page.locator("[data-rising]").count()) == ((5, 0), 2)
    assert page.evaluate("() => document.getAnimations().length") == 0


@pytest.mark.shares_page
def test_motion_uses_only_transforms_and_opacity(tab):
    changed = set(tab.open().page.evaluate(_KEYFRAMES_PROPERTIES)) - {"animation-timing-function"}
    assert changed == {"opacity", "transform", "translate", "rotate", "scale"}

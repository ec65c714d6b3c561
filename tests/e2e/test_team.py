"""Team in the browser."""

import pytest
from playwright.sync_api import expect

from tests.e2e.tab import centre
from tests.e2e.test_drag import Finger, settled
from tests.games import played

FOUR = "#way=team&seats=human-human-easy-hard&n0=Александрина&n1=Maximilianus&dealer=3&seed=abc"
ALONE = "#way=team&seats=human&dealer=1&seed=abc"


@pytest.mark.parametrize("locale", ["en-GB", "ru-RU"])
@pytest.mark.parametrize("company", ["[name=alone]", "[data-seats=human]"], ids=["alone", "two"])
def test_a_newcomer_goes_from_the_first_screen_to_a_finished_game(new_tab, locale, company):
    tab = new_tab(locale=locale).open("#speed=instant").set_up()
    tab.page.press("[value=team]", "Space")
    tab.page.press(company, "Space")
    assert tab.layout_faults() == {}
    tab.page.press("#play", "Enter")
    expect(tab.page.locator("[data-hand] [data-play]")).to_have_count(5)
    expect(tab.page.locator(".open-hand [data-card]")).to_have_count(10)
    tab.play_by_keys_to("match-over")
    total = sum(tab.scores)
    assert tab.attributes("[data-total]", "data-total") == [str(total)]
    assert tab.attributes("[data-stars]", "data-stars") == [
        str(sum(total >= n for n in (70, 110, 150)))
    ]
    assert (tab.layout_faults(), tab.violations()) == ({}, [])


@pytest.mark.shares_page
@pytest.mark.parametrize(
    "link", [ALONE, FOUR.replace("-hard", "").replace("=3", "=2"), FOUR], ids="234"
)
def test_every_hand_fits_with_a_tip_a_hint_and_in_a_replay(tab, link):
    page = tab.open(link + "&lang=ru&speed=instant").page
    assert page.locator("[data-play]").first.bounding_box()["width"] >= 58
    assert page.locator(".open-hand .slot:disabled").first.bounding_box()["width"] >= 32
    assert (tab.layout_faults(), tab.violations()) == ({}, [])
    for _ in range(2):
        page.press("[data-do='coach.hint']", "Enter")
        page.wait_for_selector(".hint")
    assert tab.layout_faults() == {}
    tab.open(played(link).to_link(at="33") + "&lang=ru").wait_for("replay")
    assert tab.layout_faults() == {}


def test_a_dragged_card_shows_its_plan_until_it_is_put_back_or_laid(new_tab):
    tab = new_tab(has_touch=True)
    card, trick = settled(tab, ALONE)
    finger = Finger(tab, card).move(trick, 0.2)
    expect(tab.page.locator(".remarks")).to_contain_text("the open cards can make")
    assert tab.page.locator("[data-marked]").count() > 1
    finger.lift()
    expect(tab.page.locator("[data-marked], .dragged")).to_have_count(0)
    code = tab.attributes("[data-play]", "data-card")[-1]
    Finger(tab, centre(tab.page.locator("[data-play]").last)).move(trick).lift()
    assert tab.table == [code]


@pytest.mark.shares_page
def test_the_collection_and_the_teams_fit(tab):
    tab.open(FOUR.replace("hard", "easy") + "&lang=ru&speed=instant").play_to("match-over")
    tab.page.wait_for_selector("[data-new]")
    assert tab.layout_faults() == {}
    for action, part in (("collection.open", ".card-backs"), ("people.open", ".team-row")):
        tab.from_menu(action).page.wait_for_selector(part)
        assert (tab.layout_faults(), tab.violations()) == ({}, [])
        tab.page.keyboard.press("Escape")

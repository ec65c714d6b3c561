"""The hand in Choice, as it is drawn."""

import re

import pytest
from playwright.sync_api import expect

from engine.cards import RANK_CODES
from tests.e2e.tab import SIZES
from tests.games import played

DUEL = "#way=choice&seats=human-medium&dealer=1&seed=abc"
BOXES = "nodes => nodes.map(node => node.getBoundingClientRect().toJSON())"


@pytest.fixture
def tab(shared_tab):
    shared_tab.page.emulate_media(reduced_motion="reduce")
    return shared_tab


@pytest.mark.parametrize(("size", "rows"), [*zip(SIZES, (2, 2, 1), strict=True)], ids=str)
def test_each_rank_has_one_spot_in_every_deal_and_says_how_many_are_out(tab, size, rows):
    tab.open().resize(size)
    assert tab.follow(DUEL).page.locator("[data-out]").count() == 0
    tab.button("Menu").press("Enter")
    tab.page.get_by_role("switch", name="Count the cards still out").press("Enter")
    tab.page.keyboard.press("Escape")
    spots = []
    for record in (played(DUEL, 0), played(DUEL + "d", 0), played(DUEL + "e", 36)):
        tab.follow(record.to_link())
        spots.append(tab.page.eval_on_selector_all("[data-hand] [data-place]", BOXES))
        assert tab.attributes("[data-place]", "data-place") == list(RANK_CODES.values())
        theirs = [card.rank for card in record.replay().deal.piles[1]]
        assert tab.attributes("[data-place]", "data-out") == [
            str(theirs.count(r)) for r in RANK_CODES
        ]
    assert spots[0] == spots[1] == spots[2]
    assert spots[0] == sorted(spots[0], key=lambda box: (box["y"], box["x"]))
    assert len({box["y"] for box in spots[0]}) == rows


@pytest.mark.parametrize("sort", ["rank", "suit"])
def test_all_26_cards_can_be_read_and_tapped_and_suits_are_drawn(tab, sort):
    tab.open(DUEL)
    if sort == "suit":
        tab.button("Sort by suit").click()
    tiles = tab.page.eval_on_selector_all(
        "[data-play]",
        """cards => cards.map(card => {
            const {width, height} = card.getBoundingClientRect();
            const parts = [...card.querySelector(".face").children].slice(0, 2);
            const isOn = (x, y) => card.contains(document.elementFromPoint(x, y));
            const uncovered = parts.map(part => part.getBoundingClientRect()).every(part =>
                part.width > 9 && part.height > 11 &&
                isOn(part.left + 1, part.top + 1) && isOn(part.right - 1, part.bottom - 1));
            const isBig = Math.min(width, height) >= 31 && Math.max(width, height) >= 44;
            return [isBig, uncovered, parts[1].tagName];
        })""",
    )
    assert tiles == [[True, True, "svg"]] * 26
    assert not re.search("[♠♣♥♦]", tab.page.content())


def test_a_card_has_one_design_in_the_hand_and_in_the_trick_at_every_size(tab):
    tab.open(DUEL).page.locator("[data-play][data-card^=K]").first.press("Enter")
    parts = (
        "faces => [...new Set(faces.map(face => [...face.children].map(e => e.tagName).join()))]"
    )
    for size in SIZES:
        tab.resize(size)
        assert tab.page.eval_on_selector_all(".face", parts) == ["B,svg,svg"]
        expect(tab.page.locator("[data-hand] [data-art]")).to_have_count(4)


def test_the_player_shows_once_scores_stand_out_and_seats_grow_with_the_cards(tab):
    sizes = """seat => [".tally b", ".name"].map(part =>
        parseFloat(getComputedStyle(seat.querySelector(part)).fontSize))"""
    tab.open(DUEL + "&n0=Annie")
    faces = []
    for size in SIZES:
        tab.resize(size)
        expect(tab.page.locator("#screen").get_by_text("Annie").filter(visible=True)).to_have_count(
            1
        )
        expect(tab.page.locator(".pile").filter(visible=True)).to_have_count(0)
        for seat in tab.page.locator(".seat").all():
            score, name = seat.evaluate(sizes)
            assert score >= 1.8 * name
        faces.append(tab.page.locator(".seat .avatar").last.bounding_box()["width"])
    assert faces[2] > 1.6 * faces[0]

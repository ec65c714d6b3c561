from playwright.sync_api import expect

from tests.games import played

AGAINST_HARD = "#way=choice&seats=human-hard&dealer=1&deals=1&seed=abc"


def test_the_table_is_fetched_on_first_use_and_a_hint_can_be_laid_and_undone(tab, host):
    tab.open(AGAINST_HARD + "&speed=instant")
    assert not any("rank-margins" in path for path in host.sent)
    tab.button("Hint").click()
    tab.button("Show card").wait_for()
    assert tab.layout_faults() == {}
    tab.button("Show card").press("Enter")
    assert tab.violations() == []
    hinted = tab.page.get_attribute("[data-selected]", "data-card")
    tab.page.click("[data-selected]")
    expect(tab.page.locator(".trick [data-card]")).to_have_count(2)
    assert tab.table[0] == hinted
    assert sum("rank-margins" in path for path in host.sent) == 1
    tab.button("Undo").click()
    assert (tab.table, tab.cards_left) == ([], 52)


def test_a_long_hint_fits_every_screen(new_tab):
    tab = new_tab(locale="ru", reduced_motion="reduce").open()
    for seats, cards in (("human-hard", 40), ("human-hard-hard-hard&house=ace-royal", 12)):
        link = f"way=choice&seats={seats}&dealer={seats.count('hard')}&seed=abc"
        tab.follow(played(link, cards).to_link()).button("Подсказка").press("Enter")
        tab.button("Чем ходить").wait_for()
        assert tab.layout_faults() == {}, seats
        tab.button("Чем ходить").press("Enter")
        assert tab.layout_faults() == {}, seats

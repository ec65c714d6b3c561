from playwright.sync_api import expect

AGAINST_HARD = "#way=choice&seats=human-hard&dealer=1&deals=1&seed=abc"


def test_the_table_is_fetched_on_first_use_and_a_hint_can_be_laid_and_undone(tab, host):
    tab.open(AGAINST_HARD + "&speed=instant")
    assert not any("rank-table" in path for path in host.sent)
    tab.button("Hint").click()
    hinted = tab.page.get_attribute("[data-selected]", "data-card")
    tab.page.click("[data-selected]")
    expect(tab.page.locator(".trick [data-card]")).to_have_count(2)
    assert tab.table[0] == hinted
    assert sum("rank-table" in path for path in host.sent) == 1
    tab.button("Undo").click()
    assert (tab.table, tab.cards_left) == ([], 52)

from playwright.sync_api import expect


def test_a_bout_is_played_from_the_first_screen_and_fits_every_screen(new_tab):
    tab = new_tab(locale="ru", reduced_motion="reduce").open("#speed=instant")
    expect(tab.button("Лесенка")).to_contain_text("Мышка")
    tab.button("Лесенка").click()
    tab.page.wait_for_selector(".rungs")
    assert (tab.violations(), tab.layout_faults()) == ([], {})
    tab.page.press("[data-do='ladder.play'].primary", "Enter")
    tab.play_to("match-over")
    assert tab.layout_faults() == {}
    tab.reload().button("Вторая партия").click()
    tab.wait_for("playing")
    tab.play_to("match-over")
    expect(tab.page.locator(".bout-card")).to_contain_text("За две партии")
    assert (tab.violations(), tab.layout_faults()) == ([], {})

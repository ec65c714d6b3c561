import re

from playwright.sync_api import expect


def test_a_bout_is_played_from_the_first_screen_and_fits_every_screen(new_tab):
    tab = new_tab(locale="ru", reduced_motion="reduce").open("#speed=instant")
    tab.button("Одному двенадцать зверей").click()
    expect(tab.page.get_by_role("status")).to_contain_text("Мышка")
    assert (tab.violations(), tab.layout_faults()) == ([], {})
    tab.page.press("[data-do='ladder.play'].primary", "Enter")
    tab.play_to("match-over")
    assert tab.layout_faults() == {}
    tab.reload().button("Вторая партия").click()
    tab.wait_for("playing")
    tab.play_to("match-over")
    expect(tab.page.locator(".bout-card")).to_contain_text("За две партии")
    assert (tab.violations(), tab.layout_faults()) == ([], {})
    tab.button("На главную").click()
    expect(tab.button("Лесенка")).to_have_accessible_description(re.compile("Дальше: "))


def test_the_choice_of_whose_ladder_has_a_name(tab):
    tab.open_released_device().from_menu("ladder.open")
    expect(tab.page.get_by_role("group", name="Whose ladder")).to_be_visible()

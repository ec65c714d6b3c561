from playwright.sync_api import expect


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

from playwright.sync_api import expect

CLIPBOARD = ["clipboard-read", "clipboard-write"]


def test_the_daily_deal_follows_the_local_date(new_tab):
    tab = new_tab(timezone_id="Pacific/Auckland", color_scheme="dark", permissions=CLIPBOARD)
    tab.page.clock.install(time="2027-03-10T20:00:00Z")
    tab.open("#speed=instant").from_menu("daily.open")
    expect(tab.page.locator(".daily")).to_contain_text("15 h 0 min")
    tab.page.click("[data-do='daily.play']")
    tab.play_to("match-over")
    expect(tab.page.locator(".verdict")).to_contain_text("Streak: 1 day", timeout=60_000)
    tab.page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject(Error()); }")
    tab.button("Share the result").click(timeout=60_000)
    expect(tab.page.locator(".score-card")).to_contain_text("Select it and copy it")
    tab.page.evaluate("() => { delete navigator.clipboard.writeText; }")
    tab.button("Share the result").click()
    expect(tab.page.locator(".score-card")).to_contain_text("Copied")
    assert "Daily deal #101, 11 Mar 2027" in tab.page.evaluate(
        "() => navigator.clipboard.readText()"
    )
    assert tab.violations() == []
    tab.button("Calendar").click()
    expect(tab.page.locator(".calendar [data-look]")).to_have_count(1)
    assert tab.violations() == []
    tab.button("Close").click()
    tab.page.click("[data-share]")
    assert "seed=daily20270311t0&" in tab.page.input_value("[data-link]")


def test_the_time_to_the_next_deal_allows_for_a_change_of_the_clocks(new_tab):
    tab = new_tab(timezone_id="Europe/Berlin")
    tab.page.clock.set_fixed_time("2027-03-28T00:30:00+01:00")
    tab.open().from_menu("daily.open")
    expect(tab.page.locator(".daily")).to_contain_text("22 h 30 min")


def test_the_calendar_and_a_result_fit_every_screen(new_tab):
    tab = new_tab(reduced_motion="reduce", timezone_id="Europe/Moscow")
    tab.page.clock.set_fixed_time("2026-12-25T10:10:00+03:00")
    tab.open_released_device().page.press("#screen [data-do=menu]", "Enter")
    for control in ("[data-language]", "[data-do='daily.open']"):
        tab.page.press(f"#panel {control}", "Enter")
    tab.page.wait_for_selector(".score-card", timeout=60_000)
    assert tab.layout_faults() == {}

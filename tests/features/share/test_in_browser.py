from playwright.sync_api import expect

from tests.games import played

GAME = "#way=choice&seats=human-human&seed=abc&deals=1&speed=instant"


def test_a_shared_link_continues_elsewhere_and_a_cut_one_says_so(new_tab):
    tab = new_tab(permissions=["clipboard-read", "clipboard-write"])
    tab.page.add_init_script("navigator.share = async data => { window.sent = data.url; }")
    tab.open(played(GAME, 8).to_link()).page.click("[data-share]")
    link = tab.page.input_value("[data-link]")
    expect(tab.page.get_by_text("no public address")).to_be_visible()
    tab.button("Copy").click()
    expect(tab.page.locator(".status")).to_have_text("Copied")
    tab.button("Send").click()
    tab.page.wait_for_function("() => window.sent")
    assert (
        tab.page.evaluate("async () => [sent, await navigator.clipboard.readText()]") == [link] * 2
    )

    friend = new_tab().open(link.removeprefix(tab.url)[:-2])
    expect(friend.alert).to_contain_text("cut short")
    friend.button("Dismiss").click()
    friend.button("Menu").click()
    friend.button("Open a link").click()
    friend.page.keyboard.insert_text(link + ".")
    friend.page.keyboard.press("Enter")
    assert friend.table == tab.table

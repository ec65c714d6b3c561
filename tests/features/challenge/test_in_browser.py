from playwright.sync_api import expect

from tests.games import played

DUEL = "#way=choice&seats=human-medium&deals=1&dealer=1&seed=abc"


def test_a_challenge_opens_in_a_clean_profile(tab, new_tab):
    tab.open(played(DUEL, 48).to_link() + "&speed=instant").play_to("match-over")
    tab.button("More").click()
    tab.button("Challenge a friend").click()
    link = tab.page.input_value("[data-link]").removeprefix(tab.url)
    friend = new_tab().open(link + "&speed=instant")
    assert (friend.table, friend.page.locator("[data-card]").count()) == ([], 26)
    friend.button("Name").click()
    friend.page.keyboard.type("Vera\n")
    expect(friend.button("Name")).to_be_focused()
    friend.page.focus("[data-play]")
    friend.play_to("match-over")
    friend.page.press(".highlight", "Enter")
    expect(friend.page.locator(".sides")).to_contain_text("Vera")
    expect(friend.page.locator(".sides")).to_contain_text(
        f"Challenger{tab.scores[0]} : {tab.scores[1]}"
    )
    assert friend.page.locator(".comparison [data-card]").count() == 100
    assert friend.violations() == []

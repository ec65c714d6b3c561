"""Whole games, from the set-up screen to the winner."""

import pytest
from playwright.sync_api import expect

from tests.games import played
from tests.sweeps import few_of
from tools.host import Host
from tools.paths import ROOT


@pytest.mark.parametrize(
    ("way", "seats"),
    few_of(
        [
            ("choice", "human-medium"),
            ("choice", "human-human-easy"),
            ("classic", "easy-human-medium-easy"),
        ]
    ),
)
@pytest.mark.shares_page
def test_a_whole_match_by_keyboard(tab, way, seats):
    link = f"#way={way}&seats={seats}&seed=whole&speed=instant"
    tab.open(link).play_by_keys_to("match-over")
    tab.page.press(".highlight", "Enter")
    assert len(set(tab.attributes("#panel [data-card]", "data-card"))) == 52
    tab.page.keyboard.press("Escape")
    assert len(tab.scores) == len(seats.split("-"))
    expect(tab.page.locator("#verdict")).to_contain_text("the match")
    if way == "classic":
        assert tab.scores == played(link).replay().scores
    tab.page.click("[data-continue]")
    assert (tab.state in ("playing", "handover"), sum(tab.scores)) == (True, 0)


def test_the_button_that_moves_on_starts_a_game_and_nothing_comes_from_another_origin(tab, host):
    requests = []
    tab.page.on("request", lambda request: requests.append(request.url))
    tab.open()
    for _press in ("Play", "pile", "pile", "pile", "Deal the cards"):
        tab.page.press("[data-continue]", "Enter")
    tab.page.click("[data-play]")
    assert (tab.state, bool(tab.table)) == ("playing", True)
    assert [url for url in requests if not url.startswith((host.url, "data:", "blob:"))] == []


def test_the_set_up_is_used_and_remembered(tab):
    page = tab.open().set_up().page
    strength = page.locator(".sitter[data-seat='1'] small")
    expect(strength).to_have_text("bot", use_inner_text=True)
    page.get_by_label("Choice").check()
    expect(strength).to_have_text("medium", use_inner_text=True)
    tab.button("Person").click()
    tab.button("Bot").click()
    page.fill("[name=name1]", "Борис")
    page.select_option("[name=level2]", "easy")
    page.click("#setup summary")
    page.check("[name=dealer][value='0']")
    tab.button("As in the published rules: both on").click()

    tab.reload().set_up()
    expect(page.locator("[name=royal]")).to_be_checked()
    page.click("[data-continue]")
    assert tab.state == "handover"
    expect(page.locator("[data-continue]")).to_have_text("I am Борис: show my cards")
    expect(page.locator(".seat").last).to_contain_text("easy")


def test_the_language_follows_the_browser_and_switches_mid_game(new_tab):
    tab = new_tab(locale="ru-RU").open("#way=choice&dealer=1&seed=abc")
    king = tab.page.locator("[data-card^=K] b").first
    expect(king).to_have_text("К")
    expect(tab.page).to_have_title("Покерный пьяница")
    assert tab.page.locator("#screen [data-language]").count() == 0
    tab.button("Меню").click()
    tab.page.click("#panel [data-language]")
    expect(king).to_have_text("K")
    expect(tab.page.locator("[data-whose-turn]")).to_have_text("Your turn")
    assert tab.reload().page.get_attribute("html", "lang") == "en"


@pytest.mark.shares_page
def test_names_stay_text(tab):
    tab.open("#seats=human-human-human&n0=<img src=x onerror=a>&n1=🙂 שרה&n2={name}%25s&dealer=0")
    names = tab.page.locator(".seat .name").all_text_contents()
    assert names == ["<img src=x onerror=a", "\u2068🙂 שרה\u2069", "{name}%s"]
    expect(tab.page.locator(".trick > i").last).to_have_accessible_name(
        "{name}%s lays the fifth card"
    )
    assert tab.page.locator("img[src=x]").count() == 0


def test_a_bad_link_gets_a_message_and_the_set_up_screen(tab):
    tab.open("#seats=human-unicorn&lang=ru")
    assert tab.state == "setup"
    expect(tab.alert).to_contain_text("неверно задан параметр «seats»")


@pytest.mark.shares_page
def test_every_game_has_a_home_button_that_asks_nothing(tab):
    tab.open()
    for link in ("#seats=human-human", "#pad=1", played("seed=abc&deals=1").to_link()):
        tab.follow(link).page.click("[data-home]")
        assert (tab.state, tab.page.locator("dialog[open]").count()) == ("setup", 0)
    tab.follow(played("seed=abd&deals=1", 49).to_link()).play_to("match-over")
    tab.page.click("[data-home]")
    assert tab.state == "setup"


def test_the_unbuilt_page_says_to_run_make(page):
    host = Host({"index.html": (ROOT / "index.html").read_bytes()})
    page.goto(host.url)
    host.stop()
    assert page.inner_text("body").startswith("This is the game’s source. To play, run make play")
    assert "{" not in page.inner_text("body")

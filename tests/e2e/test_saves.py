"""Nothing is lost: reloads, closed tabs, other tabs, and browsers that keep nothing."""

import json

import pytest
from playwright.sync_api import expect

from engine import Record
from tests.games import DEVICE, FULL_DEVICE, PINNED_LINKS, played
from tests.sweeps import few_of

GAME = "#way=choice&seats=human-human&seed=abc&deals=1&speed=instant"
ARCHIVE = """() => new Promise(done => {
    indexedDB.open("poker-drunkard").onsuccess = ({target}) => {
        const request = target.result.transaction("games").objectStore("games").getAll();
        request.onsuccess = () => done(request.result);
    };
})"""
FULL = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }"
WITHOUT = """
    for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"])
        Object.defineProperty(window, name, {get() { %s }});
    delete Navigator.prototype.serviceWorker;
    delete Navigator.prototype.clipboard;
    delete Navigator.prototype.wakeLock;
"""


def test_a_reload_back_or_a_killed_tab_resumes_at_the_same_card(tab, new_tab):
    tab.open(GAME).step()
    tab.step()
    table = tab.table
    assert (len(table), tab.reload().table) == (2, table)
    tab.page.goto("about:blank")
    tab.page.go_back()
    assert tab.ready().table == table
    reopened = new_tab(beside=tab)
    tab.page.close()
    assert reopened.open().table == table


def test_two_tabs_never_overwrite_each_other(tab, new_tab):
    tab.open(GAME)
    other = new_tab(beside=tab).open()
    tab.step()
    other.page.locator("[data-play]").last.click()
    expect(other.alert).to_contain_text("another tab")
    assert other.table == tab.table == tab.reload().table


def test_a_damaged_save_is_reported_and_kept(tab):
    key = tab.open(GAME).page.evaluate(
        """() => {
            const key = Object.keys(localStorage).find(key => key.includes("doc:games:"));
            localStorage[key] = "{broken";
            return key;
        }"""
    )
    expect(tab.reload().alert).to_contain_text("damaged")
    tab.page.click("[data-continue]")
    assert tab.page.evaluate("key => localStorage[key]", key) == "{broken"


@pytest.mark.parametrize(
    "script",
    few_of(
        [
            WITHOUT % "throw new DOMException('denied', 'SecurityError');",
            WITHOUT % "return null;",
            FULL,
        ]
    ),
    ids=["forbidden", "absent", "full"],
)
def test_a_link_plays_with_no_storage_service_worker_or_clipboard(tab, script):
    tab.page.add_init_script(script)
    expect(tab.open(GAME).alert).to_contain_text("full or blocked")
    tab.button("Dismiss").click()
    tab.play_to("match-over").page.click("[data-share]")
    expect(tab.alert).to_have_count(0)
    assert Record.from_link(tab.page.input_value("[data-link]")).is_finished
    tab.button("Copy").click()
    expect(tab.page.locator(".status")).not_to_be_empty()


@pytest.mark.shares_page
def test_pinned_links_give_pinned_games_in_the_browser(tab):
    tab.open()
    for pinned in PINNED_LINKS[:2]:
        assert (tab.follow(pinned["link"]).state, list(tab.scores)) == ("replay", pinned["scores"])
    tab.page.get_by_label("Cards laid").fill("52")
    assert tab.table == pinned["last_deal"].split()[:2]
    tab.button("Play from here").click()
    tab.wait_for("handover")
    assert len(tab.table) == 3


def test_a_browser_that_the_pinned_release_filled_opens_as_it_did(new_tab):
    tab, shown = new_tab(locale="ru").open_released_device(), DEVICE["shown"]
    assert [tab.state, tab.table, list(tab.scores)] == [
        shown[k] for k in ("state", "table", "scores")
    ]
    assert tab.page.get_attribute("html", "lang") == "en"
    tab.button("Home").click()
    form = dict(tab.page.eval_on_selector("#setup-form", "form => [...new FormData(form)]"))
    chosen = {"way": "choice", "players": "3", "name0": "Анна", "level2": "hard", "royal": "on"}
    assert chosen.items() <= form.items()


def test_with_local_storage_full_a_game_keeps_all_that_it_is_and_reaches_the_database(tab):
    tab.page.add_init_script("Storage.prototype.setItem = () => { throw new DOMException(''); }")
    tab.open(played(GAME, 46).to_link() + "&speed=instant&hands=hidden&help=1")
    tab.step()
    tab.step()
    table = tab.table
    assert (tab.reload().state, tab.table) == ("handover", table)
    tab.play_to("match-over").page.wait_for_function(
        "async () => (await indexedDB.databases()).length"
    )
    assert tab.reload().state == "match-over"
    while not (texts := tab.page.evaluate(ARCHIVE)):
        tab.next_frames()
    [save] = map(json.loads, texts)
    assert (save["assisted"], save.get("open_hands"), save["kind"]) == (True, None, "link")


@pytest.mark.parametrize("agent", ["Version/26.0 Mobile Safari/604.1", "Chrome/156 Safari/537.36"])
def test_a_first_finished_game_asks_for_lasting_storage_and_safari_is_warned(new_tab, agent):
    tab = new_tab(user_agent=f"Mozilla/5.0 AppleWebKit/605.1.15 {agent}")
    tab.page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    tab.open(played(GAME, 49).to_link() + "&speed=instant").play_to("match-over")
    tab.page.wait_for_function("() => window.asked")
    assert tab.alert.filter(has_text="seven days").count() == ("Chrome" not in agent)


def test_a_full_device_of_the_last_release_moves_into_the_store(tab):
    shown = FULL_DEVICE["shown"]
    tab.open_released_device(FULL_DEVICE).page.click("[data-table=turn]")
    tab.wait_for("playing")
    assert sorted(tab.attributes("[data-hand] [data-card]", "data-card")) == shown["hand"]
    tab.page.go_back()
    tab.button("People").press("Enter")
    people = [f"{name}{detail}" for name, (_face, detail) in shown["people"].items()]
    expect(tab.page.locator("#panel [data-do='people.open_person']")).to_have_text(people)
    keys = tab.page.evaluate("() => Object.keys(localStorage)")
    assert [key for key in keys if key.split(":")[1] in ("game", "person", "data")] == []
    assert {json.loads(text)["version"] for text in tab.page.evaluate(ARCHIVE)} == {2}
    assert tab.alert.count() == 0


def test_the_set_up_offers_an_animal_once_it_has_been_met_and_remembers_it(tab):
    page, offered = tab.page, "[name=level1] > :not([hidden], :disabled)"
    tab.open().set_up()
    assert tab.attributes(offered, "value") == ["easy", "medium", "hard"]
    tab.follow("#way=choice&seats=human-fox&deals=1")
    page.press("[data-home]", "Enter")
    tab.set_up()
    page.select_option("[name=level1]", label="Fox · rung 6")
    assert tab.attributes(offered, "value") == ["easy", "fox", "medium", "hard"]
    for _ in range(2):
        page.press("[data-seats=bot]", "Enter")
    assert page.locator(".sitter b:visible").all_inner_texts() == ["Fox", "Wolf", "Bunny"]
    tab.reload().set_up()
    page.press("#play", "Enter")
    expect(page.locator(".seat .name")).to_contain_text(["You", "Fox", "Wolf", "Bunny"])

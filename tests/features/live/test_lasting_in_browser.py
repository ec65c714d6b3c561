"""Real pages over several visits: the first screen, an invitation, a watcher and reactions."""

import json

import pytest
from playwright.sync_api import expect

from app.features.live.table.document import TableDocument, TableDocuments
from app.storage.texts import Storage
from tests.app.player import FakeDevice
from tests.features.live.room import SECRET, invitation, table_of
from tests.features.live.test_in_browser import (
    HIDE,
    expect_cards,
    expect_status,
    play,
    seat_two,
    sit,
)
from tests.sweeps import few_of
from tools.build import Site
from tools.relay import Relay

_NOTE_NOTIFICATIONS = """window.notified = [];
window.Notification = class {
    static permission = "default";
    static async requestPermission() { notified.push("asked"); return this.permission = "granted"; }
    constructor(title, {body}) { notified.push(`${title}: ${body}`); }
}"""
_NOTE_CALLS = """window.calls = [];
navigator.setAppBadge = async number => { window.badge = number; };
window.Notification = class {
    static permission = "granted";
    constructor(title, {tag}) { this.tag = tag; calls.push(this); }
    close() { this.isClosed = true; }
};
localStorage["poker-drunkard:setting:notify"] = "on";"""


def leave(tab):
    """Close the game, once the relay has had its last word."""
    tab.page.go_back()
    tab.page.wait_for_selector("[data-table]:not([data-delivery=unsent])")
    tab.page.goto("about:blank")


def noting_sockets(tab):
    tab.page.add_init_script("""window.sockets = [];
    window.WebSocket = class extends WebSocket {
        constructor(...details) { super(...details); sockets.push(this); }
    }""")
    return tab


def test_two_who_are_never_online_together_play_over_three_visits(new_tab, relays):
    anna, boris = (new_tab(permissions=["clipboard-read", "clipboard-write"]) for _ in range(2))
    anna.open("#speed=instant").set_up().page.click("[value=choice]")
    anna.page.fill("[name=name0]", "Anna")
    anna.page.click("#setup summary")
    anna.page.click("[name=dealer][value='0']")
    anna.page.click("[data-invite]")
    expect(anna.page.locator(".qr img")).to_be_in_viewport(ratio=1)
    assert anna.page.locator("[data-link]").count() == 0
    anna.button("Invite").click()
    expect(anna.alert).to_contain_text("Copied")
    text = "#" + anna.page.evaluate("() => navigator.clipboard.readText()").partition("#")[2]
    leave(anna)

    play([sit(boris, text, "Boris")], 1)
    leave(boris)
    for cards, tab in enumerate((anna, boris, anna, boris), start=1):
        tab.open("#speed=instant").page.click("[data-table=turn]")
        expect_cards(tab, cards)
        if cards > 1:
            expect(tab.page.locator("[data-reaction=well-played]")).to_have_text("Well played")
        play([tab], 1)
        expect(tab.button("Remind")).to_be_visible()
        tab.button("React").press("Enter")
        tab.page.press("[data-react=well-played]", "Enter")
        expect(tab.page.locator(".table-status")).to_have_attribute("data-delivery", "sent")
        leave(tab)
    expect(boris.open().page.locator("[data-table=waiting]")).to_contain_text("Anna to play")


@pytest.mark.parametrize("presses_early", few_of([True, False]))
def test_a_newcomer_goes_from_an_invitation_to_a_first_card_on_a_slow_line(
    new_tab, relays, host, presses_early
):
    anna = sit(new_tab(), invitation("way=choice&seats=human-human&dealer=0"), "<i>Anna")
    anna.page.click("[data-share]")
    text = "#" + anna.page.input_value("[data-link]").partition("#")[2]
    anna.page.keyboard.press("Escape")
    guest = new_tab(has_touch=True)
    page, line = guest.page, {"latency": 150, "downloadThroughput": 2e6, "uploadThroughput": 1e5}
    page.context.new_cdp_session(page).send(
        "Network.emulateNetworkConditions", {"offline": False, **line}
    )
    host.faults[".wasm"] = "stalled"
    guest.open(text, wait=False)
    for heading in ("Poker Drunkard", "<i>Anna invites you to play"):
        expect(page.locator(".cover").get_by_role("heading", name=heading)).to_be_visible()
    page.tap(".cover [data-guide]")
    assert (guest.button("Play").count(), guest.layout_faults(), guest.violations()) == (0, {}, [])
    page.get_by_role("textbox", name="Your name").fill("Bor")
    if presses_early:
        page.keyboard.type("is\n")
    assert guest.state == "loading"
    host.resume.set()
    if not presses_early:
        guest.ready()
        expect(page.locator("#screen .guide")).to_have_attribute("data-step", "1")
        page.keyboard.type("is\n")
    page.wait_for_selector("[data-play]", timeout=90_000)
    expect(page.locator(".tip")).to_contain_text("Lay any card")
    play([guest], 1)
    expect_cards(anna, 1)
    expect(anna.page.locator(".seat[data-seat='1'] .name")).to_have_text("Boris")


def store_more_tables(tab, count):
    """At each of them the tab's player waits for someone else, and has done for years."""
    device, texts = FakeDevice(), {}
    device.store["device"] = tab.page.evaluate("() => localStorage['poker-drunkard:device']")
    documents = TableDocuments(Storage(device, print, print))
    for number in range(count):
        table = table_of(invitation().replace(SECRET, f"{SECRET}{number:02}"))
        table = table.with_seat(0, holder="1" * 12, name="Александр Николаевич")
        table = table.with_seat(1, holder=documents.device_at(table.invitation))
        data = documents.encode(TableDocument(table.invitation.id, table))
        texts[f"poker-drunkard:doc:live:{data['id']}"] = json.dumps(data)
    tab.page.evaluate("texts => { Object.assign(localStorage, texts) }", texts)


@pytest.mark.sweep
def test_a_table_for_which_a_relay_refuses_a_subscription_says_so(new_tab, host):
    with Relay(most_subscriptions=10) as relay:
        host.files = Site(relays=[relay.url]).files
        anna, boris = seat_two(new_tab)
        boris.page.go_back()
        store_more_tables(boris, 12)
        expect(boris.reload().page.get_by_text("Not followed from here")).to_have_count(3)
        play([anna], 1)
        expect(boris.page.locator("[data-table]").first).to_have_attribute("data-table", "turn")


@pytest.mark.sweep
def test_of_two_hidden_tabs_one_calls_and_its_notification_opens_the_table_and_goes(
    new_tab, relays
):
    anna, boris = sit(new_tab(), invitation(), "Anna"), new_tab()
    boris.page.context.add_init_script(_NOTE_CALLS)
    sit(boris, invitation(), "Boris").wait_for("playing")
    boris.page.go_back()
    tabs = [boris, new_tab(beside=boris).open("#speed=instant")]
    for tab in tabs:
        tab.page.wait_for_selector("[data-table]")
        tab.page.evaluate(HIDE, True)
    play([anna], 1)
    for tab in tabs:
        tab.page.wait_for_function("() => window.badge === 1")
    while not (calling := [tab for tab in tabs if tab.page.evaluate("() => calls.length")]):
        anna.page.wait_for_timeout(100)
    calling[0].page.evaluate("() => { calls[0].onclick({}) }")
    play(calling, 1)
    calling[0].page.wait_for_function("() => calls[0].isClosed && badge === 0")
    assert sum(tab.page.evaluate("() => calls.length") for tab in tabs) == 1


def test_twenty_tables_share_one_connection_to_each_relay_and_one_changes_within_seconds(
    new_tab, relays
):
    anna, boris = seat_two(new_tab)
    boris.page.go_back()
    store_more_tables(boris, 19)
    noting_sockets(boris).reload()
    expect(boris.page.locator("[data-table=waiting]")).to_have_count(20)
    play([anna], 1)
    expect(boris.page.locator("[data-table]").first).to_have_attribute("data-table", "turn")
    expect_status(anna, "Away: Boris")
    urls = boris.page.evaluate("() => sockets.map(each => each.url)")
    assert sorted(url.rstrip("/") for url in urls) == sorted(
        relay.url.rstrip("/") for relay in relays
    )
    expect(boris.page.locator("[data-continue]")).to_be_in_viewport(ratio=1)
    assert (boris.layout_faults(), boris.violations()) == ({}, [])
    boris.button("Name and past games").click()
    expect(boris.button("Remove the table")).to_be_visible()
    assert (boris.layout_faults(), boris.violations()) == ({}, [])


def test_a_watcher_has_no_hand_in_the_page_and_the_players_see_them(new_tab, relays):
    anna, boris = seat_two(new_tab)
    vera = new_tab().open(invitation())
    vera.button("Watch").click()
    expect(anna.page.locator(".table-status")).to_contain_text("1 is watching")
    play([anna, boris], 3)
    expect_cards(vera, 3)
    assert vera.attributes("[data-card]", "data-card") == vera.table
    assert vera.page.locator("[data-play], [data-hand]").count() == 0
    assert vera.layout_faults() == anna.layout_faults() == {}
    vera.button("React").press("Enter")
    vera.page.press("[data-react=well-played]", "Enter")
    expect(anna.page.locator(".watcher-says [data-reaction]")).to_have_text("Well played")


@pytest.mark.parametrize(
    "settings",
    few_of(["way=choice&seats=human-human&dealer=1", "seats=human-human-easy-easy&dealer=3"]),
)
def test_reactions_cover_no_name_score_or_card_at_any_size(new_tab, relays, settings):
    text = invitation(settings)
    anna, boris = sit(new_tab(locale="ru"), text, "Анна"), sit(new_tab(), text, "Boris")
    anna.wait_for("playing")
    play([anna, boris], 2)
    assert anna.layout_faults() == {}
    anna.page.clock.install()
    anna.page.clock.pause_at("2030-01-01")
    anna.page.emulate_media(reduced_motion="reduce")
    for tab in (boris, anna):
        tab.page.press("[data-do='talk.open']", "Enter")
        expect(tab.page.locator("[data-react]:focus")).to_have_count(1)
        tab.page.press("[data-react=back-soon]", "Enter")
        # A page waits for a timer after every few messages, so its clock must creep on.
        while not anna.page.locator("[data-reaction]").count():
            anna.page.clock.run_for(5)
    expect(anna.page.locator("[data-reaction]")).to_have_text(["Сейчас вернусь"] * 2)
    assert anna.layout_faults() == {}
    boris.button("React").press("Enter")
    assert boris.layout_faults() == {}
    assert boris.violations() == []
    boris.page.keyboard.press("Escape")
    expect(boris.page.locator("[data-react]")).to_have_count(0)


def test_the_permission_to_notify_is_asked_for_only_by_the_switch(new_tab, relays):
    anna, boris = sit(new_tab(), invitation(), "Anna"), new_tab()
    boris.page.add_init_script(_NOTE_NOTIFICATIONS)
    sit(boris, invitation(), "Boris").page.click("[data-share]")
    assert boris.page.evaluate("() => notified") == []
    (switch := boris.page.get_by_role("switch", name="Notify me of my turn")).press("Enter")
    expect(switch).to_be_checked()
    boris.page.evaluate(HIDE, True)
    play([anna], 1)
    boris.page.wait_for_function("() => notified.length > 1")
    assert boris.page.evaluate("() => notified") == ["asked", "Your turn: Anna and Boris"]


@pytest.mark.sweep
def test_a_press_on_the_service_workers_notification_opens_its_table(new_tab, relays):
    tab = sit(new_tab(offline=True), invitation(), "Anna")
    tab.page.go_back()
    tab.await_offline_ready()
    press = """data => { self.dispatchEvent(Object.assign(new Event("notificationclick"), {
        notification: {data, close() {}}, waitUntil: work => work.catch(() => {}),
    })) }"""
    tab.page.context.service_workers[0].evaluate(press, invitation())
    tab.wait_for("lobby")

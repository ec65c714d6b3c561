"""Real pages, through real relays on loopback."""

import os
import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.e2e.tab import SIZES
from tests.features.live.room import SECRET, invitation, seed, table_of
from tests.sweeps import few_of
from tools.build import Site
from tools.proxy import Proxy
from tools.release import one_file
from tools.stranger import Stranger

_LAY = """() => {
    const card = document.querySelector("[data-play]");
    (card ?? document.querySelector("[data-state=deal-over] #screen [data-continue]"))?.click();
    return Boolean(card);
}"""
HIDE = """hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""

_NOTE_WAKE_LOCKS = """window.wakeLocks = [];
navigator.wakeLock.request = async () => {
    const noted = {afterTap: navigator.userActivation.isActive, released: false};
    wakeLocks.push(noted);
    return {released: false, release: () => { noted.released = true; }};
}"""
_COVERED_OR_CUT = """() => {
    const notice = document.querySelector(".notice").getBoundingClientRect();
    const parts = "#screen [data-do=menu], .table-status b, .connection > span, [data-turn] .name";
    return [...document.querySelectorAll(parts)].filter(part => {
        const box = part.getBoundingClientRect();
        const isCovered = box.top < notice.bottom - 1 && box.right > notice.left + 1;
        const isCut = part.closest(".table-status") && part.scrollWidth > part.clientWidth + 1;
        return isCovered || isCut || box.right > innerWidth || box.bottom > innerHeight;
    }).map(part => part.outerHTML);
}"""


def sit(tab, text, name):
    tab.open(text + "&speed=instant").page.fill(".sit input", name)
    tab.page.keyboard.press("Enter")
    tab.page.wait_for_selector(".sit", state="detached")
    return tab


def seat_two(new_tab, text=None):
    anna, boris = (sit(new_tab(), text or invitation(), name) for name in ("Anna", "Boris"))
    anna.wait_for("playing")
    return anna, boris


def play(tabs, cards=None):
    """For so many cards of people's, or to the end of the match."""
    laid = 0
    for _ in range(3000):
        if all(tab.state == "match-over" for tab in tabs):
            return
        for tab in tabs:
            laid += bool(tab.page.evaluate(_LAY))
            if laid == cards:
                return
    raise AssertionError("the game is stuck")


def expect_cards(tab, count):
    expect(tab.page.locator(".trick [data-card]")).to_have_count(count)


def expect_status(tab, text):
    expect(tab.page.locator(".table-status .connection")).to_have_text(re.compile(text))


def shared_link(tab):
    tab.page.click("[data-share]")
    text = tab.page.input_value("[data-link]")
    tab.page.keyboard.press("Escape")
    return "#" + text.partition("#")[2]


def test_from_the_button_to_a_rematch_with_no_other_hand_in_the_page(new_tab, relays):
    host, guest, contacts = new_tab(), new_tab(), []
    host.page.on("websocket", lambda socket: contacts.append(socket.url))
    host.page.on("request", lambda request: "mqtt" in request.url and contacts.append(request.url))
    host.open("#way=choice&speed=instant").page.wait_for_selector("[data-play]")
    host.page.go_back()
    host.set_up().page.click("[value=choice]")
    assert contacts == []
    host.page.click("[data-invite]")
    expect(host.page.locator(".qr img")).to_be_in_viewport(ratio=1)
    text = shared_link(host)
    guest.open(text + "&speed=instant").page.fill(".sit input", "<img src=x>")
    guest.page.click("#screen [data-continue]")
    host.wait_for("playing")
    expect(host.page.locator(".seat[data-edge=far] .name")).to_have_text("<img src=x>")
    for seat, tab in enumerate((host, guest)):
        record = table_of(text).record
        dealt = set(map(str, record.replay().deal.piles[seat]))
        assert set(tab.attributes("[data-card]", "data-card")) == dealt
        assert record.seed not in tab.page.content() + tab.page.url + shared_link(tab)
        assert tab.button("Hint").count() == tab.button("Undo").count() == 0
    play([host, guest])
    assert host.scores == guest.scores == table_of(shared_link(host)).record.replay().scores
    host.page.click("#screen [data-continue]")
    host.wait_for("playing")
    expect(guest.page.locator(".notes")).to_contain_text("has dealt the next game")
    guest.reload().button("Join the rematch").click()
    guest.wait_for("playing")
    assert guest.alert.count() == 0


def test_a_dead_relay_among_two_and_a_reload_cost_nothing(new_tab, relays):
    relays[0].stop()
    anna, boris = seat_two(new_tab, invitation("seats=human-easy-human&deals=1&dealer=2"))
    play([anna, boris], 2)
    expect_cards(anna, 3)
    boris.page.goto("about:blank")
    expect_status(anna, "Away: Boris")
    play([anna], 1)
    boris.open("#speed=instant")
    expect_status(anna, "Connected")
    anna.reload()
    play([anna, boris])
    assert anna.scores == boris.scores


def test_links_bridge_an_outage_and_a_relay_restarted_empty_is_refilled(new_tab, relays):
    anna, boris = seat_two(new_tab)
    for relay in relays:
        relay.stop()
    play([anna], 1)
    expect_status(anna, "No connection")
    stale = shared_link(anna)
    expect_cards(boris.follow(stale), 1)
    play([boris], 1)
    expect_cards(boris.follow(stale), 2)
    relays[1].start()
    expect_cards(anna, 2)
    expect_status(anna, "Connected")
    for tab in (anna, boris):
        tab.page.close()
    expect(new_tab().open(invitation()).page.locator(".seating")).to_contain_text("Boris")


def test_two_tabs_of_one_device_hold_one_seat_with_or_without_a_relay(new_tab, relays):
    anna, boris = seat_two(new_tab)
    second = new_tab(beside=anna).open(invitation() + "&speed=instant")
    play([second], 1)
    play([boris], 1)
    expect_cards(anna, 2)
    for relay in relays:
        relay.stop()
    play([anna], 1)
    expect_cards(second, 3)
    relays[0].start()
    expect_cards(boris, 3)
    anna.page.close()
    play([second, boris])
    expect(boris.page.locator(".notes")).to_be_hidden()
    assert second.scores == boris.scores


def test_an_absent_players_seat_goes_to_a_bot_back_and_to_another_device(new_tab, relays):
    anna, boris = seat_two(new_tab)
    boris.page.goto("about:blank")
    expect_status(anna, "Away: Boris")
    anna.page.click(".table-status")
    for label in ("Give to a bot", "Easy"):
        anna.button(label).click()
    expect(anna.alert).to_contain_text("A bot now plays for Boris.")
    play([anna], 1)
    expect_cards(anna, 2)
    boris.open(invitation()).button("Take my seat back").click()
    expect(anna.alert).to_contain_text("Boris now plays in place of the bot.")
    tablet = new_tab().open(invitation())
    tablet.page.click("[data-do='live.take_over'][data-value='1']")
    tablet.button("Take the seat").click()
    expect(tablet.page.locator("#verdict")).to_contain_text("Waiting to hear from Boris")
    expect(boris.page.locator("#panel-title")).to_have_text("Is that you on another device?")
    assert (tablet.page.locator("[data-hand]").count(), boris.layout_faults()) == (0, {})
    boris.button("Move my seat").click()
    expect(boris.alert).to_contain_text("Your seat is now played from another device.")
    play([anna, tablet], 2)
    expect_cards(anna, 4)


def test_a_hidden_tab_tells_its_turn_by_its_title(new_tab, relays):
    anna, boris = seat_two(new_tab)
    boris.page.evaluate(HIDE, True)
    play([anna], 1)
    expect(boris.page).to_have_title("Your turn · Poker Drunkard")
    boris.page.evaluate(HIDE, False)
    expect(boris.page).to_have_title("Poker Drunkard")


def test_a_stranger_reads_nothing_and_a_flood_changes_nothing(new_tab, relays):
    relays[1].stop()
    with closing(Stranger(relays[0].port)) as stranger:
        anna, boris = seat_two(new_tab)
        play([anna, boris], 3)
        expect_cards(boris, 3)
        recording = list(stranger.heard)
        everything = b"".join(topic.encode() + payload for topic, payload in recording)
        for secret in (SECRET, seed(0), "Anna", "Boris", "moves"):
            assert secret.encode() not in everything
        assert stranger.qualities == {1}
        nonces = [payload[:12] for _topic, payload in recording]
        assert len(set(nonces)) == len(nonces) > 5

        for topic, payload in recording * (500 // len(recording)):
            for junk in (payload, payload[:-1] + b"!", b"", b"x", os.urandom(300)):
                stranger.write(topic, junk)
        for topic in dict(recording):
            stranger.write(topic, bytes(17_000))
        play([boris], 1)
        expect_cards(anna, 4)
        assert (anna.table, anna.alert.count()) == (boris.table, 0)
        expect_status(anna, "Connected")
    expect(new_tab().open(invitation()).page.locator(".seating")).to_contain_text("Boris")


def test_a_relay_that_is_down_is_tried_at_growing_gaps_and_at_once_on_request(tab, relays):
    sockets = []
    tab.page.on("websocket", lambda socket: sockets.append(socket.url))
    for relay in relays:
        relay.stop()
    tab.page.clock.install()
    expect(tab.open(invitation()).page.locator(".connection")).to_have_text("No connection")
    for _ in range(60):
        tab.page.clock.fast_forward(2000)
        tab.page.wait_for_timeout(20)
    assert 8 <= len(sockets) / len(relays) <= 20
    relays[0].start()
    tab.button("Try again").click()
    expect(tab.page.locator(".connection")).to_have_text("Connected")


def test_a_page_that_is_not_on_https_says_that_only_links_work(tab, relays):
    tab.page.add_init_script("Object.defineProperty(window, 'isSecureContext', {value: false})")
    expect(tab.open(invitation()).page.locator(".link-advice")).to_contain_text("not on HTTPS")


@pytest.mark.parametrize("fault", few_of(["missing", "cut"]))
def test_a_relay_client_is_fetched_again_and_one_that_has_gone_offers_the_update(
    tab, relays, host, fault
):
    host.faults["mqtt"] = fault
    expect(tab.open(invitation()).page.locator(".connection")).to_have_text("No connection")
    advice = "Update the game" if fault == "missing" else "No relay is in reach"
    expect(tab.page.locator(".link-advice")).to_contain_text(advice)
    assert bool(tab.button("Update").count()) == (fault == "missing")
    host.faults.clear()
    expect(tab.page.locator(".connection")).to_have_text("Connected")
    expect(tab.alert).to_have_count(0)  # Each relay's connection fetches the file for itself.
    tab.errors.clear()


def test_a_card_reaches_a_silent_line_though_its_player_has_left(new_tab, relays, host):
    with Proxy(relays[0].port) as proxy:
        host.files = Site(relays=[proxy.url]).files
        anna, boris = seat_two(new_tab)
        boris.wait_for("playing")
        proxy.freeze_latest()
        play([anna], 1)
        anna.page.go_back()
        expect_cards(boris, 1)
        assert (anna.state, proxy.frozen) == ("setup", 1)


def test_a_stranger_sees_no_hand_after_both_have_left_and_a_removed_table_says_so(new_tab, relays):
    anna = new_tab().open("#speed=instant")
    anna.set_up().page.click("[data-invite]")
    anna.wait_for("lobby")
    text = shared_link(anna)
    boris = sit(new_tab(), text, "Boris")
    play([anna, boris], 3)
    for tab in (anna, boris):
        tab.page.go_back()
        tab.wait_for("setup")
        tab.page.goto("about:blank")  # An open page would go on delivering its last card.
    for relay in relays:
        relay.stop()
        relay.start()
    vera = sit(new_tab(), text, "Vera")
    expect(vera.page.locator("#verdict")).to_contain_text("Waiting to hear from")
    for tab in (anna, boris):
        tab.open().page.click("[data-do='live.table_options']")
        for action in ("live.ask_to_remove", "yes"):
            tab.page.press(f"[data-do='{action}']", "Enter")
    expect(vera.page.locator("#verdict")).to_have_text("Everyone has left this table")
    assert (vera.page.locator("[data-card]").count(), vera.layout_faults()) == (0, {})


def test_a_device_that_is_cut_off_offers_its_link_and_no_way_to_play_on_alone(new_tab, relays):
    anna, _boris = seat_two(new_tab)
    play([anna], 1)
    for relay in relays:
        relay.stop()
    expect_status(anna, "No connection")
    anna.page.click(".table-status")
    assert (anna.button("Give to a bot").count(), anna.layout_faults()) == (0, {})
    assert anna.button("Finish on this device").count() == 0
    expect(anna.page.locator("[data-link]")).to_be_visible()


def test_the_screen_is_kept_awake_from_the_tap_on_sit_down(tab, relays):
    tab.page.add_init_script(_NOTE_WAKE_LOCKS)
    expect(tab.open(invitation()).page.locator(".connection")).to_have_text("Connected")
    assert tab.page.evaluate("() => wakeLocks") == []
    tab.page.click(".sit [data-continue]")
    tab.page.wait_for_function("() => wakeLocks.length")
    assert tab.page.evaluate("() => wakeLocks") == [{"afterTap": True, "released": False}]
    tab.page.click("[data-do='live.leave']")
    tab.page.wait_for_function("() => wakeLocks[0].released")


@pytest.mark.parametrize("language", few_of(["ru", "en"]))
def test_a_notice_covers_neither_the_menu_nor_the_turn_and_the_status_line_is_whole(
    new_tab, relays, language
):
    anna = sit(new_tab(locale=language), invitation(), "Анна")
    boris = sit(new_tab(), invitation(), "Boris")
    play([anna], 1)
    boris.page.click(".table-status")
    boris.page.press("[data-do='live.rename']:visible", "Enter")
    boris.page.fill("[name=name]", "Александр Николаевич")
    boris.page.keyboard.press("Enter")
    tablet = new_tab().open(invitation())
    tablet.page.click("[data-do='live.take_over'][data-value='1']")
    for tab in (tablet, boris):
        tab.page.press("[data-do=yes]", "Enter")
    expect(anna.alert).to_contain_text("Александр Николаевич")
    tablet.page.goto("about:blank")
    expect_status(anna, "Александр Николаевич")
    for size in (*SIZES, (320, 568), (568, 320)):
        anna.resize(size)
        anna.page.wait_for_function(f"() => !({_COVERED_OR_CUT})().length")


def test_the_button_pressed_during_loading_opens_a_table(tab, host):
    host.faults["game"] = "stalled"
    tab.open(wait=False).set_up().page.click("[data-invite]")
    host.resume.set()
    tab.wait_for("lobby")
    expect(tab.page.locator(".link-advice")).to_contain_text("has no relay")


def test_the_one_file_game_joins_a_table_from_disk(new_tab, relays, tmp_path):
    file = tmp_path / "game.html"
    file.write_bytes(one_file(Site(relays=[relays[0].url])))
    anna, boris = sit(new_tab(), invitation(), "Anna"), new_tab()
    boris.url = file.as_uri()
    sit(boris, invitation(), "Boris")
    play([anna, boris], 2)
    expect_cards(anna, 2)


@pytest.mark.parametrize(
    ("language", "settings"),
    few_of(
        [
            ("ru", "way=choice&seats=human-human"),
            ("en", "way=classic&seats=human-human-human-human"),
        ]
    ),
)
def test_every_screen_fits_and_passes_axe(tab, language, settings):
    def check(*selectors):
        assert tab.layout_faults() == {}
        for size in (*SIZES, (320, 568)):
            tab.resize(size)
            for selector in selectors:
                expect(tab.page.locator(selector)).to_be_in_viewport(ratio=1)
        assert tab.violations() == []

    table = table_of(invitation(settings))
    for seat in table.free_seats[1:]:
        table = table.with_seat(seat, holder=str(seat) * 12, name="Александра")
    tab.open(f"{table.to_link()}&lang={language}")
    check(".sit input", "#screen [data-continue]", ".seating li:last-child")
    tab.page.click("[data-continue]")
    check("[data-do='live.take_over']")
    for action in ("live.take_over", "yes"):
        tab.page.press(f"[data-do='{action}']", "Enter")
    check(".table-status")
    tab.page.click(".table-status")
    check("[data-link]")


def test_a_table_of_team_fits_with_its_status_and_a_reaction(relays, new_tab):
    tabs = seat_two(new_tab, invitation("way=team&seats=human-human-easy-easy&dealer=3"))
    anna, boris = tabs
    play(tabs, 4)
    anna.page.press("[data-do='talk.open']", "Enter")
    anna.page.locator("[data-do='talk.say']").last.press("Enter")
    boris.page.wait_for_selector(".bubble")
    assert boris.layout_faults() == {}
    play(tabs)
    assert anna.attributes("[data-total]", "data-total") == [str(sum(boris.scores))]

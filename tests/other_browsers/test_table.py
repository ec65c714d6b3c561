"""Shared tables with other parts: Debian's Mosquitto, and Firefox or WebKit against Chromium."""

import json
import re
import subprocess
import time
from contextlib import closing
from getpass import getuser

import pytest
from playwright.sync_api import expect

from tests.features.live.test_in_browser import expect_status, play, seat_two
from tests.other_browsers.drivers import SCORES, free_port, program
from tests.tools.test_relays import is_listening
from tools.build import Site
from tools.paths import ROOT
from tools.relay import Relay

TABLE = "#v=2&way=choice&seats=human-hard-human&deals=2&speed=instant&table=" + "t" * 26
STEP = """(() => {
    const state = document.body.dataset.state;
    const next = state === "lobby" ? ".sit button" : "[data-play], #screen [data-continue]";
    if (state !== "match-over") document.querySelector(next)?.click();
    return state;
})()"""


class Mosquitto:
    """It has the manual's very text, but for two free ports, and runs in a folder of its own."""

    def __init__(self, folder, extra=""):
        manual = (ROOT / "docs/hosting.md").read_text()
        [settings] = re.findall(r"```ini\n(.*?)```", manual, re.DOTALL)
        self.folder, self.port = folder, free_port()
        settings = settings.replace("1883", str(free_port())).replace("9001", str(self.port))
        (folder / "relay.conf").write_text(settings + extra)
        folder.chmod(0o777)  # If root starts it, it becomes another user.
        self.start()

    def start(self):
        command = [
            program("mosquitto", "/usr/sbin/mosquitto", package="mosquitto"),
            "-c",
            "relay.conf",
        ]
        self.process = subprocess.Popen(command, cwd=self.folder, stderr=subprocess.DEVNULL)
        while not is_listening(self.port):
            assert self.process.poll() is None
            time.sleep(0.05)

    def close(self):
        """It is killed, so that it has no time to save anything."""
        self.process.kill()
        self.process.wait()


@pytest.fixture
def mosquitto(tmp_path, host):
    with closing(Mosquitto(tmp_path)) as relay:
        host.files = Site(relays=[f"ws://127.0.0.1:{relay.port}"]).files
        yield relay


def go_home(tab):
    tab.page.go_back()
    return tab.page.locator("[data-table]")


def test_a_card_laid_with_no_connection_goes_out_from_the_first_screen(mosquitto, new_tab):
    anna, boris = seat_two(new_tab)
    awaited = go_home(boris)
    mosquitto.close()
    expect_status(anna, "No connection")
    play([anna], 1)
    expect(anna.page.locator(".table-status")).to_have_attribute("data-delivery", "unsent")
    row = go_home(anna)
    expect(row).to_contain_text("Your card hasn’t gone out yet")
    expect(awaited).to_contain_text("Anna to play")
    mosquitto.start()
    expect(awaited).to_have_attribute("data-table", "turn")
    expect(row).to_have_attribute("data-delivery", "seen")


@pytest.mark.parametrize("forgets", [True, False])
def test_a_waiting_card_outlasts_a_restart_and_one_that_is_forgotten_is_published_again(
    mosquitto, new_tab, forgets
):
    anna, boris = seat_two(new_tab)
    go_home(boris).wait_for()
    boris.page.goto("about:blank")
    play([anna], 1)
    expect(go_home(anna)).to_have_attribute("data-delivery", "sent")
    expect(anna.button("Remind")).to_be_visible()
    if not forgets:
        anna.page.close()
        boris.page.wait_for_timeout(1000)  # Mosquitto saves at the end of its loop.
    mosquitto.close()
    if forgets:
        (mosquitto.folder / "mosquitto.db").unlink()
    mosquitto.start()
    expect(boris.open().page.locator("[data-table]")).to_have_attribute("data-table", "turn")


def test_a_last_card_heard_on_the_first_screen_is_announced_and_counts(mosquitto, new_tab):
    anna, boris = seat_two(new_tab)
    play([anna, boris], 49)
    row = go_home(anna)
    play([boris], 1)
    expect(row).to_have_attribute("data-table", "over")
    expect(anna.alert).to_contain_text(re.compile("Anna and Boris — (You won|Boris won|A draw)"))
    for action in ("menu", "transfer"):
        anna.page.press(f"[data-do={action}]:visible", "Enter")
    with anna.page.expect_download() as download:
        anna.page.press("[data-do=export]", "Enter")
    [game] = json.loads(download.value.path().read_text())["games"]
    assert (game["own_seats"], "ended" in game) == ([0], True)


def play_match(*pages):
    for _ in range(20_000):
        if {page.evaluate(STEP) for page in pages} == {"match-over"}:
            break
    else:
        raise AssertionError("the match is stuck")
    one, other = (page.evaluate(SCORES) for page in pages)
    assert one == other != [0, 0, 0]


def test_a_match_through_mosquitto_with_a_password_and_its_last_will(tmp_path, host, new_tab):
    tool = program("mosquitto_passwd", package="mosquitto")
    subprocess.run([tool, "-b", "-c", tmp_path / "passwords", "family", "p@ss:word"], check=True)
    login = f"allow_anonymous false\npassword_file passwords\nuser {getuser()}\n"
    with closing(Mosquitto(tmp_path, login)) as relay:
        host.files = Site(relays=[f"ws://family:p%40ss%3Aword@127.0.0.1:{relay.port}/mqtt"]).files
        anna, boris = new_tab().open(TABLE).page, new_tab().open(TABLE).page
        play_match(anna, boris)
        boris.close()
        anna.get_by_text("Away: Player").first.wait_for()


def test_a_match_against_chromium(driver, host, tab):
    with Relay() as relay:
        host.files = Site(relays=[relay.url]).files
        driver.goto(host.url + TABLE)
        play_match(tab.open(TABLE).page, driver)

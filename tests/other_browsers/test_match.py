"""Matches played to their end in Firefox and WebKit: `make browsers`."""

import time

from engine import Record
from tests.other_browsers.drivers import SCORES
from tools.release import one_file

ENTER = [{"type": kind, "value": "\ue007"} for kind in ("keyDown", "keyUp")]
STATE = "document.body.dataset.state"


def wait_for(driver, selector):
    """The middle of the first element that matches, once there is one."""
    box = f"document.querySelector({selector!r})?.getBoundingClientRect().toJSON() ?? null"
    for _ in range(2400):
        if found := driver.evaluate(box):
            return int(found["x"] + found["width"] / 2), int(found["y"] + found["height"] / 2)
        assert driver.evaluate(STATE) != "failed"
        time.sleep(0.025)
    raise AssertionError(f"{selector} never appeared")


def click(driver, selector):
    x, y = wait_for(driver, selector)
    press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
    actions = [{"type": "pointerMove", "x": x, "y": y}, *press]
    driver.perform([{"type": "pointer", "id": "mouse", "actions": actions}])


def play_to_the_end(driver):
    click(driver, "[data-play]")
    for _ in range(500):
        wait_for(driver, "[data-play], #screen [data-continue]")
        if driver.evaluate(STATE) == "match-over":
            break
        driver.perform([{"type": "key", "id": "keyboard", "actions": ENTER}])
    click(driver, "[data-share]")
    wait_for(driver, ".qr img")
    record = Record.from_link(driver.evaluate("document.querySelector('[data-link]').value"))
    assert record.is_finished
    assert tuple(driver.evaluate(SCORES)) == record.replay().scores
    return record


def test_a_match_against_hard_survives_a_reload(driver, host):
    driver.goto(host.url + "#way=choice&seats=human-hard&speed=instant&lang=ru")
    record = play_to_the_end(driver)
    driver.goto(host.url + "?again")
    wait_for(driver, "[data-state=match-over]")
    assert tuple(driver.evaluate(SCORES)) == record.replay().scores


def test_the_one_file_game_plays_from_disk(driver, site, tmp_path):
    file = tmp_path / "poker-drunkard.html"
    file.write_bytes(one_file(site))
    driver.goto(file.as_uri() + "#seats=human-easy-human&deals=1&speed=instant")
    assert play_to_the_end(driver).way == "classic"

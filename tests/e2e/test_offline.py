"""With the server gone, and across releases."""

import pytest
from playwright.sync_api import expect

from tools.site import offline

TWO_PEOPLE = "#seats=human-human&deals=1&seed=abc&speed=instant"


@pytest.fixture
def tab(new_tab):
    tab = new_tab(offline=True).open()
    expect(tab.page.locator("[data-offline-ready]")).to_be_visible()
    return tab


def go_offline(tab, host):
    host.stop()
    tab.page.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")


def publish_next_release(host, site):
    files = {path: site.files[path] for path in site.precached}
    files["index.html"] = files["index.html"].replace(b"<main>", b'<main class="next">')
    files["assets/new-1.txt"] = b"only in the next release"
    host.files = files | {offline.WORKER: offline.worker(files)}
    host.sent.clear()


def look_for_update(tab):
    """Ask as the browser does on a visit, and say how the download ended."""
    return tab.page.evaluate(
        """async () => {
            const registration = await (await navigator.serviceWorker.ready).update();
            const worker = registration.installing ?? registration.waiting;
            while (worker.state === "installing") await new Promise(done => setTimeout(done, 20));
            return worker.state;
        }"""
    )


def is_next_release(tab):
    return tab.page.locator("main.next").count() == 1


def test_after_one_visit_everything_works_offline(tab, host, site):
    go_offline(tab, host)
    tab.open("?utm_source=chat#way=choice&seats=human-hard&deals=1&speed=instant&lang=ru")
    tab.play_to("match-over").page.click("[data-share]")
    expect(tab.page.locator(".qr svg")).to_be_visible()
    pictures = [*site.courts.values(), "icon-192.png", "manifest.webmanifest"]
    fetch_all = "paths => Promise.all(paths.map(async path => (await fetch(path)).ok))"
    assert all(tab.page.evaluate(fetch_all, pictures))


def test_the_game_is_installable(tab):
    session = tab.page.context.new_cdp_session(tab.page)
    manifest = session.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], tab.url)
    faults = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}


def test_a_release_waits_for_the_end_of_the_game_and_spares_the_neighbours(tab, host, site):
    tab.page.evaluate(
        """async () => {
            localStorage.setItem("current", "theirs");
            await (await caches.open("neighbour-precache-v2")).put("/x", new Response("x"));
        }"""
    )
    tab.follow(TWO_PEOPLE).step()
    table = tab.table
    publish_next_release(host, site)
    assert look_for_update(tab) == "installed"
    assert set(host.sent) == {offline.WORKER, "index.html", "assets/new-1.txt"}
    assert (is_next_release(tab.reload()), tab.table) == (False, table)

    for name in ("Menu", "New game", "Leave"):
        tab.button(name).click()
    tab.page.wait_for_selector("main.next", state="attached")
    tab.ready().page.click("[data-do=unfinished]")
    tab.page.click("[data-do=open_game]")
    assert tab.table == table
    names = tab.page.evaluate("async () => [...await caches.keys(), ...Object.keys(localStorage)]")
    strangers = {name for name in names if not name.startswith("poker-drunkard")}
    assert strangers == {"neighbour-precache-v2", "current"}
    assert tab.page.evaluate("() => localStorage.current") == "theirs"


def test_a_release_applies_on_request_and_the_game_goes_on(tab, host, site):
    tab.follow(TWO_PEOPLE).step()
    publish_next_release(host, site)
    look_for_update(tab)
    tab.button("Menu").click()
    tab.button("Update the game").click()
    tab.page.wait_for_selector("main.next", state="attached")
    assert len(tab.ready().table) == 1


def test_an_interrupted_update_leaves_the_old_release_working(tab, host, site):
    publish_next_release(host, site)
    host.faults["index.html"] = "cut"
    assert look_for_update(tab) == "redundant"
    go_offline(tab, host)
    assert not is_next_release(tab.reload())
    assert tab.follow(TWO_PEOPLE).play_to("match-over").state == "match-over"
    tab.errors.clear()

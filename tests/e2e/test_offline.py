"""With the server gone, and across releases."""

import pytest
from playwright.sync_api import expect

from tools.site import offline
from tools.site.runtime import PYSCRIPT_FOLDER

TWO_PEOPLE = "#seats=human-human&deals=1&seed=abc&speed=instant"


@pytest.fixture
def tab(new_tab):
    tab = new_tab(offline=True).open()
    tab.await_offline_ready()
    return tab


def go_offline(tab, host):
    host.stop()
    tab.page.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")


def publish_next_release(host, site, changes=()):
    files = {path: site.files[path] for path in site.precached} | dict(changes)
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
    expect(tab.page.locator(".qr img")).to_be_visible()
    pictures = [*site.art.values(), "icon-192.png", "manifest.webmanifest"]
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

    tab.button("Home").click()
    tab.page.wait_for_selector("main.next", state="attached")
    tab.ready().page.click("[data-do=open_game]")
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


def test_filling_the_cache_downloads_nothing_that_the_page_already_has(tab, host):
    """A test's profile keeps its HTTP cache in memory, which has no room for the WebAssembly."""
    twice = {path for path in host.sent if host.sent.count(path) > 1}
    assert {path for path in twice if not path.endswith(".wasm")} == {"index.html"}


def test_a_file_that_changes_under_its_old_name_reaches_a_returning_player(tab, host, site):
    path = f"{PYSCRIPT_FOLDER}/core.js"
    publish_next_release(host, site, {path: site.files[path] + b"\n;window.isMended = true"})
    tab.page.evaluate("() => { navigator.serviceWorker.ready.then(each => each.update()); }")
    tab.page.wait_for_selector("main.next", state="attached")
    assert tab.ready().page.evaluate("() => window.isMended")


def test_an_evicted_cache_is_not_called_ready_until_it_is_full_again(tab, host):
    ready, page = tab.page.locator("[data-offline-ready]"), tab.page
    tab.button("Menu").click()
    page.evaluate(
        "async () => { for (const name of await caches.keys()) await caches.delete(name); }"
    )
    host.faults["icon-192"] = "missing"
    page.evaluate("() => dispatchEvent(new Event('visibilitychange'))")
    expect(ready).to_be_hidden()
    tab.reload().button("Menu").click()
    expect(ready).to_be_hidden()
    host.faults.clear()
    page.evaluate("() => dispatchEvent(new Event('online'))")
    expect(ready).to_be_visible()
    go_offline(tab, host)
    assert tab.reload().state == "setup"
    tab.errors.clear()


def test_a_hard_reloaded_tab_hears_of_an_update(tab, host, site):
    tab.follow(TWO_PEOPLE).step()
    with tab.page.expect_event("load"):
        tab.page.context.new_cdp_session(tab.page).send("Page.reload", {"ignoreCache": True})
    assert tab.ready().page.evaluate("() => navigator.serviceWorker.controller") is None
    tab.button("Menu").click()
    expect(tab.page.locator("#panel")).to_contain_text("Ready to play", use_inner_text=True)
    publish_next_release(host, site)
    tab.page.evaluate("() => dispatchEvent(new Event('visibilitychange'))")
    tab.button("Update the game").click()
    tab.page.wait_for_selector("main.next", state="attached")
    assert len(tab.ready().table) == 1


def test_a_link_from_a_newer_release_fetches_it_and_is_still_there(tab, host, site):
    publish_next_release(host, site)
    tab.follow("#v=2&seed=abc")
    tab.page.wait_for_selector("main.next", state="attached")
    assert tab.ready().page.url == tab.url + "#v=2&seed=abc"


def test_a_second_visit_unpacks_nothing(tab):
    tab.page.add_init_script("window.TransformStream = null")  # Only the unpacking uses it.
    assert tab.reload().state == "setup"

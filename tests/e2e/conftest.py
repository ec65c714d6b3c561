import json

import pytest

from tests.e2e.tab import Tab
from tools.host import Host

_DOOR = b"""
import json
from pyscript import ffi, window
window.runPython = ffi.create_proxy(lambda code: exec(code, globals()))
window.pythonValue = ffi.create_proxy(lambda code: json.dumps(eval(code, globals())))
"""
_CLEAR_BROWSER = """async ([link, start]) => {
    document.querySelectorAll("dialog").forEach(dialog => dialog.close());
    await new Promise(requestAnimationFrame);
    runPython("for each in controller.stack.active: each.deactivate()");
    const store = idbKeyval.createStore("poker-drunkard", "games");
    await idbKeyval.delMany(await idbKeyval.keys(store), store);
    localStorage.clear();
    sessionStorage.clear();
    document.getElementById("setup-form").reset();
    document.activeElement.blur();
    runPython("browser.draw(type(controller._last_page)())");
    history.replaceState(history.state, "", link || "#");
    runPython(start); // In the same task, or the last game might write its own address first.
}"""
# The page's listeners hold the controller and its guard, so those two are made anew in place.
_START_AGAIN = """
guard, layers = controller.guard, controller.stack._new_numbers
controller.__init__(browser, FEATURES)
guard.__init__(controller.guard._is_welcome)
controller.guard, controller.stack._new_numbers = guard, layers
browser.focus.by_keyboard = False
events.catch_up()
browser.apply_stored_settings()
"""


class PagePython:
    def __init__(self, page):
        self.page = page

    def run(self, code):
        self.page.evaluate("code => runPython(code)", code)

    def value(self, code):
        return json.loads(self.page.evaluate("code => pythonValue(code)", code))


class SharedTab(Tab):
    def open(self, link=""):
        """Only the game starts afresh, on empty storage. Python goes on running."""
        self.page.evaluate(_CLEAR_BROWSER, [link, _START_AGAIN])
        return self.ready()


@pytest.fixture(scope="session")
def _started_tab(browser, site):
    main = site.assets["main"]
    sizes = [b'"size": %d' % (len(site.files[main]) + extra) for extra in (0, len(_DOOR))]
    page = site.files["index.html"].replace(*sizes)
    host = Host(site.files | {main: site.files[main] + _DOOR, "index.html": page})
    yield Tab.open(SharedTab(browser.new_page(locale="en-GB", service_workers="block"), host.url))
    host.stop()


@pytest.fixture
def shared_tab(_started_tab):
    _started_tab.errors.clear()
    _started_tab.resize((360, 640))
    _started_tab.page.mouse.move(0, 0)
    _started_tab.page.emulate_media(reduced_motion="no-preference")
    yield _started_tab
    assert _started_tab.errors == []


@pytest.fixture
def tab(request, new_tab):
    is_shared = request.node.get_closest_marker("shares_page")
    return request.getfixturevalue("shared_tab") if is_shared else new_tab()


@pytest.fixture
def python(shared_tab):
    """The page's own Python, once the game has started."""
    return PagePython(shared_tab.open().page)

import asyncio
import os
import re
from functools import cache
from inspect import getsource

import pytest
from hypothesis import settings
from playwright.sync_api import expect

from app.analysis import reviews
from app.game import thinking
from app.text.language import translator
from engine.work import finish
from tests.app.player import FakeDevice, Loop, Player
from tests.e2e.tab import ALL_SIZES, FEW_SIZES, Tab
from tools.build import Site
from tools.chromium import launch_options
from tools.host import Host
from tools.site.catalogue import compiled_catalogues

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None)
settings.load_profile("seeded")
expect.set_options(timeout=20_000)

os.environ["BROWSER"] = "true"  # A server that a test starts opens no window.
CATALOGUES = compiled_catalogues()


def pytest_addoption(parser):
    parser.addoption("--all-sizes", action="store_true", help="check each layout at every size")


def pytest_configure(config):
    Tab.sizes = ALL_SIZES if config.getoption("--all-sizes") else FEW_SIZES


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(items):
    """Browser tests go last: Playwright keeps an event loop running, and `visit` needs its own."""
    for item in items:
        if {"site", "playwright"} & set(item.fixturenames):
            item.add_marker("built")
            if re.search(r"\.layout_faults\(|\.sizes\b", getsource(item.function)):
                item.add_marker("layout")
    yield
    items.sort(key=lambda item: "playwright" in item.fixturenames)


@pytest.fixture(autouse=True)
def _english():
    translator.catalogues = CATALOGUES
    translator.speak("en")


def _remembering(work):
    """Many tests meet the same positions, and a bot or the coach always answers one alike."""
    answer = cache(lambda *position: finish(work(*position)))

    def recall(*position):
        yield
        return answer(*position)

    return recall


thinking.think, reviews.judge = _remembering(thinking.think), _remembering(reviews.judge)


@pytest.fixture
def visit():
    """Open the page at a link, with no browser, on a new device or a given one."""

    def visit(link="", device=None):
        return Player(runner.get_loop(), link, device or FakeDevice())

    with asyncio.Runner(loop_factory=Loop) as runner:
        yield visit


@pytest.fixture(scope="session")
def site():
    return Site()


@pytest.fixture
def host(site):
    host = Host(site.files)
    yield host
    host.stop()


@pytest.fixture(scope="session")
def base_url():
    """Each test has its own host. The plugin's fixture of this name makes pytest warn."""


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    """Optimising the runtime's WebAssembly would double the cost of a start, for a short stay."""
    options = launch_options()
    options["args"].append("--js-flags=--liftoff-only")
    return browser_type_launch_args | options


@pytest.fixture
def new_tab(new_context, host):
    """A tab on a phone with a clean profile, or beside another tab. Any error fails the test.

    Only a tab that is to work `offline` gets the service worker, which takes a while to fill.
    """
    tabs = []

    def new_tab(beside=None, offline=False, **options):
        defaults = {"viewport": {"width": 360, "height": 640}, "locale": "en-GB"}
        defaults["service_workers"] = "allow" if offline else "block"
        context = beside.page.context if beside else new_context(**defaults | options)
        tabs.append(Tab(context.new_page(), host.url))
        return tabs[-1]

    yield new_tab
    assert [error for tab in tabs for error in tab.errors] == []


@pytest.fixture
def tab(new_tab):
    return new_tab()

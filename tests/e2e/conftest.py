import pytest
from playwright.sync_api import expect

from tests.e2e.tab import Tab
from tools.chromium import launch_options

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return browser_type_launch_args | launch_options()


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

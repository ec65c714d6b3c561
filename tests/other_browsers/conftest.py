import pytest

from tests.other_browsers.drivers import Firefox, WebKit


@pytest.fixture(params=[Firefox, WebKit])
def driver(request, tmp_path):
    with request.param(tmp_path) as driver:
        driver.start()
        yield driver

"""`make dev` serves the sources as they are."""

import os
import re
import signal
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tools.paths import PACKAGES, ROOT


@pytest.fixture
def address(project):
    (project.folder / "node_modules").symlink_to(PACKAGES)
    (project.folder / "pyscript.toml").write_bytes((ROOT / "pyscript.toml").read_bytes())
    command = [sys.executable, "-m", "tools.serve", "--port", "0", "--dev"]
    options = {"env": os.environ | {"PYTHONPATH": "py", "RELAYS": ""}, "cwd": project.folder}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as server:
        yield re.search(r"http://\S+", server.stdout.readline())[0]
        server.send_signal(signal.SIGTERM)


def test_an_edit_shows_on_reload_and_a_traceback_has_source_lines(project, address, tab):
    requests = []
    tab.page.on("request", lambda request: requests.append(request.url))
    tab.url = address
    tab.open("#way=choice&seats=human-hard&dealer=0&seed=abc&speed=instant&lang=ru")
    expect(tab.page.locator(".trick [data-card]")).to_have_count(1)
    assert address + "pyscript.toml" in requests
    assert [url for url in requests if not url.startswith((address, "data:", "blob:"))] == []
    assert tab.errors == []

    line = "return Menu(unknown_name,"
    project.replace("py/app/screens/menu.py", "return Menu(", line)
    project.replace("static/page/felt.html", 't("Dealer")', '"Edited"')
    expect(tab.reload().page.locator(".dealer:visible")).to_have_text("Edited")
    tab.button("Меню").click()
    expect(tab.alert).to_be_visible()
    assert line in tab.errors.pop()

"""The package, installed with pip and run outside the checkout."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
import venv
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from engine import Record
from tests.command.running import FIRST_CARD, ask, run, serving
from tests.tools.project import Project
from tools.paths import CACHE, PACKAGES, ROOT

NO_RELAYS = {"RELAYS": "", "PYTHONPATH": ""}


class Installation:
    """A new virtual environment. Its command runs with no Node, and no other program, in reach."""

    def __init__(self, folder, *what):
        venv.create(folder)
        pip = [sys.executable, "-m", "pip", "--python", folder / "bin/python", "install", "-q"]
        subprocess.run([*pip, *what], env=os.environ | NO_RELAYS, cwd=folder, check=True)
        self.command = [folder / "bin/poker-drunkard"]
        self.environment = {"PATH": "", "PYTHONPATH": ""}
        self.added = {path.name for path in folder.glob("lib/*/site-packages/*")}

    def run(self, folder, *arguments):
        return run(folder, *arguments, command=self.command, environment=self.environment)

    def play(self, folder, *options, **environment):
        command = [*self.command, "play", "--port", "0", *options]
        return serving(folder, command, self.environment | environment)


def whole_copy(folder):
    folder.mkdir(exist_ok=True)
    project = Project(folder)
    texts = ("README.md", "LICENSE", "THIRD-PARTY.md")
    for name in (*texts, "pyscript.toml", "package-lock.json", ".gitignore", ".npmrc"):
        shutil.copy(ROOT / name, folder)
    return project


@pytest.fixture(scope="session")
def release(site, tmp_path_factory):
    """What `make release` writes. The site has been built once, so its cache spares the time."""
    project = whole_copy(tmp_path_factory.mktemp("source"))
    (project.folder / "node_modules").symlink_to(PACKAGES)
    (project.folder / "build").mkdir()
    for file in (*CACHE.glob("*.xz"), *CACHE.glob("*.zip")):
        (project.folder / "build" / file.name).symlink_to(file)
    os.utime(project.folder / "package-lock.json", (0, 0))  # So that npm installs nothing anew.
    command = [sys.executable, "-m", "tools.release"]
    environment = os.environ | NO_RELAYS | {"PYTHONPATH": "py"}
    subprocess.run(command, cwd=project.folder, env=environment, check=True)
    return project.folder / "release"


@pytest.fixture(scope="session")
def installed(release, tmp_path_factory):
    return Installation(tmp_path_factory.mktemp("venv"), "--no-index", *release.glob("*.whl"))


def check_installation(installed, folder, tab):
    assert installed.added == {"poker_drunkard", "poker_drunkard-1.0.0.dist-info"}
    (folder / "mine.py").write_text("import engine\n" + FIRST_CARD)
    assert "Rung reached: 1 " in installed.run(folder, "arena", "mine.py", "--decks", "1").stdout
    browser, opened = folder / "browser", folder / "opened"
    browser.write_text(f'#!/bin/sh\necho "$1" > {opened}\n')
    browser.chmod(0o755)
    with installed.play(folder, BROWSER=str(browser)) as tab.url:
        tab.open("#way=choice&seats=human-hard&deals=1&speed=instant").play_to("match-over")
        assert opened.read_text().strip() == tab.url
        assert "Mozilla Public License" in ask(tab.url + "licences/pyodide.txt")[1]
        tab.page.goto("about:blank")


def test_the_wheel_of_a_release_installs_and_plays_with_no_node(release, installed, tmp_path, tab):
    assert sorted(file.suffix for file in release.iterdir()) == [".html", ".whl", ".zip"]
    with ZipFile(*release.glob("*.whl")) as wheel:
        assert [name for name in wheel.namelist() if name.endswith(".pyc")] == []
    check_installation(installed, tmp_path, tab)


@pytest.mark.sweep
def test_a_git_url_installs_and_plays(tmp_path, tab):
    source = whole_copy(tmp_path / "source").folder
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.org")
    for step in (("init", "-q"), ("add", "."), (*author, "commit", "-qm", "Everything")):
        subprocess.run(["git", *step], cwd=source, check=True)
    check_installation(Installation(tmp_path / "venv", f"git+{source.as_uri()}"), tmp_path, tab)


def test_a_build_with_no_node_says_so(tmp_path):
    command = [sys.executable, "-m", "hatchling", "build", "--target", "wheel"]
    result = run(whole_copy(tmp_path).folder, command=command, environment={"PATH": ""})
    assert (result.returncode, "Traceback" in result.stderr) == (1, False)
    assert "needs Node.js 20 or newer" in result.stderr


def test_pip_builds_with_the_versions_that_make_installs():
    requires = tomllib.loads((ROOT / "pyproject.toml").read_text())["build-system"]["requires"]
    pins = (ROOT / "requirements/build.txt").read_text()
    names = (ROOT / "requirements/build.in").read_text().split()
    assert requires == [re.search(rf"(?m)^{name}==\S+", pins)[0] for name in names]


def test_the_page_offers_the_bot_and_an_edit_shows_on_reload(installed, tmp_path, new_tab):
    tab, file = new_tab(offline=True), tmp_path / "mine.py"
    page, hosted = tab.page, tab.url
    file.write_text(FIRST_CARD)
    with installed.play(tmp_path, "--bot", "mine.py") as tab.url:
        tab.open("#speed=instant").await_offline_ready().set_up()
        page.select_option("[name=level1]", label="mine.py")
        expect(page.locator(".sitter[data-seat='1'] b")).to_contain_text("Robot")
        page.click("summary:visible")
        for choice in ("[value=choice]", "[value=deal]", "[name=dealer][value='0']"):
            page.check(f"#setup {choice}")
        page.press("#play", "Enter")
        page.wait_for_selector("[data-play]")

        file.write_text(FIRST_CARD.replace("0", "99"))
        tab.reload().step()
        expect(tab.alert).to_contain_text("mine.py, line 2: IndexError")
        assert "422" in tab.errors.pop()

        file.write_text(FIRST_CARD.replace("0", "-1"))
        tab.reload().play_to("match-over")
        page.press("[data-share]", "Enter")
        record = Record.from_link(page.input_value("[data-link]"))
        page.goto("about:blank")
    hand = sorted(record.afresh().replay().deal.piles[1])
    assert record.moves[::2] == (hand[0], *hand[:1:-1])

    friend, requests = new_tab(), []
    friend.page.on("request", lambda request: requests.append(request.url))
    assert (friend.url, friend.open(record.to_link()).state) == (hosted, "replay")
    friend.follow(record.afresh().to_link() + "&speed=instant")
    expect(friend.alert).to_contain_text("It needs its file")
    assert [url for url in requests if url.endswith("/robot")] == []

"""A feature comes and goes with its folders and one line of a list."""

import re
import shutil

import pytest

from app.features import FEATURES
from tests.sweeps import few_of
from tools.paths import ROOT

LIST = "py/app/features/__init__.py"
START = """
import asyncio, atexit, json, sys
from tests.app.player import FakeDevice, File, Loop, Player, released_device
from tests.games import DEVICE, FULL_DEVICE, LATER_DEVICE

runner = asyncio.Runner(loop_factory=Loop)
atexit.register(runner.close)
loop = runner.get_loop()
visit = lambda link="", device=None: Player(loop, link, device or FakeDevice())
"""
# The pinned devices hold something of every feature that stores anything.
PLAY_WITH_STORED_DATA = """
for pinned in (DEVICE, LATER_DEVICE, FULL_DEVICE):
    device = released_device(pinned)
    device.store["setting:choice_tips"] = "off"
    texts = [text for key, text in device.store.items() if key.startswith(("game:", "data:pad:"))]
    texts = [text for text in (*texts, *device.archive.texts.values()) if text.endswith("}")]
    puzzles = json.loads(device.store.get("puzzles", "{}"))
    people = sum(key.startswith("person:") for key in device.store)
    player = visit("#speed=instant&way=choice&seats=human-easy&deals=1&seed=new", device)
    player.play_to("match-over")
    for action in ("replay", "back", "leave", "games", "close"):
        player.do(action)
    exported = json.loads(player.export())
    games = json.dumps(exported["games"])
    tables = [each["table"]["moves"] for each in exported.get("live", ())]
    links = {old["started"]: old["link"] for old in map(json.loads, texts)}
    assert len(texts) > 5
    assert all(time in games or links[time].partition("moves=")[2] in tables for time in links)
    assert len(exported["games"] + tables) > len(texts)
    assert exported["settings"]["choice_tips"] == "off"
    assert {each["id"] for each in exported.get("puzzles", ())} == set(puzzles)
    assert len(exported["people"]) >= people
assert exported["puzzles"] and exported["live"]
"""
USE_THE_EXAMPLE = """
player = visit("#warm_up=1&speed=instant")
player.step()
player = player.reloaded()
player.play_to("match-over")
player.do("leave")
player.do(player.page.shortcuts.activities[1].action)
other = visit()
other.do("transfer")
other.do("import", file=File(player.export()))
other.do("close")
print(other.next_steps["Warm-up"], end=" ")
other.do("games")
row, _finished = other.page.panel.rows
other.do("delete", row.key)
other.do("close")
print(other.next_steps["Warm-up"], "Warm-up" in row.detail)
"""


@pytest.mark.parametrize(
    "feature", few_of([(each,) for each in reversed(FEATURES)]), ids=lambda feature: feature.name
)
def test_without_a_feature_a_deal_is_played_and_its_data_is_still_exported(project, feature):
    name = feature.name
    for folder in ("py/app", "static", "tests"):
        shutil.rmtree(project.folder / folder / "features" / name, ignore_errors=folder == "static")
    project.append(LIST, f"FEATURES = [each for each in FEATURES if each.name != {name!r}]\n")
    for passes, output in (
        project.check_names(),
        project.run("python", "-c", START + PLAY_WITH_STORED_DATA),
    ):
        assert passes, output
    sources = [
        file for top in ("py", "tools", "tests") for file in (project.folder / top).rglob("*.py")
    ]
    assert [file for file in sources if f"from app.features.{name}" in file.read_text()] == []


def test_the_kind_of_game_in_the_docs_needs_only_its_folder_and_its_listing(project):
    docs = (ROOT / "docs/contributing.md").read_text()
    test, code, listing = re.findall(r"^```python\n(.*?)```", docs, re.S | re.M)
    (project.folder / "py/app/features/warm_up").mkdir()
    (project.folder / "py/app/features/warm_up/__init__.py").write_text(code)
    project.replace(LIST, "FEATURES = [\n", "FEATURES = [\n" + listing)
    for passes, output in (project.check_names(), project.check_imports()):
        assert passes, output
    assert project.run("python", "-c", START + USE_THE_EXAMPLE) == (True, "2 1 True")
    (project.folder / "tests/app/test_warm_up.py").write_text(test)
    passes, output = project.run("pytest", "tests/app/test_warm_up.py")
    assert passes, output

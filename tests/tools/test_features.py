"""Features are imported on first use, and come and go with their folders."""

import re
import shutil

import pytest

from app.features import FEATURES
from tools.paths import ROOT

LIST = "py/app/features/__init__.py"
START = """
import asyncio, atexit, json, sys
from tests.app.player import FakeDevice, File, Loop, Player, released_device
from tests.games import DEVICE, LATER_DEVICE

runner = asyncio.Runner(loop_factory=Loop)
atexit.register(runner.close)
loop = runner.get_loop()
visit = lambda link="", device=None: Player(loop, link, device or FakeDevice())

def export(player):
    player.do("transfer")
    player.do("export")
    player.do("close")
    return player.device.downloads.popitem()[1]
"""
IMPORTS = """
player = visit("way=choice&seats=human-easy&deals=1&dealer=1")
print([name for name in sys.modules if name.startswith("app.features.") and name.count(".") > 2])
"""
# The two pinned devices hold something of every feature that stores anything.
PLAY_WITH_STORED_DATA = """
for pinned in (DEVICE, LATER_DEVICE):
    device = released_device(pinned)
    device.store["setting:choice_tips"] = "off"
    texts = [text for key, text in device.store.items() if key.startswith("game:")]
    games = [json.loads(text) for text in (*texts, *device.archive.texts.values()) if text.endswith("}")]
    player = visit("#speed=instant&way=choice&seats=human-easy&deals=1&seed=new", device)
    player.play_to("match-over")
    for action in ("replay", "back", "leave", "unfinished", "close"):
        player.do(action)
    exported = json.loads(export(player))
    for game in games:
        game.pop("tally", None)
        assert game in exported["games"], game
    assert len(games) > 5 and exported["settings"]["choice_tips"] == "off"
    assert exported.get("puzzles") == json.loads(device.store.get("puzzles", "null"))
    assert len(exported.get("people", ())) == sum(key[:7] == "person:" for key in device.store)
assert exported["puzzles"] and exported["people"]
"""
USE_THE_EXAMPLE = """
player = visit("#thanks=1")
player.do("thanks.say")
player.do("menu")
player.do("switch", "bow")
player.do("back")
other = visit()
other.do("transfer")
other.do("import", file=File(export(player)))
other.do("arrive", "#thanks=1")
print(other.page.state, other.screen)
other.do("back")
print(other.page.state)
"""


def test_a_game_on_one_device_imports_only_the_coach_and_the_bots_talk(project):
    passes, output = project.run("python", "-c", START + IMPORTS)
    assert (passes, set(re.findall(r"features\.(\w+)", output))) == (True, {"coach", "talk"})


def test_a_first_screen_with_no_score_pad_imports_none_of_its_modules(project):
    script = START + 'visit()\nprint([name for name in sys.modules if "features.pad." in name])'
    assert project.run("python", "-c", script) == (True, "[]")


@pytest.mark.parametrize("feature", FEATURES, ids=lambda feature: feature.name)
def test_without_a_feature_a_deal_is_played_and_its_data_is_still_exported(project, feature):
    name = feature.name
    for folder in ("py/app", "static", "tests"):
        shutil.rmtree(project.folder / folder / "features" / name, ignore_errors=folder == "static")
    project.replace(LIST, f"from app.features.{name} import {feature.__name__}\n", "")
    project.replace(LIST, f"    {feature.__name__},\n", "")
    for passes, output in (
        project.check_names(),
        project.run("python", "-c", START + PLAY_WITH_STORED_DATA),
    ):
        assert passes, output
    sources = [
        file for top in ("py", "tools", "tests") for file in (project.folder / top).rglob("*.py")
    ]
    assert [file for file in sources if f"from app.features.{name}" in file.read_text()] == []


def test_the_example_in_the_docs_has_a_screen_a_link_a_setting_and_exported_data(project):
    docs = (ROOT / "docs/architecture.md").read_text()
    for path, text in re.findall(r"^`(\S+/thanks/\S+)`:\n\n```\w+\n(.*?)```", docs, re.S | re.M):
        (project.folder / path).parent.mkdir(exist_ok=True)
        (project.folder / path).write_text(text)
    project.replace(
        LIST, "FEATURES = [", "from app.features.thanks import Thanks\nFEATURES = [Thanks,"
    )
    for passes, output in (project.check_names(), project.check_imports()):
        assert passes, output
    shown = "thanks ThanksPage(text='Thank you! 1', bows=True) setup"
    assert project.run("python", "-c", START + USE_THE_EXAMPLE) == (True, shown)

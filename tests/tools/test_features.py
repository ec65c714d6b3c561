"""Features are imported on first use, and come and go with their folders."""

import re
import shutil

import pytest

from app.features import FEATURES
from tools.paths import ROOT

LIST = "py/app/features/__init__.py"
PLAY = """
import asyncio, sys
from tests.app.player import FakeDevice, Player
from tests.games import played

def imported():
    names = [name.split(".") for name in sys.modules]
    print(sorted({name[2] for name in names if name[:2] == ["app", "features"] and name[2:]}))

with asyncio.Runner() as runner:
    player = Player(runner.get_loop(), "speed=instant", FakeDevice())
    player.do("menu")
    imported()
    player.do("arrive", "way=choice&seats=human-easy&deals=1&dealer=1")
    imported()
    player.play_to("match-over")
    player.do("arrive", player.record.to_link())
    print(player.page.state)
"""


def is_imported_by_another(name):
    files = (ROOT / "py/app/features").glob("*/*.py")
    return any(f"app.features.{name}" in f.read_text() for f in files if f.parent.name != name)


def test_a_feature_is_imported_only_when_a_place_that_it_adds_to_is_shown(project):
    at_table = sorted(name for name, places in FEATURES.items() if "playing" in places)
    at_home = sorted(name for name, places in FEATURES.items() if "home" in places)
    so_far = sorted(at_home + at_table)
    assert project.run("python", "-c", PLAY) == (True, f"{at_home} {so_far} replay")


@pytest.mark.parametrize("name", [name for name in FEATURES if not is_imported_by_another(name)])
def test_a_feature_goes_with_its_folders_and_its_line(project, name):
    for folder in ("py/app", "static", "tests"):
        shutil.rmtree(project.folder / folder / "features" / name, ignore_errors=folder == "static")
    [line] = re.findall(f'    "{name}": .*\n', (ROOT / LIST).read_text())
    project.replace(LIST, line, "")
    for passes, output in (
        project.check_names(),
        project.check_imports(),
        project.run("python", "-c", PLAY),
    ):
        assert passes, output
    sources = [
        file for top in ("py", "tools", "tests") for file in (project.folder / top).rglob("*.py")
    ]
    assert [file for file in sources if f"features.{name}" in file.read_text()] == []


def test_a_features_example_in_the_docs_works(project):
    docs = (ROOT / "docs/architecture.md").read_text()
    [example] = re.findall(r"## Adding a feature.*?```python\n(.*?)```", docs, re.DOTALL)
    folder = project.folder / "py/app/features/thanks"
    folder.mkdir()
    (folder / "__init__.py").touch()
    (folder / "result.py").write_text(example)
    project.replace(LIST, "FEATURES = {", 'FEATURES = {"thanks": (Place.RESULT,),')
    script = PLAY.replace('    player.do("arrive", player.record', "    print(player.notes)  #")
    assert project.check_names()[0]
    assert "['Thank you for playing!']" in project.run("python", "-c", script)[1]

"""A wrong name or a wrong import fails `make lint`, with a message that names it."""

import pytest

from tests.sweeps import few_of
from tools import build
from tools.paths import PACKAGES, ROOT
from tools.site import page
from tools.site.icons import with_icons
from workarounds.targets import TARGETS, check_targets

REPLAY = "py/app/screens/replay.py"
FELT, HAND, EASY = "static/page/felt.html", "py/app/felt/hand.py", "py/bots/easy.py"


@pytest.mark.parametrize(
    ("path", "old", "new", "message"),
    few_of(
        [
            (
                FELT,
                'data-do="tricks"',
                'data-do="trikcs"',
                'DealProgress, and nothing handles data-do="trikcs"',
            ),
            ("static/page/setup.html", '"start"', '"strat"', 'and nothing handles data-do="strat"'),
            (REPLAY, '"skip", "lay")', '"skip")', "ReplayScreen shows Slot, and nothing"),
            (REPLAY, "Tool(self._play_on", 'Tool("autoplya"', "'autoplya' as mere text"),
            (REPLAY, "Tool(self._play_on", "Tool(MenuPanel._switch", "offers MenuPanel._switch"),
            (
                "py/app/features/swap/__init__.py",
                '"swap.play"',
                '"swap"',
                "must begin with 'swap.'",
            ),
            ("static/features/daily/styles.css", ".calendar {", ".stack {", "only daily uses"),
            (FELT, "text=level", "text=detial", 'in Seat, data-bind="text=detial" names no field'),
            (FELT, "text=level", "detail", 'in Seat, data-bind="detail" names no field'),
            ("static/page/body.html", "=speed", "=sped", 'in Page, data-bind="data-speed=sped"'),
            (FELT, 'id="Chance"', 'id="Chanse"', "app.felt.remarks.Chance has no <template"),
            (FELT, 'id="Tool"', 'id="Seat"', "two templates are called Seat"),
            (
                HAND,
                "class Hand(",
                "class Fan(NamedTuple):\n    n: int\nclass Hand(",
                "hand.Fan has no",
            ),
            (
                "py/app/features/__init__.py",
                'Listing("swap", "Swap", "result replay"),',
                "",
                "swap is not in the list",
            ),
            (
                EASY,
                "\ndef ",
                "\ndef f():\n    import bots.levels\ndef ",
                "A circle of imports: bots.",
            ),
        ],
        2,
    ),
    ids=range(15),
)
def test_a_wrong_name_is_named(project, path, old, new, message):
    project.replace(path, old, new)
    passes, output = project.check_names()
    assert (passes, message in output) == (False, True), output


def test_a_wrong_name_stops_the_build_too(monkeypatch):
    wrong = page.body().replace('data-do="menu"', 'data-do="mneu"')
    monkeypatch.setattr(page, "body", lambda: wrong)
    with pytest.raises(SystemExit, match='data-do="mneu"'):
        build.Site()


@pytest.mark.parametrize(
    ("path", "line", "contract"),
    few_of(
        [
            (EASY, "from engine import Deal", "never imports Deal, Match or Record BROKEN"),
            (EASY, "from engine.deal import Deal", "never imports Deal, Match or Record BROKEN"),
            (HAND, "from engine import Record", "never imports Record, Match or Deal BROKEN"),
            (
                HAND,
                "from engine.record import Record",
                "never imports Record, Match or Deal BROKEN",
            ),
            (
                HAND,
                "from app.storage.saves import Record",
                "never imports Record, Match or Deal BROKEN",
            ),
            ("py/app/screens/playing.py", "import app.game.local", "only the Game protocol BROKEN"),
            ("py/app/ui/guard.py", "import app.screens.home", "down the layers BROKEN"),
            ("py/app/controller.py", "import app.features.swap", "down the layers BROKEN"),
            ("py/browser/focus.py", "import app.features.swap", "imports the features BROKEN"),
        ],
        3,
    ),
    ids=range(9),
)
def test_a_wrong_import_is_named_even_inside_a_function(project, path, line, contract):
    project.append(path, f"\n\ndef peek():\n    {line}\n")
    passes, output = project.check_imports()
    module = (
        path.removeprefix("py/").removesuffix(".py").replace("/", ".").removesuffix(".__init__")
    )
    assert (passes, contract in output, f"{module} ->" in output) == (False, True, True), output


def test_one_feature_may_not_import_another(project):
    folder = project.folder / "py/app/features/new"
    folder.mkdir()
    (folder / "__init__.py").write_text("import app.features.daily.panel")
    passes, output = project.check_imports()
    assert (passes, "app.features.new -> app.features.daily.panel" in output) == (False, True)


@pytest.mark.built
def test_the_build_stops_when_a_file_that_a_workaround_relies_on_changes(tmp_path):
    for pattern in TARGETS:
        for file in PACKAGES.glob(pattern):
            (copy := tmp_path / file.relative_to(PACKAGES)).parent.mkdir(
                parents=True, exist_ok=True
            )
            copy.write_bytes(file.read_bytes())
    check_targets(tmp_path)
    (tmp_path / "@pyscript/core/dist/core.js").write_text("")
    with pytest.raises(SystemExit, match=r"pyscript-sources\.js"):
        check_targets(tmp_path)


@pytest.mark.built
def test_an_icon_that_the_set_lacks_stops_the_build():
    with pytest.raises(SystemExit, match="no icon called flga"):
        with_icons('<use href="#icon-flga"/>')


def test_every_workaround_has_a_target():
    listed = {name for _digest, names in TARGETS.values() for name in names.split()}
    files = {file.name for file in (ROOT / "workarounds").glob("*.*")}
    assert files - listed == {"README.md", "__init__.py", "targets.py"}

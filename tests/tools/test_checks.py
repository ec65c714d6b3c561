"""A wrong name or a wrong import fails `make lint`, with a message that names it."""

import pytest

from tools import build
from tools.site import page
from tools.site.names import app_classes

TABLE, HAND, EASY = "static/page/felt.html", "py/app/felt/hand.py", "py/bots/easy.py"


@pytest.mark.parametrize(
    ("path", "old", "new", "message"),
    [
        (TABLE, 'data-do="tricks"', 'data-do="trikcs"', 'Seat, nothing handles data-do="trikcs"'),
        ("static/page/setup.html", '"start"', '"strat"', 'Page, nothing handles data-do="strat"'),
        (TABLE, "text=level", "text=levle", 'in Seat, data-bind="text=levle" names no field'),
        (TABLE, "text=level", "level", 'in Seat, data-bind="level" names no field'),
        ("static/page/body.html", "=speed", "=sped", 'in Page, data-bind="data-speed=sped"'),
        (TABLE, 'id="Chance"', 'id="Chanse"', "app.felt.chances.Chance has no <template"),
        (TABLE, 'id="Tool"', 'id="Seat"', "two templates are called Seat"),
        (HAND, "class Hand(", "class Fan(NamedTuple):\n    n: int\nclass Hand(", "hand.Fan has no"),
        (
            "py/app/features/__init__.py",
            "FEATURES = {",
            'FEATURES = {"x": (Place.PANEL,),',
            "x has no",
        ),
    ],
    ids=range(9),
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
    [
        (EASY, "from engine import Deal", "never imports Deal, Match or Record BROKEN"),
        (EASY, "from engine.deal import Deal", "never imports Deal, Match or Record BROKEN"),
        (HAND, "from engine import Record", "never imports Record, Match or Deal BROKEN"),
        (HAND, "from engine.record import Record", "never imports Record, Match or Deal BROKEN"),
        (
            HAND,
            "from app.storage.saves import Record",
            "never imports Record, Match or Deal BROKEN",
        ),
        ("py/app/screens/playing.py", "import app.game.local", "only the Game protocol BROKEN"),
        ("py/app/ui/guard.py", "import app.screens.home", "down the layers BROKEN"),
        ("py/app/controller.py", "import app.features.share.panel", "its entry points BROKEN"),
        ("py/app/features/__init__.py", "import app.features.share.panel", "entry points BROKEN"),
    ],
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
    (folder / "__init__.py").write_text("import app.features.share.panel")
    passes, output = project.check_imports()
    assert (passes, "app.features.new -> app.features.share.panel" in output) == (False, True)


def test_no_class_has_more_than_three_levels_of_our_own():
    def levels(kind):
        own = [base for base in kind.__bases__ if base.__module__.startswith("app.")]
        return 1 + max(map(levels, own), default=0)

    assert max(map(levels, app_classes())) == 3

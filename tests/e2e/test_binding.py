"""The binder, on templates and scenes of its own."""

import pytest
from playwright.sync_api import Error

MARKUP = """
<div id="box" data-bind="data-note=note">
  <input data-bind=".value=note disabled=flag aria-busy=flag --size=size">
  <p data-bind="text=note shown=flag"></p>
  <dialog data-bind="modal=rows"></dialog>
</div>
<ul id="list" data-bind="children=rows"></ul>
"""
SCENES = """
from collections import namedtuple
from pyscript import document
from browser.binding import Bound, _template_texts

_template_texts()["Row"] = '<li data-bind="data-key=key"><b data-bind="text=text"></b></li>'
_template_texts()["Plain"] = '<li class="plain" data-bind="text=text"></li>'
Box = namedtuple("Box", "rows note flag size", defaults=(None, "", False, 0))
Row, Plain = namedtuple("Row", "key text"), namedtuple("Plain", "text")
Stray = namedtuple("Stray", "")
box, rows = Bound(document.getElementById("box")), Bound(document.getElementById("list"))
"""
WATCH = """() => {
    window.watcher ??= new MutationObserver(found => window.changes.push(...found));
    window.changes = [];
    watcher.observe(list, {subtree: true, childList: true, attributes: true});
}"""
CHANGES = """() => changes.flatMap(change => change.attributeName ?? [
    ...[...change.removedNodes].map(node => "-" + node.textContent),
    ...[...change.addedNodes].map(node => "+" + node.textContent),
])"""


@pytest.fixture
def python(python):
    python.page.evaluate("html => document.body.insertAdjacentHTML('beforeend', html)", MARKUP)
    python.run(SCENES)
    yield python
    python.page.evaluate("() => ['box', 'list'].map(id => document.getElementById(id).remove())")


def show_rows(python, rows):
    """The list's texts afterwards, and every change that was made to it."""
    python.page.evaluate(WATCH)
    python.run(f"rows.show(Box({rows}))")
    return python.page.locator("#list li").all_text_contents(), python.page.evaluate(CHANGES)


def test_each_kind_of_target_follows_its_field_and_text_stays_text(python):
    shown = """box => {
        const [field, text, dialog] = box.children;
        return [box.getAttribute("data-note"), field.value, field.disabled, field.ariaBusy,
            field.style.getPropertyValue("--size"), text.innerHTML, text.hidden, dialog.open];
    }"""
    python.run("box.show(Box((), '<i>', True, 3))")
    on = ["<i>", "<i>", True, "true", "3", "&lt;i&gt;", False, True]
    assert python.page.eval_on_selector("#box", shown) == on
    python.run("box.show(Box(None, '', False, 0))")
    assert python.page.eval_on_selector("#box", shown) == [
        "",
        "",
        False,
        "false",
        "0",
        "",
        True,
        False,
    ]


def test_keyed_children_keep_their_nodes_and_only_differences_are_touched(python):
    a, b, c = (f"Row('{key}', '{key}')," for key in "abc")
    assert show_rows(python, f"({a}{b})") == (["a", "b"], ["+a", "+b"])
    assert show_rows(python, f"({a}{b})") == (["a", "b"], [])
    assert show_rows(python, f"({c}{a}{b})") == (["c", "a", "b"], ["+c"])
    assert show_rows(python, f"({c}{b})") == (["c", "b"], ["-a"])
    assert show_rows(python, f"({b}{c})") == (["b", "c"], ["-b", "+b"])
    assert show_rows(python, f"({b} Row('c', 'x'))") == (["b", "x"], ["-c", "+x"])
    assert show_rows(python, "None")[0] == []


def test_children_with_no_key_go_by_place_and_by_class(python):
    show_rows(python, "Plain('one')")
    python.page.eval_on_selector(".plain", "node => node.id = 'first'")
    assert show_rows(python, "(Plain('two'), Plain('three'))")[0] == ["two", "three"]
    assert python.page.inner_text("#first") == "two"
    assert show_rows(python, "Row(0, 'row')")[0] == ["row"]
    assert python.page.locator(".plain").count() == 0


def test_a_drawing_that_fails_leaves_nothing_stale_for_the_next(python):
    show_rows(python, "(Plain('one'),)")
    with pytest.raises(Error, match="Stray"):
        python.run("rows.show(Box((Plain('two'), Stray())))")
    assert show_rows(python, "(Plain('one'), Plain('two'))")[0] == ["one", "two"]

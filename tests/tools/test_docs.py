"""The manual's links lead somewhere, and the buttons that it names are in the game."""

import re

import pytest

from tools.paths import ROOT
from tools.site.catalogue import catalogue_files, read

PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), ROOT / "workarounds/README.md"]
TEXTS = [m for m in read(catalogue_files()["ru"]) if m.id and isinstance(m.id, str)]


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text())
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", sorted(PAGES), ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_to_a_file_and_a_heading(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


@pytest.mark.parametrize(
    ("page", "part", "terms"),
    [("guide.md", "id", {"trick"}), ("guide.ru.md", "string", {"взятку"})],
)
def test_the_guide_calls_each_button_as_the_game_does(page, part, terms):
    italics = re.findall(
        r"(?<!\*)\*([^*]+)\*(?!\*)", (ROOT / "docs" / page).read_text().replace("**", "")
    )
    named = {label for text in italics for label in text.split(" → ")}
    assert named - {getattr(text, part) for text in TEXTS} == terms

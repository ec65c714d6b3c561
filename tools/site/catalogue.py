"""The translations in `static/locale`, and the texts in the source that they must cover."""

from functools import cache
from io import BytesIO

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from tools.paths import ROOT, SOURCE, STATIC

LANGUAGES = ("en", "ru")

_KEYWORDS = {"_": None, "later": None, "t": None, "attribute": (2,), "ngettext": (1, 2)}


def catalogue(language: str) -> Catalog:
    with (STATIC / "locale" / f"{language}.po").open("rb") as file:
        return read_po(file, locale=language, abort_invalid=True)


@cache
def compiled_catalogue(language: str) -> bytes:
    output = BytesIO()
    write_mo(output, catalogue(language))
    return output.getvalue()


def source_texts() -> list[str | tuple[str, ...]]:
    """Every English text in the code and the page. One with plural forms is a pair."""
    python = [*sorted(SOURCE.rglob("*.py")), *sorted((ROOT / "tools/site").glob("*.py"))]
    pages = [ROOT / "index.html", *sorted((STATIC / "page").glob("*.html"))]
    texts = [
        message
        for method, files in (("python", python), ("jinja2.ext:babel_extract", pages))
        for file in files
        for _, message, _, _ in extract_from_file(method, file, _KEYWORDS)
    ]
    return list(dict.fromkeys(texts))

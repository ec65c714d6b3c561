"""The languages, one `.po` file each in `static/locale`, and the texts that they translate.

Run as a script, this brings each file up to date with the source, and starts any that is named.
"""

import sys
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from app.text.language import SOURCE_LANGUAGE
from tools.paths import ROOT, SOURCE, STATIC

LOCALE = STATIC / "locale"

_KEYWORDS = {
    **dict.fromkeys(("_", "N_", "deferred", "t", "versions")),
    "attribute": (2,),
    "ngettext": (1, 2),
}


def catalogue_files() -> dict[str, Path]:
    """By the language's tag, as a browser writes it."""
    return {file.stem.replace("_", "-"): file for file in sorted(LOCALE.glob("*.po"))}


def languages() -> list[str]:
    return list(dict.fromkeys([SOURCE_LANGUAGE, *catalogue_files()]))


def read(file: Path) -> Catalog:
    with file.open("rb") as lines:
        return read_po(lines, abort_invalid=True)


def compiled_catalogues() -> dict[str, bytes]:
    return {language: _compiled(file) for language, file in catalogue_files().items()}


def _compiled(file: Path) -> bytes:
    """A text with no translation stays in English. One that could not be shown stops the build."""
    catalogue = read(file)
    for message in catalogue:
        if message.id and (unknown := placeholders(message.string) - placeholders(message.id)):
            sys.exit(f"{file.name}: {message.id!r} has no {{{unknown.pop()}}} to fill in")
    output = BytesIO()
    write_mo(output, catalogue)
    return output.getvalue()


def placeholders(forms: str | tuple[str, ...] | list[str] | None) -> set[str]:
    text = " ".join([forms] if isinstance(forms, str) else forms or ())
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def source_texts() -> list[str | tuple[str, ...]]:
    """Every English text in the code and the page. One with plural forms is a pair."""
    python = [*sorted(SOURCE.rglob("*.py")), *sorted((ROOT / "tools/site").glob("*.py"))]
    pages = [ROOT / "index.html", STATIC / "manifest.webmanifest", *sorted(STATIC.rglob("*.html"))]
    texts = [
        message
        for method, files in (("python", python), ("jinja2.ext:babel_extract", pages))
        for file in files
        for _, message, _, _ in extract_from_file(method, file, _KEYWORDS)
    ]
    return list(dict.fromkeys(texts))


def update(file: Path) -> None:
    """Add the texts that the file lacks, untranslated, and drop those that the game has lost."""
    catalogue = read(file) if file.exists() else Catalog(file.stem, header_comment="", fuzzy=False)
    catalogue.project, catalogue.version = "Poker Drunkard", ""
    catalogue.msgid_bugs_address = catalogue.last_translator = catalogue.language_team = ""
    texts = source_texts()
    for message in list(catalogue):
        if message.id and message.id not in texts:
            catalogue.delete(message.id)
    for text in texts:
        if catalogue.get(text) is None:
            catalogue.add(text)
    with file.open("wb") as output:
        write_po(output, catalogue, width=0)


if __name__ == "__main__":
    for path in {*catalogue_files().values(), *(LOCALE / f"{tag}.po" for tag in sys.argv[1:])}:
        update(path)

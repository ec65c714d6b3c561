"""A language is one .po file."""

import pytest
from playwright.sync_api import expect

from tools.build import Site
from tools.site import catalogue


def forms(texts):
    return [texts] if isinstance(texts, str) else texts


@pytest.fixture
def locale(tmp_path, monkeypatch):
    """A folder with Russian in it, that stands in for static/locale."""
    (tmp_path / "ru.po").write_bytes((catalogue.LOCALE / "ru.po").read_bytes())
    monkeypatch.setattr(catalogue, "LOCALE", tmp_path)
    return tmp_path


def test_russian_has_every_text_with_its_placeholders():
    russian = catalogue.read(catalogue.catalogue_files()["ru"])
    for text in catalogue.source_texts():
        assert text in russian, text
        for form in forms(russian[text].string):
            assert form, text
            assert catalogue.placeholders(form) == catalogue.placeholders(text), text


def test_an_update_adds_new_texts_drops_old_ones_and_keeps_the_rest(locale):
    file = locale / "xx.po"
    file.write_text('msgid "Play"\nmsgstr "Yalp"\n\nmsgid "Gone"\nmsgstr "Enog"\n')
    catalogue.update(file)
    texts = {message.id: message.string for message in catalogue.read(file) if message.id}
    assert (texts.keys(), texts["Play"]) == (set(catalogue.source_texts()), "Yalp")


def test_a_translation_that_could_not_be_shown_stops_the_build(locale):
    (locale / "xx.po").write_text('msgid "{name} to play"\nmsgstr "{nmae}!"\n')
    with pytest.raises(SystemExit, match=r"xx.po: '\{name\} to play' has no \{nmae\}"):
        catalogue.compiled_catalogues()


def test_a_card_is_played_in_a_made_up_language(locale, host, new_tab):
    (locale / "qaa_XX.po").write_text(
        """
        msgid ""
        msgstr "Content-Type: text/plain; charset=utf-8\\nPlural-Forms: nplurals=1; plural=0;\\n"

        msgid "English"
        msgstr "Zübish"

        msgid "Play"
        msgstr "Züb"

        msgid "{name} lays the fifth card"
        msgstr "{name} zübs"

        msgid "{name}: {n} card left"
        msgid_plural "{name}: {n} cards left"
        msgstr[0] "{name}: {n} zü"
        """
    )
    host.files = Site().files
    tab = new_tab(locale="qaa").open()
    tab.button("Züb").click()
    tab.follow("#seats=human-human&dealer=1&n0=Ann").button("Ann: 26 zü").click()
    expect(tab.page.locator(".trick > i").last).to_have_accessible_name("Ann zübs")
    assert (len(tab.table), tab.button("Ann: 25 zü").count()) == (1, 1)
    tab.button("Menu").click()
    for label in ("RU : русский", "EN : English", "QAA-XX : Zübish"):
        tab.button(label).press("Enter")  # Quick clicks in one place would be a double tap.
    assert tab.reload().page.get_attribute("html", "lang") == "qaa-XX"
    assert new_tab().open("#lang=qaa-xx.").button("Züb").count() == 1

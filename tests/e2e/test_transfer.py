from playwright.sync_api import expect

from tests.games import FIXTURES, played

DUEL = "#way=choice&seats=human-medium&deals=1&dealer=1&seed=abc"


def open_panel(tab):
    tab.button("Menu").click()
    tab.button("Export and import").click()
    return tab


def test_a_game_travels_in_a_file(tab, new_tab, tmp_path):
    tab.open(played(DUEL, 48).to_link() + "&speed=instant").play_to("match-over")
    tab.button("Home").click()
    with open_panel(tab).page.expect_download() as download:
        tab.button("Export to a file").click()
    file = tmp_path / "saved by Notepad.json"
    file.write_text(download.value.path().read_text(), encoding="utf-16", newline="\r\n")

    other = open_panel(new_tab().open())
    other.page.set_input_files("[type=file]", __file__)
    expect(other.alert).to_contain_text("not an export")
    for report in ("added: 1. Already here: 0", "added: 0. Already here: 1"):
        other.page.set_input_files("[type=file]", file)
        expect(other.page.locator("#panel")).to_contain_text(report)
    assert other.violations() == []


def test_an_imported_set_up_and_language_apply_at_once(new_tab):
    tab = new_tab(locale="ru").open()
    tab.page.click("#home [data-do=menu]")
    tab.page.click("[data-do=transfer]")
    tab.page.set_input_files("[type=file]", FIXTURES / "device-v1-export.json")
    expect(tab.page.locator("#panel")).to_contain_text("Games added: 7")
    expect(tab.page.locator("[name=name0]")).to_have_value("Анна")
    expect(tab.page.locator("[name=players][value='3']")).to_be_checked()

from playwright.sync_api import expect

from tests.games import played

DUEL = "#way=choice&seats=human-medium&deals=1&dealer=1&seed=abc"


def open_panel(tab):
    tab.button("Menu").click()
    if tab.button("Statistics").count():
        tab.button("Statistics").click()
    tab.button("Export and import").click()
    return tab


def test_a_game_travels_in_a_file(tab, new_tab, tmp_path):
    tab.open(played(DUEL, 48).to_link() + "&speed=instant").play_to("match-over")
    tab.button("New game").click()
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

from playwright.sync_api import expect

from tests.games import played

FAMILY = "#seats=human-human&deals=1&seed=abc&n0=Александра&n1=<b>Боря"


def test_a_family_is_remembered_seated_with_a_tap_and_given_faces(new_tab):
    tab = new_tab(reduced_motion="reduce")
    page = tab.open(played(FAMILY, 49).to_link()).play_to("match-over").page
    tab.button("New game").click()
    for name in ("<b>Боря", "Александра"):
        tab.reload().button(name).click()
        expect(tab.button(name)).to_have_attribute("aria-pressed", "true")
    expect(page.locator("[name=name1]")).to_have_value("Александра")
    assert (tab.violations(), tab.layout_faults()) == ([], {})

    tab.button("Seat 2: pick a face").click()
    page.check("[name=avatar][value=princess]")
    assert (tab.violations(), tab.layout_faults()) == ([], {})
    tab.button("Done").click()
    page.click("#play")
    assert tab.attributes(".seat .avatar", "data-art")[1] == "princess"
    assert page.locator(".seat .name").all_text_contents() == ["<b>Боря", "Александра"]

    tab.button("Menu").click()
    tab.button("People").click()
    page.click(".people button:has-text('Александра')")
    expect(page.locator(".rivalries li")).to_contain_text("<b>Боря")
    assert (tab.violations(), tab.layout_faults()) == ([], {})

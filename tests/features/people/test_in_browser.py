from playwright.sync_api import expect

from tests.e2e.tab import centre, tap
from tests.games import played

FAMILY = "#seats=human-human&deals=1&seed=abc&n0=Александра&n1=<b>Боря"


def test_a_family_is_remembered_seated_with_a_tap_and_given_faces(new_tab):
    tab = new_tab(reduced_motion="reduce")
    page = tab.open(played(FAMILY, 49).to_link()).play_to("match-over").page
    tab.button("Home").click()
    for name in ("<b>Боря", "Александра"):
        tab.reload().set_up().button(name).click()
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
    page.click(".people-list button:has-text('Александра')")
    expect(page.locator(".person .entries li")).to_contain_text("<b>Боря")
    assert (tab.violations(), tab.layout_faults()) == ([], {})


def test_taps_on_faces_seat_people_and_bots_and_free_their_seats(new_tab):
    tab = new_tab(has_touch=True)
    page = tab.open("#seats=human-human-human&n0=Ann&n1=Bob&n2=Cat").page
    tab.button("Home").click()
    tab.set_up()

    def seats():
        form = dict(page.eval_on_selector("#setup-form", "form => [...new FormData(form)]"))
        numbers = range(int(form["players"]))
        return [form[f"name{n}"] if form[f"kind{n}"] == "human" else "bot" for n in numbers]

    for face, expected in [
        ("Bob", ["Bob", "bot"]),
        ("Bob", ["", "bot"]),
        ("Cat", ["Cat", "bot"]),
        ("Ann", ["Cat", "Ann"]),
        ("Bot", ["Cat", "Ann", "bot"]),
        ("Cat", ["Ann", "bot"]),
        ("Person", ["Ann", ""]),
        ("Person", ["Ann", "", ""]),
        ("Bob", ["Ann", "Bob", ""]),
        ("Free this seat", ["Ann", "Bob"]),
        ("Free this seat", ["Ann", "bot"]),
    ]:
        tab.button(face).press("Enter")
        assert seats() == expected, face
    tap(tab, centre(tab.button("Bot")), 0.3, after=0.6)
    assert seats() == ["Ann", "bot", "bot"]

from playwright.sync_api import expect

from tests.e2e.tab import centre, tap
from tests.e2e.test_offline import go_offline

FOUR = "#pad=1&seats=human-human-human-human&dealer=0&deals=1&house=ace-royal"
NAMES = "&n0=Аня&n1=Бабушка&n2=Константин&n3=Боря"


def press(tab, *selectors):
    for selector in selectors:
        tab.page.press(selector, "Enter")


def score(tab, *combinations):
    press(tab, *(f"[data-combination={each}]" for each in combinations))


def test_a_pad_is_started_while_the_page_loads_and_kept_by_a_clumsy_thumb(new_tab):
    tab = new_tab(has_touch=True).open(wait=False)
    tab.set_up().button("With a real deck").click()
    tab.ready().wait_for("pad")
    pair = centre(tab.page.locator("[data-combination=pair]"))
    tap(tab, pair, 0.15, after=1)
    assert sorted(tab.scores) == [0, 5]
    tap(tab, pair, after=0.7)
    assert tab.reload().scores == (5, 5)
    score(tab, *["nothing"] * 7)
    tap(tab, centre(tab.page.locator("[data-combination=royal_flush]")), 0.2, after=1)
    assert (tab.state, sorted(tab.scores)) == ("deal-over", [5, 55])
    press(tab, "#screen [data-continue]")
    tab.page.keyboard.press("Enter")
    assert (tab.state, sorted(tab.scores)) == ("pad", [5, 55])
    tab.page.go_back()
    tab.page.get_by_role("button", name="Tricks: 10 of 20").press("Enter")
    expect(tab.page.locator(".pad h1")).to_have_text("Deal 2/2 Trick 1/10")


def test_a_pad_is_kept_offline(new_tab, host):
    tab = new_tab(offline=True).open()
    tab.await_offline_ready()
    go_offline(tab, host)
    score(tab.open("?again" + FOUR), "flush")
    assert tab.reload().scores == (0, 20, 0, 0)


def test_every_part_of_a_pad_fits_every_screen_and_its_sheet_is_what_is_printed(new_tab):
    tab = new_tab(locale="ru", reduced_motion="reduce").open(FOUR + NAMES)
    score(tab, "pair", "nothing", "royal_flush", "flush", "two_pair", "pair", "royal_flush")
    cell = tab.page.locator(".pad-cells button").first.bounding_box()
    assert min(cell["width"], cell["height"]) >= 44
    assert (tab.violations(), tab.layout_faults()) == ([], {})
    press(tab, "[data-do='pad.sheet']", "[data-do='pad.players']")
    assert (tab.violations(), tab.layout_faults()) == ([], {})
    tab.page.keyboard.press("Escape")
    for _trick in range(2):
        press(tab, "[data-do='pad.enter_cards']")
        for rank, suit in zip((12, 12, 4, 10, 4), "HSCDD", strict=True):
            press(tab, f".rank-keys [data-value='{rank}']", f".suit-keys [data-value={suit}]")
        expect(tab.page.locator(".entry-words")).to_contain_text("Две пары: 7 очков")
        assert (tab.violations(), tab.layout_faults()) == ([], {})
        tab.page.keyboard.press("Enter")
    score(tab, "pair")
    assert (tab.state, tab.scores) == ("match-over", (27, 19, 10, 100))
    assert (tab.violations(), tab.layout_faults()) == ([], {})

    paper, rules = tab.page.locator("#paper"), tab.page.locator("#rules")
    press(tab, "[data-share]")
    expect(paper).to_be_hidden()
    tab.page.emulate_media(media="print")
    expect(paper).to_contain_text("Боря: 100")
    assert [each.is_visible() for each in (paper, rules, tab.page.locator("#panel"))] == [1, 0, 0]
    tab.page.evaluate("document.getElementById('rules').showModal()")
    assert (paper.is_visible(), rules.is_visible()) == (False, True)

import pytest
from playwright.sync_api import expect

from tests.e2e.tab import centre, tap
from tests.e2e.test_offline import go_offline
from tests.features.puzzles.solving import ROWS
from tests.sweeps import few_of

LONG = next(row for row in reversed(ROWS) if len(row.view.hand) == 6)


def tap_twice(tab, code):
    for _ in range(2):
        tap(tab, centre(tab.page.locator(f"[data-play][data-card='{code}']")), after=0.3)


def test_a_puzzle_is_missed_refuted_and_solved_by_finger(new_tab, host):
    tab = new_tab(has_touch=True).open("#speed=fast")
    assert not any("puzzles" in path for path in host.sent)
    tab.follow(LONG.link).page.wait_for_selector("[data-play]")
    assert tab.violations() == []
    tap_twice(tab, LONG.wrong[0])
    tab.wait_for("deal-over")
    expect(tab.page.locator(".puzzle-note")).to_contain_text("the goal was")
    assert tab.violations() == []

    tab.button("Try again").press("Enter")
    while tab.page.wait_for_selector("[data-play], [data-mood=solved]") and tab.state == "playing":
        tab.button("Show the answer").press("Enter")
        tap_twice(tab, tab.page.get_attribute("[data-marked]", "data-card"))
    expect(tab.page.locator(".puzzle-note")).to_contain_text("Solved!")
    tab.button("Next puzzle").press("Enter")
    tab.page.wait_for_selector("[data-play]")
    link = tab.page.url
    assert LONG.link not in link
    assert tab.reload().page.url == link
    tab.page.go_back()
    tab.wait_for("setup")


def test_puzzles_work_offline_though_they_were_never_opened(new_tab, host):
    tab = new_tab(offline=True).open()
    tab.await_offline_ready()
    go_offline(tab, host)
    tab.reload().from_menu("puzzles.open")
    tab.button("Solve puzzles").press("Enter")
    tab.page.wait_for_selector(".puzzle [data-play]")


@pytest.mark.parametrize("scheme", few_of(["light", "dark"]))
def test_the_list_and_a_lesson_have_no_axe_violation(new_tab, scheme):
    tab = new_tab(color_scheme=scheme, reduced_motion="reduce").open()
    tab.from_menu("puzzles.open")
    tab.page.wait_for_selector(".puzzle-menu")
    assert tab.violations() == []
    tab.page.locator("[data-do='puzzles.lesson']").first.press("Enter")
    assert tab.violations() == []


def test_the_puzzles_fit_every_screen(new_tab):
    tab = new_tab(locale="ru", reduced_motion="reduce").open(LONG.link + "&speed=instant")
    tab.page.wait_for_selector(".puzzle h1 small:visible")
    assert tab.layout_faults() == {}
    tab.page.press(f"[data-card='{LONG.wrong[0]}']", "Enter")
    tab.wait_for("deal-over")
    assert tab.layout_faults() == {}
    tab.page.press("#screen .bar [data-do='puzzles.open']", "Enter")
    tab.page.wait_for_selector("[data-do='puzzles.solve']")
    assert tab.layout_faults() == {}
    tab.page.press("[data-do='puzzles.lesson'][data-value=keep_sets]", "Enter")
    tab.page.wait_for_selector("[data-lesson] [data-play]")
    assert tab.layout_faults() == {}
    tab.page.press("[data-do='puzzles.show_answer']", "Enter")
    tab.page.wait_for_selector("[data-marked]")
    assert tab.layout_faults() == {}


def test_a_finished_lessons_tick_has_a_name(tab):
    tab.open().from_menu("puzzles.open").page.wait_for_selector(".puzzle-menu")
    tab.page.eval_on_selector(".done", "tick => (tick.hidden = false)")
    expect(tab.page.get_by_role("button", name="Done")).to_have_count(1)

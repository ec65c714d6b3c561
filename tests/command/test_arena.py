"""`poker-drunkard arena`, and the lesson that teaches it."""

import re
from statistics import mean, stdev

import pytest

from bots import LADDER, choose_card
from engine import Record
from engine.shuffle import bot_seed
from poker_drunkard.arena import deck_seeds
from tests.command.running import FIRST_CARD, arena, run
from tests.sweeps import few_of
from tools.paths import ROOT

LESSON = (ROOT / "docs/write-a-bot.md").read_text()
STEPS = re.findall(r"(?s)```python\n(.*?)```.*?```text\n(.*?)```", LESSON)


def margins(output):
    rows = re.findall(
        r"(?m)^ *\d* +(\w+).*?([+-][\d.]+) ± +(\S+)", "\n " + output.replace("\n", "\n ")
    )
    return {name.lower(): (float(margin), float(error)) for name, margin, error in rows}


@pytest.mark.parametrize(("code", "quoted"), few_of(STEPS[::-1]), ids=range(len(STEPS), 0, -1))
def test_each_step_of_the_lesson_prints_what_the_lesson_says(tmp_path, code, quoted):
    printed = arena(tmp_path, code).stdout.splitlines()
    assert [line for line in quoted.splitlines() if line not in [*printed, "..."]] == []


def test_the_lesson_goes_from_three_lines_to_a_clear_win_over_the_fox():
    assert len([*filter(None, STEPS[0][0].splitlines())]) == 3
    margin, error = margins(STEPS[-1][1])["fox"]
    assert margin > 2 * error


def test_a_margin_is_the_mean_over_both_seats_of_the_same_decks(tmp_path):
    def lead(seed, seat):
        deal = Record.from_link(f"way=choice&dealer=0&seed={seed}").replay().deal
        while not deal.is_over:
            view, luck = deal.view(deal.turn), bot_seed(seed, deal.cards_laid)
            deal = deal.play(view.hand[0] if deal.turn == seat else choose_card(view, "fox", luck))
        return deal.scores[seat] - deal.scores[1 - seat]

    result = arena(tmp_path, FIRST_CARD, "--decks", "3", "--seed", "класс 7")
    leads = [(lead(seed, 0) + lead(seed, 1)) / 2 for seed in deck_seeds("класс 7", 3)]
    found = margins(result.stdout)
    assert (result.returncode, [*found]) == (0, [*LADDER])
    assert found["fox"] == pytest.approx((mean(leads), stdev(leads) / 3**0.5), abs=0.005)
    assert result.stdout.endswith("Rung reached: 1 of 12, the Mouse\n")
    assert "[####################          ] 2/3" in result.stderr


def test_a_seed_repeats_even_a_bot_that_uses_random(tmp_path):
    code = "import random\ndef choose(view):\n    return random.choice(view.hand)\n"
    options = ("--decks", "1", "--players", "4", "--seed")
    first, again, other = (arena(tmp_path, code, *options, seed).stdout for seed in "aab")
    assert (first == again != other, len(margins(first)), "for 4" in first) == (True, 12, True)


def test_in_team_a_partners_own_play_gains_nothing(tmp_path):
    code = "from bots import choose_card\ndef choose(view):\n    return choose_card(view, 'easy')\n"
    found = margins(arena(tmp_path, code, "--team", "--decks", "2").stdout)
    assert ([*found], found["bunny"]) == (["bunny", "wolf", "lion"], (0, 0))
    assert found["lion"][0] < 0


FAILING = """from engine import Card

def choose(view):
    if len(view.tricks) == 3:
        {}
    return view.hand[0]
"""


@pytest.mark.parametrize(
    ("fault", "told"),
    [
        ("return view.laid[0]", "not a card from its hand"),
        ("return str(view.hand[0])", "choose returned '"),
        ("return", "choose returned None"),
        ("return view.hand[99]", "IndexError"),
        ("return Card.parse('x')", "ValueError"),
        ("exit(0)", "SystemExit"),
    ],
)
def test_a_fault_ends_with_its_line_and_a_link_to_the_position(tmp_path, fault, told):
    result = arena(tmp_path, FAILING.format(fault), "--players", "3")
    *_, summary, _advice, link = result.stderr.splitlines()
    assert (result.returncode, summary.startswith("mine.py, line 5: ")) == (1, True)
    assert (told in summary, fault in result.stderr) == (True, True)
    assert "poker_drunkard" not in result.stderr
    record = Record.from_link(link)
    deal = record.replay().deal
    assert (len(deal.tricks), record.people, record.seats.count("mouse")) == (3, (deal.turn,), 2)


@pytest.mark.parametrize(
    ("code", "told"),
    [
        ("def choose(view)\n", "mine.py, line 1: SyntaxError"),
        ("\nimport nothing_of_the_kind\n", "mine.py, line 2: ModuleNotFoundError"),
        ("def chose(view): ...\n", "must define a function choose(view)"),
        ("def choose(): ...\n", "mine.py, line 1: TypeError"),
    ],
)
def test_a_file_that_is_no_bot_is_told_so(tmp_path, code, told):
    result = arena(tmp_path, code)
    assert (result.returncode, told in result.stderr) == (1, True)


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        ("arena absent.py", "Can't read absent.py"),
        ("arena mine.py --decks 0", "a whole number from 1"),
        ("arena mine.py --players 5", "--players"),
        ("play --port 70000", "from 0 to 65535"),
        ("play", "make play"),
    ],
)
def test_a_bad_argument_is_named(tmp_path, arguments, told):
    result = run(tmp_path, *arguments.split())
    assert (result.returncode > 0, told in result.stderr) == (True, True)
    assert "Traceback" not in result.stderr

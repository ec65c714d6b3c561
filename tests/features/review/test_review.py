import re
from collections import Counter

import pytest

from app.analysis.ideas import PAYS_WITH
from app.analysis.reviews import review_of
from app.analysis.wording import HABITS
from app.text import cards as words
from app.text.phrases import Pictured
from app.ui.scenes import Progress
from engine import Record
from tests.analysis.test_sentences import CARD
from tests.games import lay, played

AGAINST_HARD = "way=choice&seats=human-hard&dealer=1&deals=2&seed=abc"
MATCH = played(AGAINST_HARD)


@pytest.fixture
def player(visit):
    player = visit(MATCH.to_link())
    player.do("review.open")
    return player


def verdicts():
    return review_of(MATCH, 1).verdicts


def pictured(text):
    return [part.card for part in text.parts if isinstance(part, Pictured)]


def code_of(card):
    return card.face.rank + card.face.suit


def number(text):
    return int(text.split()[-1].replace("−", "-"))


def test_the_review_shows_progress_then_the_costliest_decisions(visit):
    review_of.cache_clear()
    player = visit(MATCH.to_link())
    player.do("review.open")
    notes = [page.screen.notes for page in player.device.pages]
    steps = [each.done for each in notes if isinstance(each, Progress)]
    assert steps == list(range(50))

    found = player.screen.notes
    first, second = MATCH.replay().deal.scores
    assert found.chart.label.endswith(f"ends at {words.signed(first - second)}.")
    assert (len(found.chart.estimated.split()), len(found.chart.exact.split())) == (36, 16)
    losses = sorted(v.loss for v in verdicts().values() if v.deal.turn == 0 and v.loss)
    assert [int(m.text.rpartition("+")[2][:-1]) for m in found.mistakes] == losses[:-4:-1]
    assert all(("about" not in m.text) == (m.number >= 35) for m in found.mistakes)
    assert len(found.chart.markers) == len(losses)

    player.do("review.decision", str(found.mistakes[0].number))
    player.do("review.retry")
    assert player.record.moves == MATCH.moves[: 50 + found.mistakes[0].number]
    assert player.playable


def test_the_accuracy_follows_the_formula_in_the_docs(player):
    own = [verdict for verdict in verdicts().values() if verdict.deal.turn == 0]
    n = sum(len(v.advice.best) < len(v.deal.legal_cards()) for v in own)
    lost = sum(verdict.loss for verdict in own)
    assert 0 < n < 25
    assert player.screen.notes.accuracy == f"{100 * 2 * n // (2 * n + lost)}%"


def test_each_step_of_the_replay_has_the_note_and_the_hand_of_the_card_just_laid(player):
    player.do("seek", "50")
    for verdict in map(verdicts().get, range(50)):
        player.do("step", "1")
        after = verdict.deal.play(verdict.laid)
        assert pictured(player.screen.notes.verdict)[0] == verdict.laid
        assert player.laid[-1].code == str(verdict.laid)
        held = {slot.code for slot in player.screen.hand.slots if slot.code}
        assert held == set(map(str, after.piles[verdict.deal.turn]))
    player.do("review.open")
    assert (player.page.state, player.screen.notes) == ("replay", None)


def test_a_review_says_which_deal_it_covers_and_reaches_the_other(player):
    assert player.screen.notes.heading == "Deal 2 of 2"
    other = player.screen.notes.deals[0]
    player.do(other.action, other.value)
    first, second = MATCH.replay().deals[0].scores
    assert (player.screen.notes.heading, player.screen.progress.detail) == (
        "Deal 1 of 2",
        "Deal 1/2",
    )
    assert player.screen.notes.chart.label.endswith(f"ends at {words.signed(first - second)}.")


def test_a_review_of_a_pair_says_which_game_it_covers_and_reaches_the_other(visit):
    player = visit()
    first = player.finish("way=choice&seats=human-easy&deals=1&seed=abc")
    player.do("swap.play")
    player.play_to("match-over")
    second = player.record
    player.do("review.open")
    for number, record in ((0, first), (1, second)):
        assert player.screen.notes.heading == f"Game {2 - number} of 2"
        player.do("review.game", str(number))
        assert player.record.moves == record.moves
    player.do("back")
    assert player.page.state == "match-over"


def test_each_mistake_opens_on_two_finished_lines_that_differ_by_its_cost(player):
    mistakes = [verdict for verdict in verdicts().values() if verdict.loss]
    assert len(mistakes) > 10
    for verdict in mistakes:
        deal, margins = verdict.deal, []
        player.do("review.decision", str(deal.cards_laid))
        player.do("review.unfold")
        firsts = verdict.laid, verdict.advice.card
        for line, first in zip(player.screen.notes.lines, firsts, strict=True):
            codes = [code_of(card) for trick in line.tricks for card in trick.cards][
                len(deal.table) :
            ]
            end = lay(deal, " ".join(codes))
            points = [now - before for now, before in zip(end.scores, deal.scores, strict=True)]
            margins.append(points[deal.turn] - points[1 - deal.turn])
            assert (codes[0], end.table) == (str(first), ())
            assert len(line.tricks) == 1 or number(line.outcome) == margins[-1]
        assert margins[1] - margins[0] == verdict.loss


def test_with_three_players_lines_are_shown_only_if_they_show_the_loss(visit):
    record = played("way=choice&seats=human-easy-human&deals=1&seed=abc")
    player, line_counts = visit(record.to_link()), set()
    player.do("review.open")
    for verdict in filter(lambda each: each.loss, review_of(record, 0).verdicts.values()):
        player.do("review.decision", str(verdict.deal.cards_laid))
        points = [number(line.tricks[0].result) for line in player.screen.notes.lines]
        line_counts.add(len(points))
        if points:
            worse, better = points
            assert better > worse if verdict.deal.taker == verdict.deal.turn else better < worse
    assert line_counts == {0, 2}


def test_a_mistake_opens_on_its_deciding_trick(player):
    numbers = set()
    for verdict in filter(lambda each: each.loss, verdicts().values()):
        player.do("review.decision", str(verdict.deal.cards_laid))
        folded = player.screen.notes
        player.do("review.unfold")
        for short, whole in zip(folded.lines, player.screen.notes.lines, strict=True):
            [number] = [n for n, trick in enumerate(whole.tricks) if trick.decides]
            assert [trick[:2] for trick in short.tricks] == [whole.tricks[number][:2]]
            assert folded.can_unfold == (len(whole.tricks) > 1)
            numbers.add(number)
    assert len(numbers) > 1


def test_the_review_names_the_card_that_a_hint_would_have(player, visit):
    for mistake in player.screen.notes.mistakes:
        hinted = visit(MATCH.with_moves(MATCH.moves[: 50 + mistake.number]).to_link())
        hinted.do("coach.hint")
        hinted.do("coach.hint")
        slots = hinted.screen.hand.slots
        assert [s.code for s in slots if s.selected] == list(map(str, pictured(mistake.text)))
        player.do("review.decision", str(mistake.number))
        best = {slot.code for slot in player.screen.hand.slots if slot.mark}
        assert best == {slot.code for slot in slots if slot.mark}


def test_the_habit_that_cost_most_is_named(player):
    losses = Counter()
    for verdict in verdicts().values():
        if verdict.deal.turn == 0 and verdict.idea:
            losses[verdict.idea] += verdict.loss
    habit = player.screen.notes.habit
    [idea] = [idea for idea, name in HABITS.items() if name == habit.name]
    assert losses[idea] == max(losses.values()) == number(habit.detail[:-1])


@pytest.mark.parametrize("seats", ["hard-hard", "hard-hard-hard"])
def test_the_review_finds_no_fault_in_hards_own_play(visit, seats):
    player = visit(f"way=choice&seats={seats}&deals=1&seed=abc&speed=instant")
    assert Record.from_link(player.record.to_link()).is_finished
    player.do("review.open")
    found = player.screen.notes
    assert (found.is_flawless, found.accuracy, found.habit) == (True, "100%", None)


def test_with_three_players_each_person_is_reviewed_and_it_is_an_estimate(visit):
    player = visit(played("way=choice&seats=human-easy-human&deals=1&seed=abc&n2=Ann").to_link())
    player.do("review.open")
    first = player.screen.notes
    assert ([seat.label for seat in first.seats], first.is_duel) == (["Player 1", "Ann"], False)
    player.do("review.seat", "2")
    assert player.screen.notes.caption.startswith("Ann")
    assert player.screen.notes.mistakes != first.mistakes
    player.do("review.decision", str(player.screen.notes.mistakes[0].number))
    assert player.screen.notes.footnote.startswith("An estimate")
    assert "about" in player.screen.notes.verdict


def test_a_review_is_offered_after_each_deal_of_choice_only(visit):
    for link, is_offered in ((AGAINST_HARD, True), ("seats=human-hard&deals=2&seed=abc", False)):
        player = visit(played(link, 50).to_link())
        assert (player.page.state, "review.open" in player.buttons) == ("deal-over", is_offered)


def pages_of(player):
    player.do("review.open")
    for card in range(50):
        player.do("review.decision", str(card))
        player.do("review.unfold")
        yield card, player.screen.notes


def spelt(text):
    parts = getattr(text, "parts", [text])
    return "".join(str(part.card) if isinstance(part, Pictured) else part for part in parts)


def check_against_lines(page, is_own):
    """The cards, the points and the taker in a reason are those of the lines under it."""
    text = spelt(page.reason)
    worse, better = (
        [code_of(card) for t in line.tricks for card in t.cards] for line in page.lines
    )
    advice, _colon, cause = text.partition(":")
    assert {*re.findall(CARD, advice)} <= {*better}
    assert {*re.findall(CARD, cause)} <= {*better, *worse}
    deciding = [next((t for t in line.tricks if t.decides), line.tricks[0]) for line in page.lines]
    told = re.findall(r"\(\+(\d+)\)|\b0 points", cause.partition(". ")[0])
    assert sorted(int(n or 0) for n in told) == sorted(number(t.result) for t in deciding)
    taker = deciding[0].result.partition(":")[0].partition(" · ")[2]
    if is_own:
        assert ("opponent" not in cause) == (taker == "You")
    else:
        assert re.match(f" that way {re.escape(taker)} ", cause, re.IGNORECASE)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_reason_tells_what_its_lines_play_and_says_you_only_of_the_player(visit, players):
    checked = Counter()
    for seed in range(1 if players == 2 else 4):
        player = visit()
        game = played(f"way=choice&seats=human{'-easy' * (players - 1)}&deals=1&seed=s{seed}")
        last_own = max(n for n in range(50) if game.turns[n] == 0)
        player.finish(game.with_moves(game.moves[:last_own]).to_link())
        record = player.record
        for card, page in pages_of(player):
            is_own = record.turns[card] == 0
            if page.lines:
                check_against_lines(page, is_own)
                checked[is_own] += 1
            else:
                assert is_own or not re.search(r"\byou\b|^Lay|^Spoil", page.reason)
            if page.habit:
                [idea] = [idea for idea, name in HABITS.items() if name == page.habit.name]
                assert bool(page.habit.buttons) == (players in PAYS_WITH[idea])
    assert min(checked[True], checked[False]) > 5


@pytest.mark.parametrize(
    ("keys", "card", "reason"),
    [
        (
            "sum=8637&seats=human-hard-hard-hard&dealer=1&seed=z4x21x3280"
            "&moves=UafKLRhwnQNvDHGYqMSOWJylXjPZEgcpFmiAdksCuIBTtoxVer",
            30,
            "AD, then KC: that way Player makes a pair\xa0(+5), but 0 points if 9C is laid now.",
        ),
        (
            "sum=e903&seats=human-hard-hard&dealer=2&seed=z3x17x5333"
            "&moves=prevqcTJmnKLQtSRBsoAkxdOyIYVuXFHwjgfMliGPNDWUEbhCZ",
            36,
            "2S, then 5C: that way Player makes a pair\xa0(+5), but 0 points if 5C is laid now.",
        ),
    ],
)
def test_a_line_that_scores_by_other_cards_than_were_planned_says_so(visit, keys, card, reason):
    player = visit(f"#v=1&way=choice&deals=1&{keys}")
    player.do("review.open")
    player.do("review.decision", str(card))
    player.do("review.unfold")
    assert spelt(player.screen.notes.reason) == f"The coach would lay {reason}"
    check_against_lines(player.screen.notes, is_own=False)

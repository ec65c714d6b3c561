from app.text import cards as words
from app.ui.scenes import Progress
from engine import Record
from tests.games import played

AGAINST_HARD = "way=choice&seats=human-hard&dealer=1&deals=2&seed=abc"


def test_the_review_shows_progress_then_the_costliest_decisions(visit):
    record = played(AGAINST_HARD)
    player = visit(record.to_link())
    player.do("review")
    steps = [page.panel.done for page in player.device.pages if isinstance(page.panel, Progress)]
    assert steps == list(range(50))

    found = player.page.panel
    first, second = record.replay().deal.scores
    assert found.chart.label.endswith(f"ends at {words.signed(first - second)}.")
    assert (len(found.chart.estimated.split()), len(found.chart.exact.split())) == (41, 11)
    losses = [int(mistake.text.rpartition("+")[2][:-1]) for mistake in found.mistakes]
    assert (len(losses), losses) == (3, sorted(losses, reverse=True))
    assert all(("about" not in m.text) == (m.cards_laid >= 90) for m in found.mistakes)

    player.do("retry", str(found.mistakes[0].cards_laid))
    assert player.record.moves == record.moves[: found.mistakes[0].cards_laid]
    assert player.playable


def test_the_review_finds_no_fault_in_hards_own_play(visit):
    player = visit("way=choice&seats=hard-hard&deals=1&seed=abc&speed=instant")
    assert Record.from_link(player.record.to_link()).is_finished
    player.do("review")
    assert player.page.panel.is_flawless


def test_a_review_is_offered_after_each_deal_of_two_player_choice_only(visit):
    for link, is_offered in ((AGAINST_HARD, True), ("seats=human-hard&deals=2&seed=abc", False)):
        player = visit(played(link, 50).to_link())
        assert (player.page.state, "review" in player.buttons) == ("deal-over", is_offered)

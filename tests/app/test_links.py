import pytest

from app.game.links import GameLink
from tests.games import played

NAMED = played("way=choice&seats=human-human&n0=Ann&seed=abc", 6)


def test_a_pasted_link_opens_and_a_bad_one_is_explained_in_place(visit):
    player = visit()
    player.do("menu")
    player.do("paste")
    player.do("open_link", form={"link": NAMED.to_link()[:-1]})
    assert "cut short" in player.page.panel_notice.text
    player.do("open_link", form={"link": f" {NAMED.to_link()}. "})
    assert (player.record, player.page.notice) == (NAMED, "")


def test_a_bad_link_gets_a_message_in_the_players_language(visit):
    player = visit("#seats=human")
    assert (player.page.state, "“seats”" in player.page.notice) == ("setup", True)
    player.device.language = "ru"
    player.do("redraw")
    assert "«seats»" in player.page.notice


@pytest.mark.parametrize("is_pasted", [False, True])
def test_a_link_from_a_newer_release_stays_in_the_address_for_the_update(visit, is_pasted):
    newer = "#v=3&sum=abcd&table=secret&lang=en"
    player = visit(NAMED.to_link() if is_pasted else newer)
    if is_pasted:
        player.do("open_link", form={"link": "https://example.org/game/" + newer})
    assert (player.page.fragment, player.device.releases.looks) == (newer, 1)
    assert "newer version" in player.page.notice
    player.do("arrive", NAMED.to_link())
    assert player.page.fragment == ""


@pytest.mark.parametrize("notes", ["at=-1", "at=²", "help=no", "hands=x"])
def test_a_note_that_makes_no_sense_is_ignored(notes):
    assert GameLink.from_text(f"{NAMED.to_link()}&{notes}") == GameLink(NAMED)


def test_notes_leave_the_version_and_the_checksum_alone_and_no_cut_drops_one():
    link = GameLink(NAMED, assisted=True, hides_hands=True, puzzle="mixed", position=3)
    text = link.to_text()
    assert (GameLink.from_text(text), text[:14]) == (link, NAMED.to_link()[:14])
    for length in range(len("#v"), len(text)):
        with pytest.raises(ValueError, match="cut short"):
            GameLink.from_text(text[:length])


def test_a_result_opens_its_replay_and_a_reload_keeps_the_place(visit):
    player = visit(played(NAMED.to_link(), 93).to_link())
    player.play_to("match-over")
    record = player.record
    player.do("replay")
    player.wait()
    assert (player.page.state, player.record, player.screen.controls.position) == (
        "replay",
        record,
        1,
    )
    assert player.reloaded().screen.controls.position == 1

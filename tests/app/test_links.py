import pytest

from app.address import sharing_address
from app.scenes.share import qr_code
from engine import Record
from tests.games import played

NAMED = played("way=choice&seats=human-human&n0=Ann&seed=abc", 6)
FINISHED = played("way=choice&seats=human-easy&seed=abc&deals=2")


def test_sharing_leaves_the_names_out_unless_asked(visit):
    player = visit(NAMED.to_link())
    player.do("share")
    shared = Record.from_link(player.page.panel.link)
    assert (shared.moves, shared.names) == (NAMED.moves, ("", ""))
    player.do("names")
    player.do("kind", "cards")
    player.do("copy")
    assert player.device.clipboard == "https://example.org/game/" + NAMED.with_moves(()).to_link()
    assert player.page.panel.code == qr_code(player.device.clipboard)


def test_a_text_too_long_for_a_qr_code_gets_none():
    assert qr_code("x" * 3000) is None


@pytest.mark.parametrize(
    ("here", "public", "expected"),
    [
        ("https://a.example/g/?utm=1#seed=a", "https://b.example/", ("https://a.example/g/", True)),
        ("http://localhost:8000/#x", "https://b.example/", ("https://b.example/", True)),
        ("http://127.0.0.1:8000/", "", ("http://127.0.0.1:8000/", False)),
        ("http://192.168.1.5/g/", "", ("http://192.168.1.5/g/", False)),
        ("http://[::1]:8000/", "", ("http://[::1]:8000/", False)),
        ("file:///home/ann/poker-drunkard.html", "", ("", False)),
    ],
)
def test_links_use_an_address_that_a_friend_can_reach(here, public, expected):
    assert sharing_address(here, public) == expected


def test_a_pasted_link_opens_and_a_bad_one_is_explained_in_place(visit):
    player = visit()
    player.do("paste")
    player.do("open_link", form={"link": NAMED.to_link()[:-1]})
    assert "cut short" in player.page.panel_notice.text
    player.do("open_link", form={"link": f" {NAMED.to_link()}. "})
    assert (player.record, player.page.notice) == (NAMED, "")


def test_a_replay_steps_scrubs_and_plays_and_stores_nothing(visit):
    player = visit(FINISHED.to_link())
    assert tuple(seat.score for seat in player.screen.seats) == FINISHED.replay().scores
    assert player.screen.middle.caption == "Player wins the match"
    player.do("seek", "53")
    player.do("step", "-1")
    assert [card.code for card in player.screen.middle.cards] == list(
        map(str, FINISHED.moves[50:52])
    )
    player.do("autoplay")
    while player.device.is_asleep:
        player.wait()
    assert (player.screen.controls.position, len(player.device.waits)) == (100, 48)
    assert player.reloaded().page.state == "replay"
    player.do("leave")
    assert (player.device.store, player.device.archive, player.page.fragment) == ({}, {}, "")


def test_playing_on_from_a_replay_is_assisted(visit):
    player = visit(FINISHED.to_link())
    player.do("seek", "12")
    player.do("play_on")
    assert (player.page.state, player.record.moves) == ("playing", FINISHED.moves[:12])
    assert player.controller.screen.save.assisted

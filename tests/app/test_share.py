import pytest

from app.screens.sending import QrCode, sharing_address
from engine import Record
from tests.games import played

NAMED = played("way=choice&seats=human-human&n0=Ann&seed=abc", 6)


def test_sharing_leaves_the_names_out_unless_asked(visit):
    player = visit(NAMED.to_link())
    player.do("share")
    shared = Record.from_link(player.page.panel.link)
    assert (shared.moves, shared.names) == (NAMED.moves, ("", ""))
    player.do("names")
    player.do("kind", "cards")
    player.do("copy")
    assert player.device.clipboard == "https://example.org/game/" + NAMED.with_moves(()).to_link()
    assert player.page.panel.code == QrCode(player.device.clipboard)


def test_a_text_too_long_for_a_qr_code_gets_none():
    assert QrCode("x" * 3000).source is None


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


def shared(player, kind="game"):
    player.do("share")
    player.do("kind", kind)
    return player.page.panel.link


def test_hidden_hands_stay_hidden_in_every_kind_of_link(visit):
    player = visit(NAMED.to_link())
    assert visit(shared(player)).page.state == "playing"
    player.do("open_hands")
    assert {visit(shared(player, kind)).page.state for kind in ("game", "cards")} == {"handover"}


def test_help_follows_the_game_but_not_its_cards(visit):
    player = visit(NAMED.to_link() + "&help=1")
    assert [visit(shared(player, kind)).save.assisted for kind in ("game", "cards")] == [
        True,
        False,
    ]


def test_a_replay_is_shared_at_its_position(visit):
    record = played(NAMED.to_link())
    player = visit(record.to_link())
    player.do("seek", "12")
    assert visit(shared(player)).screen.controls.position == 12
    friend = visit(shared(player, "position"))
    assert (friend.page.state, friend.record.moves) == ("playing", record.moves[:12])

import pytest

from app.features.share.address import sharing_address
from app.features.share.scenes import qr_code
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

"""The server of `poker-drunkard play`, as the page asks it for the robot's cards."""

import sys
from threading import Thread

import pytest

from engine import Record
from poker_drunkard.server import Server, address_on
from tests.command.running import FIRST_CARD, ask

LINK = b"#way=choice&seats=robot-robot&dealer=0&seed=abc"
HAND = [str(card) for card in Record.from_link(LINK.decode()).replay().deal.legal_cards()]


@pytest.fixture
def start(tmp_path, monkeypatch):
    monkeypatch.setattr("sys.path", [*sys.path])
    monkeypatch.setattr("sys.dont_write_bytecode", False)
    servers = []

    def start(code=None):
        if code:
            (tmp_path / "mine.py").write_text(code)
        servers.append(server := Server(0, tmp_path / "mine.py" if code else None))
        Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        return address_on(server.server_port) + "robot"

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()


def test_an_edit_to_the_file_or_to_one_beside_it_shows_once_the_page_is_loaded(start, tmp_path):
    (tmp_path / "own_helper.py").write_text("PLACE = 0")
    robot = start("from own_helper import PLACE\n" + FIRST_CARD.replace("0", "PLACE"))
    assert ask(robot, LINK) == (200, HAND[0])
    (tmp_path / "own_helper.py").write_text("PLACE = 1")
    assert ask(robot, LINK) == (200, HAND[0])
    assert (ask(robot), ask(robot, LINK)) == ((200, "mine.py"), (200, HAND[1]))
    (tmp_path / "mine.py").write_text("\ndef choose(")
    assert ask(robot) == (200, "mine.py")
    status, text = ask(robot, LINK)
    assert (status, text.startswith("mine.py, line 2: SyntaxError")) == (422, True)


def test_with_no_flag_there_is_no_bot(start):
    robot = start()
    assert (ask(robot), ask(robot, LINK)[0]) == ((200, ""), 404)


def test_only_the_games_own_page_is_answered_and_only_for_a_position(start):
    robot = start(FIRST_CARD)
    assert ask(robot, LINK, Origin="https://example.org")[0] == 403
    assert ask(robot, LINK, Host="example.org")[0] == ask(robot, Host="example.org")[0] == 403
    assert ask(robot, b"x", **{"Content-Length": "4001"})[0] == 413
    for body in (b"print(1)", b"\xff", b"#way=classic&seed=abc"):
        assert ask(robot, body)[0] == 400


def test_a_port_in_use_is_named(start):
    port = int(start().split(":")[2].removesuffix("/robot"))
    with pytest.raises(SystemExit, match=f"port {port}.*--port"):
        Server(port, None)

import pytest

from app.game.records import names_in, view_of
from app.table.sheet import headline
from app.table.trick import cheer
from app.text import cards as words
from app.text import commentary
from app.text.language import translator
from engine import Record, Rules, score
from engine.view import Board, Trick
from tests.games import cards, played


def board(table, gone=""):
    tricks = (Trick(tuple(cards(gone)), 0, score([])),)
    return Board(2, 0, Rules(), tuple(cards(table)), tricks)


@pytest.mark.parametrize(
    ("table", "gone", "expected"),
    [
        ("7H 7S 2C", "", []),
        ("7H 7S 2C KD", "", ["Any 7 makes three of a kind: 10", "Any 2 or K makes two pair: 7"]),
        ("7H 7S 2C KD", "7C 7D KC KH KS", ["Any 2 makes two pair: 7"]),
        ("7H 7S 7C 7D", "", ["No card left can improve this trick"]),
        (
            "5H 6H 7H 8H",
            "4H",
            [
                "Nine of hearts makes a straight flush: 40",
                "Any heart makes a flush: 20",
                "Any 4 or 9 makes a straight: 15",
                "Any 5, 6, 7 or 8 makes a pair: 5",
            ],
        ),
    ],
)
def test_the_outlook_names_only_cards_that_can_still_come(table, gone, expected):
    assert commentary.outlook(board(table, gone)) == tuple(expected)


def test_a_preview_says_what_a_card_does():
    assert commentary.effect(board("7H"), *cards("7S")) == "Seven of spades makes a pair: 5"
    assert commentary.effect(board("7H 7C"), *cards("QS")) == "Queen of spades adds no points"


def test_rarer_combinations_get_more_cheer():
    tricks = ["2C 5D", "2C 2D", "2C 2D 2H", "2C 2D 2H 3C 3D", "2C 2D 2H 2S"]
    assert [cheer(Trick((), 0, score(cards(trick)))) for trick in tricks] == [0, 1, 2, 3, 4]


def test_a_shared_win_names_everyone():
    games = (played(f"seats=human-human&deals=1&seed=tie{n}") for n in range(100))
    tie = next(record for record in games if len(set(record.replay().scores)) == 1)
    assert headline(view_of(tie, tie.replay())) == "Player 1 and Player 2 share the deal"


def test_russian_plurals_and_indices():
    translator.speak("ru")
    assert [words.points(n) for n in (1, 22, 11, 0)] == ["1 очко", "22 очка", "11 очков", "0 очков"]
    assert [words.index(rank) for rank in range(10, 15)] == ["10", "В", "Д", "К", "Т"]


def test_every_seat_gets_a_name_of_its_own():
    record = Record.from_link("seats=human-human-human-easy&n0=Ann&n1=ann&n2=%20&n3=שרה")
    assert names_in(record) == ("Ann (1)", "ann (2)", "Player 3", "\u2068שרה\u2069")

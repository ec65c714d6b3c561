import pytest

from app.felt.result import headline
from app.game.records import names_in, view_of
from app.text import cards as words
from app.text import commentary
from app.text.language import translator
from app.text.phrases import Name, Pictured, You, about, fill
from app.text.players import CHARACTERS
from bots import LADDER
from engine import Record, Rules, score
from engine.view import Board, Trick, winners
from tests.games import cards, played


def board(table, gone=""):
    tricks = (Trick(tuple(cards(gone)), 0, score([])),)
    return Board(2, 0, Rules(), tuple(cards(table)), tricks)


@pytest.mark.parametrize(
    ("table", "gone", "expected"),
    [
        ("7H 7S 2C", "", []),
        (
            "7H 7S 2C KD",
            "",
            [
                "Any seven would make three of a kind (+10)",
                "Any two or king would make two pair (+7)",
            ],
        ),
        ("7H 7S 2C KD", "7C 7D KC KH KS", ["Any two would make two pair (+7)"]),
        ("7H 7S 7C 7D", "", ["No card left can improve this trick"]),
        (
            "5H 6H 7H 8H",
            "4H",
            [
                "Nine of hearts would make a straight flush (+40)",
                "Any heart would make a flush (+20)",
                "Any four or nine would make a straight (+15)",
                "Any five, six, seven or eight would make a pair (+5)",
            ],
        ),
    ],
)
def test_the_outlook_names_only_cards_that_can_still_come(table, gone, expected):
    assert commentary.outlook(board(table, gone)) == expected


def test_a_preview_says_what_a_card_does():
    assert commentary.effect(board("7H"), *cards("7S")) == "The seven of spades makes a pair (+5)"
    assert commentary.effect(board("7H 7C"), *cards("QS")) == "The queen of spades adds no points"


def test_a_shared_win_names_those_who_share_it_and_a_draw_nobody():
    games = [played(f"seats=human-human-human&deals=1&seed=tie{n}") for n in range(200)]
    headlines = {winners(g.replay().scores): headline(view_of(g, g.replay())) for g in games}
    assert headlines[0, 1] == "Player 1 and Player 2 share the win"
    assert headlines[()] == "The deal is a draw"


def test_russian_plurals_and_indices():
    translator.speak("ru")
    assert [words.points(n) for n in (1, 22, 11, 0)] == ["1 очко", "22 очка", "11 очков", "0 очков"]
    assert [words.index(rank) for rank in range(10, 15)] == ["10", "В", "Д", "К", "Т"]


def test_every_seat_gets_a_name_of_its_own():
    record = Record.from_link("seats=human-human-human-easy&n0=Ann&n1=ann&n2=%20&n3=שרה")
    assert names_in(record) == ("Ann (1)", "ann (2)", "Player 3", "\u2068שרה\u2069")


def test_a_sentence_remembers_its_names_and_cards_and_takes_braces_in_a_name_as_text():
    names = words.together([Name("{card}"), Name("Ann Lee")])
    phrase = fill("{names} lay {card}.", names=names, card=words.pictured(*cards("7S")))
    assert phrase == "{card} and Ann Lee lay seven of spades."
    assert list(map(type, phrase.parts)) == [Name, str, Name, str, Pictured, str]


def test_only_the_one_person_on_a_device_is_you(visit):
    for seats, captions in {
        "human-easy": ("You", "The fifth card is yours"),
        "human-easy&n0=Ann": ("Ann", "The fifth card is yours"),
        "human-human&n0=You": ("You", "You lays the fifth card"),
        "human-human": ("Player 1", "Player 1 lays the fifth card"),
    }.items():
        table = visit(f"dealer=1&seats={seats}").screen
        assert (table.seats[0].name, table.middle.taker_label) == captions
    assert about(You("Ann"), "yours", "{name}’s") == "yours"


@pytest.mark.parametrize("language", ["en", "ru"])
def test_each_bot_has_a_name_and_a_face_of_its_own_that_no_other_seat_changes(language):
    translator.speak(language)
    seatings = (f"seats={'human-' * seat}{{}}{'-human' * (3 - seat)}" for seat in range(4))
    names, *in_other_seats = (
        [names_in(Record.from_link(link.format(animal)))[seat] for animal in LADDER]
        for seat, link in enumerate(seatings)
    )
    assert in_other_seats == [names] * 3
    assert len(set(names)) == len({CHARACTERS[animal].avatar for animal in LADDER}) == 12
    assert names_in(Record.from_link("seats=human-easy"))[1] == names[LADDER.index("bunny")]


def test_russian_speaks_to_one_person_and_names_several_with_no_gender():
    translator.speak("ru")
    assert commentary.lays_fifth(You("Аня")) == "Пятая карта — ваша"
    assert commentary.lays_fifth(Name("Аня")) == "Пятую карту кладёт Аня"
    assert commentary.outlook(board("JH 7S 7C 2D", "2C 2H 2S")) == [
        "Семёрка даст три одинаковые (+10)",
        "Валет даст две пары (+7)",
    ]

import re
import unicodedata
from contextlib import suppress
from hashlib import sha256
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import Record, Rules
from engine.cards import DECK
from engine.link import Fault, LinkError
from engine.names import clean_name, name_key
from engine.shuffle import bot_seed, shuffled_deck
from tests.games import PINNED_LINKS, cards, played, records


def digest(text):
    return sha256(text.encode()).digest()


def test_the_seed_decides_by_the_documented_recipe():
    assert shuffled_deck("abc", 1) == sorted(DECK, key=lambda card: digest(f"abc/1/{card}"))
    assert bot_seed("abc", 7) == int.from_bytes(digest("abc/bot/7")[:8], "big")
    assert Record.from_link("seats=easy-easy-easy&seed=abc").dealer == digest("abc/dealer")[0] % 3


def test_a_hand_typed_link():
    record = Record.from_link("#way=choice&seats=human-hard&dealer=1&seed=k7m2p9qdx4c8w&moves=Ab")
    assert (record.rules, record.seats) == (Rules(choose_cards=True), ("human", "hard"))
    assert (record.deals, list(record.moves)) == (2, cards("2C 8S"))


def test_missing_keys_take_their_defaults():
    record = Record.from_link("way=classic&future=1")
    assert (record.rules, record.seats, record.names) == (Rules(), ("human", "medium"), ("", ""))
    assert len(record.seed) == 16
    assert record.seed != Record.from_link("way=classic").seed


def test_a_link_is_written_in_order_with_its_checksum():
    pairs = "dealer=0&deals=2&house=ace-royal&n1=Я & Co&seats=human-medium&seed=ab&v=1&way=classic"
    link = Record.from_link("seed=AB&n1=%D0%AF%20%26%20Co&house=ace-royal&dealer=0").to_link()
    assert link == (
        f"#v=1&sum={digest(pairs).hex()[:4]}&way=classic&seats=human-medium&deals=2&dealer=0"
        "&house=ace-royal&n1=%D0%AF%20%26%20Co&seed=ab"
    )


@given(records())
def test_records_round_trip(record):
    link = record.to_link()
    assert Record.from_link(link) == record
    assert link[-1].isalnum()


@pytest.mark.parametrize(
    ("link", "reason", "detail"),
    [
        ("", Fault.NO_GAME, ""),
        ("https://example.org/game/?way=choice", Fault.NO_GAME, ""),
        ("#lang=ru", Fault.NO_GAME, ""),
        ("#v=1&sum=12", Fault.CUT, ""),
        ("#sum=0000&seed=a", Fault.CUT, ""),
        ("#v=2&sum=0000&seed=a", Fault.NEWER, ""),
        ("#v=x&seed=a", Fault.BAD_VALUE, "v"),
        ("#way=poker", Fault.BAD_VALUE, "way"),
        ("#seats=human", Fault.BAD_VALUE, "seats"),
        ("#seats=easy-easy-easy-easy-easy", Fault.BAD_VALUE, "seats"),
        ("#seed=a&deals=13", Fault.BAD_VALUE, "deals"),
        ("#seed=a&deals=٣", Fault.BAD_VALUE, "deals"),
        ("#seed=a&dealer=2", Fault.BAD_VALUE, "dealer"),
        ("#seed=a&house=joker", Fault.BAD_VALUE, "house"),
        ("#seed=ключ", Fault.BAD_VALUE, "seed"),
        ("#seed=a&seed=b", Fault.BAD_VALUE, "seed"),
        ("#seed=a&moves=A1", Fault.BAD_VALUE, "moves"),
        ("#way=choice&moves=A", Fault.NO_SEED, ""),
        ("#way=choice&dealer=1&seed=k7m2p9qdx4c8w&moves=AA", Fault.ILLEGAL_MOVE, "2"),
        ("#way=choice&dealer=1&seed=k7m2p9qdx4c8w&rival=Ab", Fault.BAD_CHALLENGE, ""),
        ("#seed=a&x=" + "x" * 4000, Fault.TOO_LONG, ""),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_link_carries_its_reason(link, reason, detail):
    with pytest.raises(LinkError) as caught:
        Record.from_link(link)
    assert (caught.value.reason, caught.value.detail) == (reason, detail)


def test_a_move_after_the_end_is_refused():
    record = played("seed=a&deals=1")
    with pytest.raises(ValueError, match="illegal move: 51"):
        Record.from_link(record.with_moves([*record.moves, DECK[0]]).to_link())


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Анна \n Мария ", "Анна Мария"),
        ("<img src=x onerror=alert(1)>", "<img src=x onerror=a"),
        ("👨‍👩‍👧", "👨‍👩‍👧"),
        ("\u202eevil\x00\ud800", "evil"),
        (" \u200b ", ""),
        *((blank, "") for blank in ("\u3164", "\u2800\ufe0f", "\u200d", "\u034f \U000e0041")),
        ("\u200e" + "a" * 20, "a" * 20),
        ("a" * 19 + "🇷🇺", "a" * 19),
        ("a" * 16 + "🇷🇺🇬🇧🇫🇷", "a" * 16 + "🇷🇺🇬🇧"),
        ("a" * 17 + "🇷🇺🇬🇧", "a" * 17 + "🇷🇺"),
        *(("a" * count + "👨‍👩‍👧", "a" * count) for count in (16, 17, 18, 19)),
        *(("a" * 19 + symbol, "a" * 19) for symbol in ("👍🏽", "❤️", "q\u0301")),
    ],
    ids=ascii,
)
def test_names_are_cleaned(typed, name):
    assert clean_name(typed) == name


@given(st.text())
def test_a_clean_name_stays_as_it_is(text):
    assert clean_name(clean_name(text)) == clean_name(text)
    assert len(clean_name(text)) <= 20
    assert name_key(name_key(clean_name(text))) == name_key(clean_name(text))


ADDRESS = "https://example.org/game/"
AS_THEY_ARRIVE = [
    *[lambda link, end=end: ADDRESS + link + end for end in (".", ")", " ", "%20", ").", "»\n")],
    lambda link: f"Look ({ADDRESS}{link})",
    *[
        lambda link, before=before, after=after: before + ADDRESS + link + after
        for before, after in [
            ("", " see you at 8"),
            ("", "%20see%20you"),
            ("Game #2, a=b & c: ", ", your move! #poker &seed=1"),
            ("https://other.example/#top ", " or https://other.example/#seed=other"),
            ("Глянь\n", "\nThanks"),
            ("", "—ходи"),
            ('<a href="', '">play</a>'),
        ]
    ],
    *[lambda link, gap=gap: ADDRESS + link[:40] + gap + link[40:] for gap in ("\r\n", " ")],
    lambda link: f"this one: {link[1:]} please",
    lambda link: ADDRESS + link.replace("&", "&amp;"),
    lambda link: ADDRESS + "#" + quote(link[1:], safe=""),
    lambda link: ADDRESS + quote(link, safe=""),
    lambda link: ADDRESS + link.replace("%", "%25"),
    lambda link: f"{ADDRESS}?utm_source=chat{link}&utm_medium=social",
    lambda link: f"{ADDRESS}{link}?fbclid=IwAR-1_x",
    lambda link: ADDRESS + re.sub(r"\w+=", lambda key: key[0].upper(), link),
    lambda link: "&".join(reversed(link[1:].split("&"))),
]


@given(records())
def test_links_as_they_really_arrive_give_the_same_game(record):
    for arrive in AS_THEY_ARRIVE:
        assert Record.from_link(arrive(record.to_link())) == record


@pytest.mark.parametrize("after", [" is the one", ". Good luck!", "\nyour turn", "\nСмотри"])
def test_a_typed_link_with_no_checksum_ends_where_the_words_begin(after):
    record = Record.from_link(f"Try {ADDRESS}#n0=Ann Lee&way=choice&seed=abc{after}")
    assert (record.seed, record.names[0]) == ("abc", "Ann Lee")


def test_no_cut_of_a_link_gives_a_shorter_game():
    link = played("way=choice&seed=cut&house=ace&n0=Анна", 30).to_link()
    for length in range(len("#v"), len(link)):
        with pytest.raises(LinkError) as caught:
            Record.from_link(link[:length])
        assert caught.value.reason is Fault.CUT


@given(records(), st.integers(0, 400), st.text("#&=%?;-+. vsum019azAZЯ", max_size=6))
def test_a_mangled_link_is_read_or_refused_with_a_reason(record, place, junk):
    link = record.to_link()
    with suppress(LinkError):
        read = Record.from_link(link[:place] + junk + link[place + 1 :])
        assert Record.from_link(read.to_link()) == read


@pytest.mark.parametrize("pinned", PINNED_LINKS, ids=lambda pinned: pinned["link"][:14])
def test_pinned_links_give_pinned_games(pinned):
    record = Record.from_link(pinned["link"])
    match = record.replay()
    assert (record.to_link(), list(record.names)) == (pinned["link"], pinned["names"])
    assert (list(match.deal.laid), list(match.scores)) == (
        cards(pinned["last_deal"]),
        pinned["scores"],
    )


def test_a_name_with_decomposed_accents_keeps_all_of_its_twenty_letters():
    name = "Ёжик Йошкин-Зайчёнок"
    decomposed = Record.from_fields({"n0": unicodedata.normalize("NFD", name)})
    assert (len(name), decomposed.names[0]) == (20, name)

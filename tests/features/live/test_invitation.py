"""A table's link, and the merge of two states."""

import json
from functools import reduce
from hashlib import sha256
from itertools import pairwise
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.features.live.protocol.merging import with_own_ending
from app.features.live.session.saves import TableSave
from app.screens.sending import QrCode
from app.storage import migrations
from engine import Record
from engine.invitation import Invitation
from engine.link import Fault, LinkError
from engine.shared_game import merged_endings
from engine.shared_seat import SharedSeat
from engine.shared_table import SharedTable
from tests.app.player import FakeDevice, merge, read_data, read_text, text_of
from tests.features.live.room import SECRET, invitation, seed, table_of
from tests.games import FIXTURES, played

EMPTY = table_of(invitation("way=choice&seats=human-human-hard&deals=1"))
DEVICES = ["111111111111", "222222222222"]
IN_PLAY = (
    EMPTY.with_seat(0, holder=DEVICES[0], name="Аня & Co.")
    .with_seat(1, holder="easy", taken_from=DEVICES[1])
    ._replace(game=1, moves=played(EMPTY.invitation.game(1).to_link(), 7).moves)
)
PINNED = json.loads((FIXTURES / "table-v2.json").read_bytes())

seats = st.builds(
    SharedSeat,
    st.integers(1, 2),
    st.sampled_from(["0", "easy", *DEVICES]),
    st.sampled_from(["0", *DEVICES]),
    st.integers(0, 1),
    st.sampled_from(["", "Аня", "<b>"]),
    st.booleans(),
    st.booleans(),
)


@st.composite
def games_at_table(draw, games):
    game, cards = draw(st.sampled_from(games)), draw(st.sampled_from([0, 1, 2, 50]))
    moves = played(EMPTY.invitation.game(game).to_link(), cards, draw(st.integers(0, 2))).moves
    players = draw(st.sampled_from([(*DEVICES, "hard"), (DEVICES[0], "easy", "hard")]))
    laid_by = tuple(players[seat] for seat in EMPTY.invitation.game(game).turns[:cards])
    wins = draw(st.sampled_from([(1, 0, 0), (0, 1, 0)])) if game else ()
    relayed = tuple(draw(st.integers(0, min(cards, 2))) for _ in range(2))
    table = with_own_ending(SharedTable(EMPTY.invitation, (), game, moves, laid_by, wins, relayed))
    lacking = draw(st.sets(st.sampled_from(DEVICES)))
    return table._replace(endings=tuple(ending.lacked_by(lacking) for ending in table.endings))


@st.composite
def tables(draw, games=(0, 1, 11)):
    table, other = draw(games_at_table(games)), draw(games_at_table(games))
    return table._replace(
        seats=(draw(seats), draw(seats), EMPTY.seats[2]),
        endings=merged_endings(table.endings + other.endings),
    )


@st.composite
def saves(draw):
    table, device = draw(tables(games=[0])), FakeDevice()
    times = [device.now() for _ in range(2)]
    return TableSave(
        record=table.record,
        started=draw(st.sampled_from(times)),
        kind="table",
        players=("",) * len(table.seats),
        open_hands=True,
        id=table.game_id,
        table=table,
        seen=draw(st.integers(0, len(table.moves))),
        own_seats=(draw(st.integers(0, 1)),) if table.is_finished else (),
        ended=draw(st.sampled_from(times)) if table.is_finished else None,
    )


@given(tables(), tables(), tables())
def test_the_merge_is_commutative_associative_and_idempotent(a, b, c):
    assert a.merge(b) == b.merge(a)
    assert a.merge(b).merge(c) == a.merge(b.merge(c))
    assert a.merge(a) == a.merge(EMPTY) == a


@given(saves(), saves(), saves())
def test_a_tables_saves_merge_by_the_same_laws_into_one_game_or_one_for_each_ending(a, b, c):
    whole = merge([a, b, c])
    games = [
        [(save.record.moves, save.own_seats, save.seen, save.ended) for save in each]
        for each in (whole, merge([c, *merge([b, a])]), merge([*merge([c, b]), a, *whole]))
    ]
    assert games == games[:1] * 3
    assert a.merged(b) == b.merged(a)
    table = reduce(SharedTable.merge, (a.table, b.table, c.table))
    endings = {save.record.moves for save in (a, b, c) if save.record.is_finished}
    assert sorted(save.record.moves for save in whole) == sorted(endings or [table.moves])
    assert len(whole) > 1 or whole[0].table.seats == table.seats
    assert [read_text(text_of(save)) for save in whole] == whole


def test_the_greatest_wins_by_what_was_relayed_then_number_then_length_then_letters():
    def at(game, letters):
        return table_of(f"{invitation()}&game={game}&moves={letters}")

    order = [at(0, "z"), at(0, "Ab"), at(0, "aB"), at(1, "")]
    order += [at(0, "Ab&relayed=0-2"), at(0, "A&relayed=1-1")]
    assert [a.merge(b) for a, b in pairwise(order)] == order[1:]
    first, second = (EMPTY.with_seat(0, holder=device) for device in DEVICES)
    assert first.merge(second) == second
    assert first.with_seat(0).merge(second).seats[0].holder == DEVICES[0]


@given(tables())
def test_a_state_travels_whole_in_a_link_with_no_seed(table):
    text = table.to_link()
    assert table_of(text) == table
    assert text[-1].isalnum()
    assert "seed" not in text
    assert table.record.seed not in text


def test_seeds_and_the_checksum_are_as_published():
    assert [EMPTY.invitation.game(n).seed for n in (0, 1)] == [seed(0), seed(1)]
    pairs = ["v=2", "way=choice", "seats=human-human-hard", "deals=1", f"table={SECRET}"]
    checksum = sha256("&".join(sorted(pairs)).encode()).hexdigest()[:4]
    assert table_of("#" + "&".join([f"sum={checksum}", *pairs])) == EMPTY


def test_the_pinned_table_opens_as_it_did():
    table = table_of(PINNED["link"])
    assert table.record.to_link() == PINNED["record"]
    assert {label: table.invitation.derive(label).hex() for label in ("topic", "key")} == PINNED[
        "derived"
    ]
    assert SharedTable.from_state(table.invitation, json.loads(PINNED["message"])["state"]) == table
    for old in PINNED["saves"]:
        save = read_data(migrations.upgraded("games", "", old)[0][1])
        new = save.to_data()
        assert save.tally
        assert all(
            new.get(key) == old.get(key) for key in ("id", "link", "table", "seen", "own_seats")
        )


def test_a_new_secret_has_128_bits_and_other_settings_make_another_table():
    one, other = (Invitation.new({"seats": "human-human"}) for _ in range(2))
    assert len(bytes.fromhex(one.secret)) == 16
    assert one.secret != other.secret
    changed = table_of(invitation("way=classic&seats=human-human-hard&deals=1")).invitation
    labels = ("topic", "key")
    assert (
        len({each.derive(label) for each in (changed, EMPTY.invitation) for label in labels}) == 4
    )


@pytest.mark.parametrize("table", [EMPTY, IN_PLAY])
@pytest.mark.parametrize(
    "sent",
    [
        lambda text: f"Join us: https://example.org/game/{text}. Now!",
        lambda text: f"({text})",
        lambda text: text.replace("&", "&amp;"),
        lambda text: text[:70] + "\r\n" + text[70:],
        lambda text: text + "?utm_source=chat",
        lambda text: "https://example.org/" + quote(text, safe=""),
        lambda text: text.replace("table=", "TABLE="),
    ],
)
def test_an_invitation_opens_as_chats_deliver_it(table, sent):
    assert table_of(sent(table.to_link())) == table


@pytest.mark.parametrize("table", [EMPTY, IN_PLAY])
def test_every_cut_and_every_changed_letter_is_refused_as_such(table):
    text = table.to_link()
    cuts = [text[:end] for end in range(len("#v=2"), len(text))]
    start = text.index("table=") + len("table=")
    changed = [text[:n] + "0" + text[n + 1 :] for n in range(start, len(text))]
    for spoilt in cuts + changed:
        with pytest.raises(LinkError) as caught:
            table_of(spoilt)
        assert caught.value.reason is Fault.CUT


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (invitation()[:-1], "“table”"),
        (invitation() + "abcdefg", "“table”"),
        (invitation().replace("k7", "к7"), "“table”"),
        (invitation().replace("v=2", "v=1"), "“v”"),
        (invitation().replace("v=2&", ""), "“v”"),
        (invitation().replace("v=2", "v=3"), "newer"),
        (invitation("seats=easy-hard"), "“seats”"),
        (invitation("way=bridge"), "“way”"),
        (invitation() + "&seed=abc", "“seed”"),
        (invitation() + "&s0=1-me", "“s0”"),
        (invitation() + "&s3=1-easy-0-0", "“s3”"),
        (invitation() + "&game=-1", "“game”"),
        (invitation() + "&moves=AA", "breaks the rules"),
        ("#v=2&way=choice&seats=human-human", "cut short"),
    ],
)
def test_a_bad_invitation_names_its_cause_and_contacts_nobody(room, text, cause):
    guest = room.open(text)
    assert (guest.page.state, cause in guest.page.notice) == ("setup", True)
    assert room.relays[0].log == []


def test_a_secret_is_read_in_lower_case_and_is_no_record():
    assert table_of(invitation().replace(SECRET, SECRET.upper())) == table_of(invitation())
    with pytest.raises(ValueError, match="invitation"):
        Record.from_link(invitation())


def test_a_link_with_a_seed_ignores_a_tables_keys_as_it_always_has():
    record = played("way=choice&seed=abc", 3)
    assert Record.from_link(record.to_link() + "&table=1&game=poker&s0=x") == record


@pytest.mark.parametrize(
    "note",
    [
        *("by=0-me", "by=1-easy", "wins=1", "wins=a-b-c", "relayed=0-999", "relayed=x", "claims=z"),
        *("past=x", "past=0.abcdef.111111111111", "past=0.abcdef.111111111111..0-easy.AB"),
    ],
)
def test_a_bad_value_outside_the_checksum_is_ignored(note):
    assert table_of(f"{IN_PLAY.to_link()}&{note}") == IN_PLAY


def test_a_link_with_many_long_games_keeps_the_latest_and_fits_a_qr_code():
    table = table_of(invitation("way=choice&seats=human-human&deals=12"))
    for game in range(12):
        moves = played(table.invitation.game(game).to_link()).moves
        laid_by = tuple(DEVICES[seat] for seat in table.invitation.game(game).turns)
        table = with_own_ending(table._replace(game=game, moves=moves, laid_by=laid_by))
    assert [ending.game for ending in table.endings] == list(range(2, 12))
    assert QrCode("https://someone.github.io/poker-drunkard/" + table.to_link()).source
    assert table_of(table.to_link()) == table._replace(endings=table.endings[-4:])


@pytest.mark.parametrize("state", ["game=999999999", "s0=999999999-123456789012-0-0"])
def test_a_count_that_play_could_never_reach_is_refused(state):
    with pytest.raises(ValueError, match="bad value"):
        table_of(f"{invitation()}&{state}")

"""The device remembers who plays on it."""

import json
from collections import Counter
from itertools import permutations

import pytest

from app.storage.people import People
from app.storage.texts import Storage
from app.text.players import CHARACTERS
from tests.app.player import FakeDevice, File, pick_face, released_device
from tests.games import played


def play(player, *names, seats=None, way="classic", seed="a"):
    seats = seats or "-".join(["human"] * len(names))
    named = "".join(f"&n{seat}={name}" for seat, name in enumerate(names))
    record = played(f"way={way}&seats={seats}&deals=1&seed={seed}{named}")
    player.finish(record.with_moves(record.moves[:-1]).to_link())
    match = player.record.replay()
    player.do("leave")
    return match


def people_on(device):
    return People(Storage(device, print, lambda: None))


def merge(people, name, into):
    person, other = (people.with_id(people.enter(each)) for each in (name, into))
    people.move([other, *people.merged_into(person)], to=other)


def listed(player):
    player.do("close")
    player.do("people.open")
    return {row.name: row.detail for row in player.page.panel.rows}


def scores_against(player, name):
    return {each.name: each.score for each in player.page_of(name).rivalries}


def rename(player, old, new, avatar="ghost"):
    player.page_of(old)
    player.do("people.edit")
    player.do("save_person", form={"name": new, "avatar": avatar})


def regulars(player):
    player.do("set_up")
    seated = {each.key: each.is_seated for each in player.page.regulars}
    player.do("back")
    return seated


def seats(player):
    form = player.device.setup_form
    people = range(int(form["players"]))
    return [form[f"name{n}"] if form[f"kind{n}"] == "human" else "bot" for n in people]


def send(sender, receiver, change=lambda data: data):
    sender.do("transfer")
    sender.do("export")
    text = sender.device.downloads.popitem()[1]
    receiver.do("transfer")
    receiver.do("import", file=File(json.dumps(change(json.loads(text)))))


def test_a_record_adds_up_a_persons_games_whatever_the_case_and_spaces_of_the_name(visit):
    player = visit()
    spellings = ["Anna Maria", "anna  maria", "ANNAMARIA", "Anna Maria"]
    matches = [play(player, name, "Bob", seed=n) for n, name in enumerate(spellings)]
    ends = Counter((m.scores[0] > m.scores[1]) - (m.scores[0] < m.scores[1]) for m in matches)
    assert set(listed(player)) == {"Anna Maria", "Bob"}

    page = player.page_of("anna maria")
    assert (page.games, page.wins, page.draws) == (4, ends[1], ends[0])
    assert listed(player)["Bob"].endswith("· 2 draws")
    tricks = [t for match in matches for t in match.deal.tricks if t.taker == 0 and t.score.points]
    most = max(trick.score.points for trick in tricks)
    best = [[c.suit.code for c in sorted(t.cards)] for t in tricks if t.score.points == most]
    specimen = [each for each in page.collection if each.cards][-1]
    assert [card.face.suit for card in specimen.cards] in best
    times = [int(each.times[1:]) for each in page.collection]
    assert times[0] == sum(trick.score.points == 5 for trick in tricks) > 0
    assert sum(times) == len(tricks)
    assert scores_against(player, "Anna Maria") == {"Bob": f"{ends[1]} : {ends[-1]}"}
    assert scores_against(player, "Bob") == {"Anna Maria": f"{ends[-1]} : {ends[1]}"}


def test_each_bot_level_is_one_opponent_and_a_lone_nameless_player_is_you(visit):
    player = visit()
    own, *easy, hard = play(player, "", seats="human-easy-easy-hard", way="choice").scores
    play(player, "", "", seed="b")
    play(player, "", seats="human-hard", seed="c")
    assert [(name, detail[:7]) for name, detail in listed(player).items()] == [("You", "2 games")]
    against = scores_against(player, "")
    assert list(against) == ["Bots, in Classic", "Bunny", "Lion"]
    assert against["Bunny"] == f"{own > max(easy):d} : {own < max(easy):d}"
    assert against["Lion"] == f"{own > hard:d} : {own < hard:d}"


def test_the_games_of_a_released_device_count_by_their_names(visit):
    player = visit("#seats=nobody", released_device())
    assert list(regulars(player)) == ["Анна", "Борис"]  # Борис has only an unfinished game.
    games = {name: detail.split()[0] for name, detail in listed(player).items()}
    assert games == {"Анна": "2", "You": "2"}


def test_each_pair_is_listed_once_and_has_a_page_with_its_score_and_its_games(visit):
    player = visit()
    matches = [play(player, "Ann", "Bob", seed=n) for n in "abc"]
    play(player, "Ann", "Cat", seed="d")
    listed(player)
    pairs = player.page.panel.pairs
    assert [pair.name for pair in pairs] == ["Ann and Bob", "Ann and Cat"]
    player.do(pairs[0].action, pairs[0].value)
    page, wins = (
        player.page.panel,
        [sum(m.scores[n] > m.scores[1 - n] for m in matches) for n in (0, 1)],
    )
    assert (page.name, page.other_name, page.score) == ("Ann", "Bob", "{} : {}".format(*wins))
    points = [tuple(each.points for each in row.players) for row in page.games.rows]
    assert points == [match.scores for match in reversed(matches)]
    player.do("delete", page.games.rows[0].key)
    assert len(player.page.panel.games.rows) == 2


def test_no_two_people_get_one_default_face_and_a_newcomer_takes_nobodys():
    people, names, worn = people_on(FakeDevice()), [f"Name {n}" for n in range(18, 0, -1)], {}
    for name in names:
        worn[name] = people.avatar(name)  # The set-up shows it before the person is stored.
        people.enter(name)
        assert {each: people.avatar(each) for each in worn} == worn
    assert len(set(worn.values())) == len(names)


def test_a_child_may_pick_an_animals_face_and_no_bot_has_it(visit):
    player = visit()
    player.do("set_up")
    player.do("people.pick_face", "0")
    faces = {face.avatar for face in player.page.panel.faces}
    assert {"cat-face", "unicorn"} <= faces
    assert faces.isdisjoint(bot.avatar for bot in CHARACTERS.values())


def test_a_picked_face_follows_its_person_to_any_seat(visit):
    player = visit()
    player.do("set_up")
    player.do("people.pick_face", "0")
    player.do("save_person", form={"name": " Ann ", "avatar": "princess"})
    assert (seats(player), player.page.seating[-1].avatar) == (["Ann", "bot"], "princess")
    table = player.new_tab("seats=easy-human&n1=ANN").screen
    assert [seat.avatar for seat in table.seats] == ["rabbit-face", "princess"]


def test_typing_a_known_name_beside_a_seat_leaves_that_person_their_face(visit):
    player = visit()
    player.run(lambda: pick_face(player.controller.people, "Ann", "princess"))
    player.do("set_up")
    player.do("people.pick_face", "0")
    [shown] = [face.avatar for face in player.page.panel.faces if face.chosen]
    player.do("save_person", form={"name": "Ann", "avatar": shown})
    assert player.page.seating[-1].avatar == "princess"


def test_a_rename_keeps_the_record_and_can_go_back(visit):
    player = visit()
    play(player, "Ann", "Bob")
    player.device.fill_setup_form({"name0": "Ann"})
    before = listed(player)
    rename(player, "Ann", "Anna")
    assert (listed(player), seats(player)[0]) == (
        {"Anna": before["Ann"], "Bob": before["Bob"]},
        "Anna",
    )
    assert list(scores_against(player, "Bob")) == ["Anna"]
    player.do("games")
    assert player.page.panel.rows[0].players[0][:2] == ("ghost", "Anna")
    rename(player, "Anna", "ann")
    assert listed(player) == {"ann": before["Ann"], "Bob": before["Bob"]}
    rename(player, "ann", " ")
    assert player.page.panel_notice.text == "Type a name first."


def test_taking_anothers_name_asks_before_it_merges_and_a_merge_can_be_undone(visit):
    player = visit()
    play(player, "Ann", "Bob")
    play(player, "Annie", "Bob", seed="b")
    play(player, "Ann", "Annie", seed="c")
    before = listed(player)
    rename(player, "Annie", "ANN")
    player.do("no")
    assert listed(player) == before
    player.page_of("Annie")
    player.do("people.choose_same")
    assert [row.name for row in player.page.panel.rows] == ["Ann", "Bob"]
    player.do("people.merge_into", player.page.panel.rows[0].value)
    assert "Games that will move to Ann: 2." in player.page.panel.text
    player.do("yes")
    assert (player.page.panel_title, player.page.panel.games) == ("Ann", 3)
    assert [each.name for each in player.page.panel.rivalries] == ["Bob"]
    player.do("people.separate", player.page.panel.other_names[0].value)
    assert listed(player) == before


def test_people_travel_in_the_export_and_the_later_change_wins(visit):
    phone, laptop = visit(), visit()
    play(phone, "Ann", "Bob")
    laptop.run(lambda: pick_face(laptop.controller.people, "Bob", "alien"))
    rename(phone, "Ann", "Anna")
    rename(phone, "Bob", "Bob", "boy")
    for _ in range(2):
        send(laptop, phone)
        send(phone, laptop)
    assert listed(laptop) == listed(phone)
    assert {row.name: row.avatar for row in laptop.page.panel.rows} == {
        "Anna": "ghost",
        "Bob": "boy",
    }
    laptop.do("close")
    assert list(regulars(laptop)) == ["Anna", "Bob"]


def test_devices_that_merged_a_pair_in_opposite_ways_agree_in_any_order():
    devices = [people_on(FakeDevice()) for _ in range(3)]
    merge(devices[0], "Ann", into="Annie")
    merge(devices[1], "Annie", into="Ann")
    devices[2].rename(devices[2].find("Ann"), "Anna")
    outcomes = set()
    for order in permutations(devices):
        people = people_on(FakeDevice())
        for person in (person for device in order for person in device.all()):
            people.adopt(person)
        outcomes.add(tuple(people.everyone()))
    assert [len(everyone) for everyone in outcomes] == [1]


@pytest.mark.parametrize(
    ("people", "words"),
    [
        (7, "cut short or changed"),
        ([{}] * 20_001, "limit is 20,000"),
        ([7, {"name": 1}], "version: 2 "),
    ],
)
def test_a_bad_list_of_people_is_refused_or_reported(visit, people, words):
    receiver = visit()
    send(visit(), receiver, lambda data: data | {"people": people})
    notice = receiver.page.panel_notice
    assert words in (notice.text if notice else receiver.page.panel.report)
    assert receiver.controller.people.all() == []


def test_a_damaged_entry_or_full_storage_stops_nothing(visit):
    player = visit()
    play(player, "Ann", "Bob")
    player.device.store["doc:people:" + player.controller.people.find("Ann").id] = '{"name": '
    assert set(listed(player)) == {"Ann", "Bob"}
    player.device.store.is_full = True
    rename(player, "Ann", "Anna")
    assert "full or blocked" in player.page.panel_notice.text
    assert set(listed(player)) == {"Anna", "Bob"}


def test_a_rename_frees_the_old_name_and_its_new_bearer_takes_no_games(visit):
    phone, laptop = visit(), visit()
    play(phone, "Ann", "Bob")
    send(phone, laptop)
    rename(phone, "Ann", "Anna")
    phone.do("close")
    phone.do("start", form=phone.device.setup_form | {"name0": "Ann", "length": "deal"})
    phone.set_speed("instant")
    phone.play_to("match-over")
    send(phone, laptop)
    for player in (phone, laptop):
        assert list(scores_against(player, "Anna")) == ["Bob"]
        assert list(scores_against(player, "Ann")) == ["Bots, in Classic"]
        assert player.page_of("Anna").other_names == ()


def test_taking_the_name_of_someone_with_only_an_unfinished_game_asks_first(visit):
    player = visit()
    play(player, "Ann", "Bob")
    player.do("start", form=player.device.setup_form | {"name0": "Cat"})
    rename(player, "Ann", "cat")
    assert player.page.panel.text.startswith("Games that will move to Cat: 1.")
    player.do("no")
    assert set(listed(player)) == {"Ann", "Bob"}


def test_two_who_have_come_to_one_name_on_two_devices_are_one_person(visit):
    phone, laptop = visit(), visit()
    play(phone, "Bob", "Ann")
    rename(phone, "Bob", "Robert")
    play(laptop, "Robert", "Ann", seed="b")
    send(laptop, phone)
    rename(phone, "Robert", "Rob")
    assert {name: detail[:7] for name, detail in listed(phone).items()} == dict.fromkeys(
        ["Ann", "Rob"], "2 games"
    )

"""Team at a shared table."""

import pytest

from tests.features.live.room import invitation


@pytest.mark.parametrize("seats", ["human-human", "human-medium-human-easy"])
def test_each_sees_every_hand_lays_only_their_own_and_nobody_wins(room, seats):
    guests = room.seat(invitation(f"way=team&seats={seats}&dealer=1"))
    room.play(7)
    room.wait(2)
    deal = guests[0].table.record.replay().deal
    for guest, seat in zip(guests, guests[0].table.record.people, strict=True):
        hands = [[card.key for card in hand.cards] for hand in guest.open_hands]
        assert hands == [list(map(str, hand)) for hand in deal.open_hands]
        assert guest.playable == (hands[seat] if seat == deal.turn else [])
    room.play()
    total = sum(guests[0].record.replay().scores)
    for guest in guests:
        assert (guest.screen.total.total, guest.screen.running_score) == (total, "")
        assert not any(guest.table.results.score())
        guest.go_home()
        assert guest.tables[0].status.startswith(f"{total} points")
        guest.do("people.open")
        assert [team.best for team in guest.page.panel.teams] == [str(total)]


def test_the_host_can_turn_a_match_into_a_deal_of_team(room):
    anna = room.host()
    anna.do("live.terms")
    anna.do("live.deals", "2")
    anna.do("live.way", "team")
    anna.do("close")
    boris = room.open(anna.link())
    assert boris.screen.rules == "Team · Single deal"
    boris.sit("Boris")
    room.play()
    assert (anna.record, anna.record.way) == (boris.record, "team")


def test_someone_who_was_to_play_alone_invites_a_second_person(room):
    anna = room.open()
    anna.do(
        "live.invite", form=anna.device.setup_form | {"way": "team", "alone": "on", "picked": "way"}
    )
    assert (anna.table.record.way, anna.table.record.seats) == ("team", ("human", "human"))

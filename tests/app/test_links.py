from tests.games import played

NAMED = played("way=choice&seats=human-human&n0=Ann&seed=abc", 6)


def test_a_pasted_link_opens_and_a_bad_one_is_explained_in_place(visit):
    player = visit()
    player.do("menu")
    player.do("paste")
    player.do("open_link", form={"link": NAMED.to_link()[:-1]})
    assert "cut short" in player.page.panel_notice.text
    player.do("open_link", form={"link": f" {NAMED.to_link()}. "})
    assert (player.record, player.page.notice) == (NAMED, "")


def test_a_bad_link_gets_a_message_in_the_players_language(visit):
    player = visit("#seats=human")
    assert (player.page.state, "“seats”" in player.page.notice) == ("setup", True)
    player.device.language = "ru"
    player.do("redraw")
    assert "«seats»" in player.page.notice

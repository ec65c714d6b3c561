"""The seats of the set-up form, and how a tap on a person changes them."""

from collections.abc import Mapping

from engine.names import clean_name
from engine.rules import HUMAN, PLAYER_COUNTS


def seated_names(form: Mapping[str, str]) -> dict[int, str]:
    """The name in each person's seat, which may be empty."""
    seats = range(int(form["players"]))
    return {n: clean_name(form[f"name{n}"]) for n in seats if form[f"kind{n}"] == HUMAN}


def sit_down(form: Mapping[str, str], name: str) -> dict[str, str] | None:
    """The fields that seat someone: in a nameless seat, or a bot's, or a new one. None if full."""
    players, seated = int(form["players"]), seated_names(form)
    nameless = [seat for seat, sitter in seated.items() if not sitter]
    others = [seat for seat in range(max(PLAYER_COUNTS)) if seat not in seated]
    if not (nameless or others):
        return None
    seat = (nameless or others)[0]
    return {"players": str(max(players, seat + 1)), f"kind{seat}": HUMAN, f"name{seat}": name}


def stand_up(form: Mapping[str, str], seat: int) -> dict[str, str]:
    """A bot takes the seat, unless that would leave the table with no person."""
    is_last = len(seated_names(form)) == 1
    return {f"kind{seat}": HUMAN if is_last else "bot", f"name{seat}": ""}

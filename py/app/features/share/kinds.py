"""The kinds of link that a game can be sent as."""

from typing import NamedTuple

from app.game.links import GameLink
from app.text.language import N_


class LinkKind(NamedTuple):
    name: str
    label: str
    """In English, as is the explanation: they are translated when shown."""
    explanation: str
    link: GameLink


def plain_kinds(link: GameLink) -> list[LinkKind]:
    record = link.record
    if link.puzzle:
        explanation = N_("A friend gets the same position to solve.")
        return [LinkKind("game", N_("This puzzle"), explanation, link)]
    game = LinkKind(
        name="game",
        label=N_("The game so far"),
        explanation=N_("A friend sees every move, and can play on."),
        link=link,
    )
    cards = LinkKind(
        name="cards",
        label=N_("These same cards"),
        explanation=N_("A friend starts afresh with the same deal."),
        link=GameLink(record.afresh(), hides_hands=link.hides_hands),
    )
    if link.position is None:
        return [game, cards]
    replay = game._replace(
        label=N_("The whole game"), explanation=N_("A friend’s replay opens at this card.")
    )
    position = LinkKind(
        name="position",
        label=N_("This position"),
        explanation=N_("A friend plays on from this card, without seeing what followed."),
        link=link.with_record(moves=record.moves[: link.position])._replace(position=None),
    )
    return [replay, position, cards]

"""What is said at the table while a deal is played."""

from collections.abc import Sequence

from app.text import cards as words
from app.text.language import _
from app.text.phrases import You, about, fill
from engine.cards import Card
from engine.outs import outs
from engine.rules import TRICK_SIZE, stars_for
from engine.scoring import Combination, Score, score
from engine.view import Board, Trick, winners


def outlook(board: Board) -> list[str]:
    """What the fifth card could bring, the best first. Only public cards are consulted."""
    if board.rules.team:  # The fifth card is one of five that lie open.
        return []
    if len(board.table) == TRICK_SIZE - 1 and not outs(board):
        return [_("No card left can improve this trick")]
    return [would_make(board, combination) for combination in outs(board)]


def would_make(board: Board, combination: Combination) -> str:
    cards = outs(board)[combination]
    if combination is Combination.FLUSH:
        wanted = words.any_of_suit(cards[0].suit)
    elif needs_exact_card(board, combination):
        wanted = words.either([words.card_name(card) for card in cards])
    else:
        ranks = dict.fromkeys(words.rank_name(card.rank) for card in cards)
        wanted = _("any {ranks}").format(ranks=words.either(list(ranks)))
    text = _("{cards} would make {combination} (+{points})")
    return words.sentence(fill(text, cards=wanted, **_named(combination)))


def needs_exact_card(board: Board, combination: Combination) -> bool:
    """Whether both the rank and the suit of the fifth card matter."""
    if combination is Combination.ROYAL_FLUSH:
        return not board.rules.any_suit_royal
    return combination is Combination.STRAIGHT_FLUSH


def effect(board: Board, card: Card) -> str:
    """What laying this card would do to the trick."""
    after, picture = score((*board.table, card), board.rules), words.pictured(card)
    if after.points > score(board.table, board.rules).points:
        text = _("The {card} makes {combination} (+{points})")
        return fill(text, card=picture, **_named(after.combination))
    if board.table:
        return fill(_("The {card} adds no points"), card=picture)
    return fill(_("The {card} opens the trick"), card=picture)


def prospect(card: Card, plan: Score) -> str:
    """What a trick of Team can still become after this card."""
    text = _("{card}: the open cards can make {combination} (+{points})")
    if not plan.points:
        text = _("{card}: the open cards can’t make any points")
    return fill(text, card=words.pictured(card), **_named(plan.combination))


def team_total(scores: Sequence[int]) -> str:
    stars = stars_for(sum(scores), len(scores))
    return f"{words.points(sum(scores))} {'★' * stars}".strip()


def _named(combination: Combination) -> dict[str, str]:
    return {"combination": words.combination_phrase(combination), "points": str(combination.value)}


def so_far(result: Score) -> str:
    name = words.combination_at_table(result.combination).lower()
    return _("So far: {combination} (+{points})").format(combination=name, points=result.points)


def lays_fifth(name: str) -> str:
    return about(name, _("The fifth card is yours"), _("{name} lays the fifth card"))


def turn(name: str) -> str:
    return about(name, _("Your turn"), _("{name} to play"))


def last_trick(board: Board, names: Sequence[str]) -> str:
    made = board.tricks[-1].score
    if not board.rules.team:
        return taken(board.tricks[-1], names)
    name = words.combination_at_table(made.combination).lower()
    points = f" (+{made.points})" if made.points else ""
    return _("Last trick: {combination}").format(combination=name) + points


def taken(trick: Trick, names: Sequence[str]) -> str:
    if trick.score.points:
        you = _("You take {combination} (+{points})")
        other = _("{name} takes {combination} (+{points})")
        return about(names[trick.taker], you, other, **_named(trick.score.combination))
    you, other = _("You take a trick with no points"), _("{name} takes a trick with no points")
    return about(names[trick.taker], you, other)


def verdict(
    scores: Sequence[int], names: Sequence[str], you: str, other: str, shared: str, draw: str
) -> str:
    """Name the winner, or those who share the win, in the template that suits."""
    best = sorted((names[seat] for seat in winners(scores)), key=lambda n: not isinstance(n, You))
    if len(best) > 1:
        return fill(shared, names=words.together(best))
    return about(best[0], you, other) if best else draw


def announcements(board: Board, names: Sequence[str]) -> dict[str, str]:
    """For a screen reader: the latest events in order, each under a key of its own."""
    events = {}
    for number, card in list(enumerate(board.laid))[-TRICK_SIZE:]:
        trick, place = divmod(number, TRICK_SIZE)
        sentences = [f"{names[board.seat_laying(number)]}: {words.card_name(card)}"]
        if place == 0:
            sentences.append(lays_fifth(names[board.seat_taking(trick)]))
        elif place == TRICK_SIZE - 1:
            sentences.append(last_trick(board, names))
        events[f"{number}/{card}"] = ". ".join(sentences)
    return events

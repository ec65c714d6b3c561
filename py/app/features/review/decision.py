"""The page of one decision: the position, the reason, and the two lines side by side."""

from collections.abc import Sequence

from app.analysis import wording
from app.analysis.verdicts import Verdict
from app.features.review.chart import expected_margin
from app.features.review.findings import player_name, stronger_card
from app.features.review.habits import named_habit
from app.features.review.scenes import DecisionPage, LineTrick, PlayLine
from app.features.review.study import Study
from app.felt.open_cards import OpenRow, open_cards
from app.screens.app import Feature
from app.text import cards as words
from app.text.language import _
from app.text.phrases import about, fill, joined
from app.ui.scenes import lines
from engine import Card
from engine.rules import TRICK_SIZE


def decision_scene(
    study: Study,
    verdicts: Sequence[Verdict],
    names: Sequence[str],
    features: Sequence[Feature],
) -> DecisionPage:
    verdict, reason, deal = study.verdict, study.reason, study.verdict.deal
    later = [each for each in verdicts[deal.cards_laid + 1 :] if each.is_of(deal.turn)]
    return DecisionPage(
        verdict=_verdict(verdict, player_name(verdict, names)),
        reasons=lines([wording.merits(reason), wording.comparison(reason)] if reason else []),
        rows=_position(study, names),
        lines=tuple(_line(study, card, names) for card in study.lines),
        shown=study.shown,
        length=study.length,
        has_steps=study.length > 1,
        footnote=_footnote(verdict),
        habit=named_habit(verdict.habit, features) if verdict.habit else None,
        next_mistake=next((str(each.deal.cards_laid) for each in later if each.loss), ""),
    )


def _verdict(verdict: Verdict, name: str) -> str:
    card = words.pictured(verdict.laid)
    laid = about(name, _("You laid {card}."), _("{name} laid {card}."), card=card)
    praise = _("The coach sees no better card")
    return joined([laid, stronger_card(verdict) if verdict.loss else praise], " ")


def _footnote(verdict: Verdict) -> str:
    if verdict.deal.players > 2:
        return _("An estimate: the hard bot plays every seat, and each sees only its own cards.")
    if verdict.advice.is_exact:
        return _("Both play perfectly from here.")
    return _("The hard bot plays both hands from here. The margins are estimates.")


def _position(study: Study, names: Sequence[str]) -> tuple[OpenRow, ...]:
    """The hands as they were. The best cards are marked, and then those that the lines lay."""
    verdict, deal = study.verdict, study.verdict.deal
    looks = dict.fromkeys(verdict.advice.best, "best") if study.shown == 1 else {}
    for card, line in study.lines.items():
        look = _look(study, card)
        for laid in line[: study.shown][-1].laid[deal.cards_laid :]:
            looks[laid] = look if looks.get(laid, look) == look else "dim"
    seats = [(deal.turn + n) % deal.players for n in range(deal.players)]
    own, *others = (
        OpenRow(
            about(names[seat], _("Your cards"), _("{name}’s cards")),
            open_cards(deal.view(seat).hand, looks),
        )
        for seat in seats
    )
    table = [OpenRow(_("On the table"), open_cards(deal.table, {}))] if deal.table else []
    return *others, *table, own


def _look(study: Study, card: Card) -> str:
    return "best" if card in study.verdict.advice.best else "worse"


def _line(study: Study, card: Card, names: Sequence[str]) -> PlayLine:
    verdict, start, look = study.verdict, study.verdict.deal, _look(study, card)
    now, tricks = study.lines[card][: study.shown][-1], []
    for first in range(len(start.tricks) * TRICK_SIZE, start.cards_laid + study.length, TRICK_SIZE):
        number, name = first // TRICK_SIZE, names[start.seat_taking(first // TRICK_SIZE)]
        points = words.signed(now.tricks[number].score.points) if number < len(now.tricks) else "…"
        cards = open_cards(now.laid[first : first + TRICK_SIZE], {now.laid[-1]: look})
        tricks.append(LineTrick(cards, f"{name}: {points}"))
    other = _("Better: {card}") if look == "best" else _("Tempting: {card}")
    heading = fill(_("Laid: {card}") if card == verdict.laid else other, card=words.pictured(card))
    return PlayLine(look, heading, tuple(tricks), _outcome(study, look))


def _outcome(study: Study, look: str) -> str:
    verdict, worse = study.verdict, study.reason and study.reason.worse
    if verdict.deal.players > 2:
        return ""
    loss = worse.loss if worse and look == "worse" else 0
    margin = words.signed(expected_margin(verdict, verdict.deal.turn) - loss)
    text = _("Final margin {n}") if verdict.advice.is_exact else _("Final margin about {n}")
    return text.format(n=margin)

"""The page of one decision: the position, the reason, and how play goes on after two cards."""

from collections.abc import Sequence

from app.analysis import wording
from app.analysis.verdicts import Verdict
from app.features.review.findings import named_habit, player_name, stronger_card
from app.features.review.scenes import DecisionPage, LineTrick, PlayLine
from app.features.review.study import Study
from app.felt.cards import OpenRow, open_cards
from app.screens.app import App
from app.text import cards as words
from app.text.language import _
from app.text.phrases import about, fill, joined
from engine import Card
from engine.rules import TRICK_SIZE


def decision_scene(
    study: Study, verdicts: Sequence[Verdict], names: Sequence[str], app: App
) -> DecisionPage:
    verdict, reason, deal = study.verdict, study.reason, study.verdict.deal
    later = [each for each in verdicts[deal.cards_laid + 1 :] if each.is_of(deal.turn)]
    name, idea = player_name(verdict, names), reason.idea if reason and verdict.loss else None
    return DecisionPage(
        verdict=_verdict(verdict, name),
        reason=wording.review_text(reason, names) if reason else _("One moment…"),
        rows=_position(study, names),
        lines=tuple(_line(study, card, names) for card in study.lines),
        shown=study.shown,
        length=study.length,
        has_steps=study.length > 1,
        is_at_end=study.shown == study.length,
        footnote=_footnote(verdict),
        habit=named_habit(idea, deal.players, app) if idea else None,
        next_mistake=next((str(each.deal.cards_laid) for each in later if each.loss), ""),
    )


def _verdict(verdict: Verdict, name: str) -> str:
    card = words.pictured(verdict.laid)
    laid = about(name, _("You laid {card}."), _("{name} laid {card}."), card=card)
    if verdict.loss:
        return joined([laid, stronger_card(verdict)], " ")
    is_best = verdict.laid in verdict.advice.best
    return joined([laid, _("The coach sees no better card") if is_best else _("No mistake")], " ")


def _footnote(verdict: Verdict) -> str:
    if verdict.deal.players > 2:
        return _("An estimate: the hard bot plays every seat, and each sees only its own cards.")
    if verdict.advice.is_exact:
        return _("Both play perfectly from here.")
    return _("An estimate: the hard bot plays both hands, and counts one trick at a time exactly.")


def _position(study: Study, names: Sequence[str]) -> tuple[OpenRow, ...]:
    """The hands as they were. While the reader steps, they mark the cards that the lines lay."""
    verdict, deal = study.verdict, study.verdict.deal
    steps = study.shown if study.shown < study.length else 1
    looks = dict.fromkeys(verdict.advice.best, "best") if steps == 1 else {}
    for card, line in study.lines.items():
        look = _look(study, card)
        for laid in study.cards_of(line)[:steps]:
            looks[laid] = look if looks.get(laid, look) == look else "dim"
    if verdict.loss and steps == 1:
        looks[verdict.laid] = "worse"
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
    verdict, line, look = study.verdict, study.lines[card], _look(study, card)
    found, seat = study.reason and study.reason.contrast, verdict.deal.turn
    marked = card if study.shown == study.length else study.cards_of(line)[study.shown - 1]
    tricks = []
    for number, trick in enumerate(line):
        cards = trick.cards[: max(len(verdict.deal.table) + study.shown - number * TRICK_SIZE, 0)]
        points = words.signed(trick.score.points) if cards == trick.cards else "…"
        decides = bool(found and len(line) > 1 and number == found.deciding)
        result = f"{names[trick.taker]}: {points}"
        tricks.append(LineTrick(open_cards(cards, {marked: look}), result, decides))
    margin = sum(each.score.points * (1 if each.taker == seat else -1) for each in line)
    texts = _("In all: {n}"), _("{name}, in all: {n}")
    outcome = about(names[seat], *texts, n=words.signed(margin)) if len(line) > 1 else ""
    other = _("Better: {card}") if look == "best" else _("Tempting: {card}")
    heading = fill(_("Laid: {card}") if card == verdict.laid else other, card=words.pictured(card))
    return PlayLine(look, heading, tuple(tricks), outcome)

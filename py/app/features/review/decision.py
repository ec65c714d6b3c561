"""The page of one decision: the reason, and how play goes on after two cards."""

from collections.abc import Sequence

from app.analysis import wording
from app.analysis.verdicts import Verdict
from app.features.review.findings import named_habit, player_name, stronger_card
from app.features.review.scenes import DecisionPage, LineTrick, PlayLine
from app.features.review.study import Study
from app.felt.cards import small_card
from app.screens.app import App
from app.text import cards as words
from app.text.language import _
from app.text.phrases import about, fill, joined
from engine import Card


def decision_scene(
    study: Study, verdicts: Sequence[Verdict], names: Sequence[str], app: App
) -> DecisionPage:
    verdict, reason, deal = study.verdict, study.reason, study.verdict.deal
    later = [each for each in verdicts[deal.cards_laid + 1 :] if each.is_of(deal.turn)]
    name, idea = player_name(verdict, names), reason.idea if reason and verdict.loss else None
    return DecisionPage(
        key=deal.cards_laid,
        verdict=_verdict(verdict, name),
        reason=wording.review_text(reason, names) if reason else _("One moment…"),
        lines=tuple(_line(study, card, names) for card in study.lines),
        can_unfold=not study.is_unfolded and any(len(line) > 1 for line in study.lines.values()),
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


def _line(study: Study, card: Card, names: Sequence[str]) -> PlayLine:
    verdict, line, seat = study.verdict, study.lines[card], study.verdict.deal.turn
    deciding = study.reason.contrast.deciding if study.reason and study.reason.contrast else 0
    look = "best" if card in verdict.advice.best else "worse"
    tricks = []
    for number, trick in enumerate(line):
        cards = (small_card(c, c not in trick.score.cards)._replace(code=None) for c in trick.cards)
        place = _("Trick {n}").format(n=len(verdict.deal.tricks) + number + 1)
        result = f"{place} · {names[trick.taker]}: {words.signed(trick.score.points)}"
        if number == deciding or study.is_unfolded:
            tricks.append(LineTrick(tuple(cards), result, number == deciding and study.is_unfolded))
    margin = sum(each.score.points * (1 if each.taker == seat else -1) for each in line)
    texts = _("In all: {n}"), _("{name}, in all: {n}")
    outcome = about(names[seat], *texts, n=words.signed(margin)) if len(tricks) > 1 else ""
    other = _("Better: {card}") if look == "best" else _("Tempting: {card}")
    heading = fill(_("Laid: {card}") if card == verdict.laid else other, card=words.pictured(card))
    return PlayLine(look, heading, tuple(tricks), outcome)

"""One decision: the position, the reason, and how play goes on after two of the cards."""

from collections.abc import Sequence

from app.analysis import wording
from app.analysis.appraisal import Appraisal
from app.analysis.reasons import Reason, explain
from app.analysis.verdicts import Verdict
from app.features.review.chart import expected_margin
from app.features.review.findings import named_habit, player_name, stronger_card
from app.features.review.scenes import DecisionPage, LineTrick, PlayLine
from app.felt.cards import OpenRow, open_cards
from app.game.services import Services
from app.screens.app import Feature
from app.slices import in_slices
from app.text import cards as words
from app.text.language import _
from app.text.phrases import about, fill, joined
from app.ui.scenes import lines
from bots.endgame import EXACT_TRICKS
from engine import Card, Deal
from engine.rules import CARDS_PER_DEAL, TRICK_SIZE


class Study:
    def __init__(self, verdict: Verdict) -> None:
        self.verdict, deal = verdict, verdict.deal
        self.reason: Reason | None = None
        self.lines: dict[Card, list[Deal]] = {}
        """For each of the two cards, the worse first: the deal after it, and after each reply."""
        # With more players, what follows this trick is mostly the luck of hidden cards.
        tricks = len(deal.tricks) + (EXACT_TRICKS if deal.players == 2 else 1)
        self.length = min(tricks * TRICK_SIZE, CARDS_PER_DEAL) - deal.cards_laid
        self.shown = 1
        """How many cards of each line the reader has stepped through."""

    async def work_out(self, services: Services) -> None:
        """Find the reason, and then the lines card by card. It may be stopped and begun again."""
        device, deal = services.device, self.verdict.deal
        if self.reason is None:
            self.reason = await in_slices(device, explain(deal.view(deal.turn), self.verdict.laid))
            cards = [self.reason.worse.card] if self.reason.worse else []
            self.lines = {card: [deal.play(card)] for card in (*cards, self.reason.advice.card)}
        while len(line := min(self.lines.values(), key=len)) < self.length:
            services.refresh()
            advice = await in_slices(device, Appraisal(line[-1].view(line[-1].turn)).advice())
            line.append(line[-1].play(advice.card))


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

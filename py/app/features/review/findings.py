"""The review's first page: accuracy, the chart, a habit and the biggest mistakes."""

from collections.abc import Sequence

from app.analysis.ideas import PAYS_WITH, Idea
from app.analysis.verdicts import Verdict, accuracy, costliest_idea
from app.analysis.wording import HABITS
from app.features.review.chart import chart
from app.features.review.scenes import Findings, Habit, Mistake
from app.screens.app import App, buttons_for
from app.text import cards as words
from app.text.language import _
from app.text.phrases import about, fill

_BIGGEST = 3
_LEAST_FOR_A_HABIT = 2


def findings(verdicts: Sequence[Verdict], names: Sequence[str], seat: int, app: App) -> Findings:
    own = [verdict for verdict in verdicts if verdict.is_of(seat)]
    mistakes = sorted((verdict for verdict in own if verdict.loss), key=lambda v: -v.loss)
    mattered, is_duel = sum(verdict.mattered for verdict in own), len(names) == 2
    expected = _("Your expected margin, trick by trick"), _("{name}: the expected margin")
    actual = _("Your margin, trick by trick"), _("{name}: the margin")
    return Findings(
        accuracy=f"{accuracy(own)}%" if own else "—",
        summary=_("Key moves right: {n} of {total}").format(
            n=mattered - len(mistakes), total=mattered
        ),
        is_duel=is_duel,
        caption=about(names[seat], *(expected if is_duel else actual)),
        chart=chart(verdicts, seat),
        habit=costliest_habit(mistakes, app),
        mistakes=tuple(map(_mistake, mistakes[:_BIGGEST])),
        is_flawless=bool(own) and not mistakes,
    )


def player_name(verdict: Verdict, names: Sequence[str]) -> str:
    return _("Bot") if verdict.by_stand_in else names[verdict.deal.turn]


def stronger_card(verdict: Verdict) -> str:
    exact, estimated = _("{card} was stronger (+{n})"), _("{card} was stronger (about +{n})")
    text = exact if verdict.advice.is_exact else estimated
    return fill(text, card=words.pictured(verdict.advice.card), n=str(verdict.loss))


def _mistake(verdict: Verdict) -> Mistake:
    trick, card = str(len(verdict.deal.tricks) + 1), words.pictured(verdict.laid)
    heading = fill(_("Trick {n}: {card}"), n=trick, card=card)
    return Mistake(verdict.deal.cards_laid, heading, stronger_card(verdict))


def costliest_habit(mistakes: Sequence[Verdict], app: App) -> Habit | None:
    if not (idea := costliest_idea(mistakes, least=_LEAST_FOR_A_HABIT)):
        return None
    own = [mistake for mistake in mistakes if mistake.idea == idea]
    exact = _("Mistakes of this kind: {n} of {total}. Points lost: {loss}.")
    estimated = _("Mistakes of this kind: {n} of {total}. Points lost: about {loss}.")
    detail = exact if all(mistake.advice.is_exact for mistake in own) else estimated
    return named_habit(idea, own[0].deal.players, app)._replace(
        heading=_("A habit to work on"),
        detail=detail.format(n=len(own), total=len(mistakes), loss=sum(each.loss for each in own)),
    )


def named_habit(idea: Idea, players: int, app: App) -> Habit:
    buttons = buttons_for(app, "lesson", idea) if players in PAYS_WITH[idea] else ()
    return Habit(_("The kind of mistake"), _(HABITS[idea]), "", buttons)

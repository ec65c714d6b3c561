"""The result of a deal, or of a whole game. Its headline and its marks name the same seats."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from app.felt.cards import SmallCard
from app.felt.moments import stars_earned
from app.felt.sheet import Sheet, sheet_scene
from app.felt.team import TeamTotal, total_scene
from app.game.view import MatchView
from app.text import cards as words
from app.text.commentary import verdict
from app.text.language import _
from app.text.phrases import joined
from app.text.players import deal_progress, level_name
from app.ui.scenes import Button, Line, Scene, lines
from engine.rules import SECOND_HAND, STARS_FROM
from engine.view import has_a_winner, winners

_MOST_BUTTONS = 2
"""With more than these, all but the first go under "More"."""


class Standing(NamedTuple):
    seat: int
    avatar: str
    name: str
    detail: str
    total: int
    wins: bool
    bubble: Scene | None = None


class TrickMark(NamedTuple):
    taker: int
    points: int


class Highlight(NamedTuple):
    """The deal's best trick, over a mark for each of the ten. A press on it shows them all."""

    heading: str
    cards: tuple[SmallCard, ...]
    caption: str
    marks: tuple[TrickMark, ...]
    is_new: bool = False
    """Whether it shows a combination that the collection lacked."""


class Result(NamedTuple):
    progress: str
    is_final: bool
    mood: str | None
    """How a finished game went for the people on this device: "won", "lost" or "drawn"."""
    headline: str
    subline: str
    standings: tuple[Standing, ...]
    highlight: Highlight
    sheet: Scene
    """All the tricks, which are one tap further."""
    next_step: str
    total: TeamTotal | None = None
    is_alone: bool = False
    """Whether one person has played both hands."""
    running_score: str = ""
    """How many games each of these players has won, in the order of the standings."""
    card: Scene | None = None
    """A feature's own account of the game."""
    notes: tuple[Line, ...] = ()
    buttons: tuple[Button, ...] = ()
    """The best fit comes first."""
    shows_more: bool = False

    def with_notes(self, *texts: str) -> "Result":
        return self._replace(notes=lines([*(n.text for n in self.notes), *filter(None, texts)]))

    def with_buttons(self, *buttons: Button) -> "Result":
        return self._replace(buttons=tuple(sorted(self.buttons + buttons, key=lambda b: -b.fit)))

    @property
    def suggested(self) -> tuple[Button, ...]:
        return self.buttons[:1] if len(self.buttons) > _MOST_BUTTONS else self.buttons

    @property
    def more(self) -> tuple[Button, ...]:
        return self.buttons[len(self.suggested) :]

    @property
    def is_team(self) -> bool:
        return self.total is not None

    @property
    def has_confetti(self) -> bool:
        return self.mood == "won"


def result_scene(view: MatchView, held_seats: Collection[int], avatars: Sequence[str]) -> Result:
    is_match, sheet = view.length > 1, sheet_scene(view)
    result = Result(
        progress=deal_progress(view.deal_number, view.length) if is_match else "",
        is_final=view.is_over,
        mood=mood(view.scores, held_seats) if view.is_over else None,
        headline=headline(view),
        subline=_subline(view) if is_match else "",
        standings=tuple(_standing(view, seat, avatar) for seat, avatar in enumerate(avatars)),
        highlight=_highlight(sheet, view),
        sheet=sheet,
        next_step=_("Rematch") if view.is_over else _("Next deal"),
    )
    return _of_team(result, view) if view.board.rules.team else result


def _of_team(result: Result, view: MatchView) -> Result:
    missing = [goal - sum(view.scores) for goal in STARS_FROM[len(view.seats)][view.stars :]]
    short = _("The next star was {points} away")
    return result._replace(
        mood="won" if view.stars else "drawn",
        subline=short.format(points=words.points(missing[0])) if missing else "",
        standings=tuple(each._replace(wins=False) for each in result.standings),
        next_step=_("Play again"),
        total=total_scene(view),
        is_alone=SECOND_HAND in view.seats,
    )


def _highlight(sheet: Sheet, view: MatchView) -> Highlight:
    """Of tricks that are as good, the player's own is shown."""
    best = max(sheet.rows, key=lambda row: (row.points, row.taker == view.you))
    caption = joined([best.name, f": {best.combination.lower()}, +{best.points}"])
    return Highlight(
        heading=_("Best trick of this deal") if view.length > 1 else _("Best trick"),
        cards=best.cards,
        caption=f"{best.combination}, +{best.points}" if view.board.rules.team else caption,
        marks=tuple(TrickMark(row.taker, row.points) for row in sheet.rows),
    )


def mood(scores: Sequence[float], held_seats: Collection[int]) -> str:
    """Someone who only looks on sees the winner's celebration."""
    if not winners(scores):
        return "drawn"
    return "won" if has_a_winner(held_seats, scores) or not held_seats else "lost"


def headline(view: MatchView) -> str:
    """Who has won the deal that is over or, if a match ends with it, the match."""
    if view.board.rules.team:
        return stars_earned(view.stars)
    shared = _("{names} share the win")
    if view.length > 1 and view.is_over:
        you, other = _("You win the match!"), _("{name} wins the match")
        return verdict(view.scores, view.names, you, other, shared, _("The match is a draw"))
    you, other = _("You win the deal!"), _("{name} wins the deal")
    shared = _("{names} share the deal") if view.length > 1 else shared
    return verdict(view.board.scores, view.names, you, other, shared, _("The deal is a draw"))


def _subline(view: MatchView) -> str:
    """The deal's winner under the match's, and the match's leader under the deal's."""
    if view.is_over:
        you, other = _("You won the last deal"), _("{name} won the last deal")
        ties = _("{names} shared the last deal"), _("The last deal was drawn")
        return verdict(view.board.scores, view.names, you, other, *ties)
    you, other = _("You lead the match"), _("{name} leads the match")
    ties = _("{names} share the lead"), _("The match is level")
    return verdict(view.scores, view.names, you, other, *ties)


def _standing(view: MatchView, seat: int, avatar: str) -> Standing:
    by_deal = " + ".join(str(scores[seat]) for scores in view.scores_by_deal)
    details = [level_name(view.seats[seat], view.board.rules), by_deal if view.deal_number else ""]
    return Standing(
        seat=seat,
        avatar=avatar,
        name=view.names[seat],
        detail=" · ".join(filter(None, details)),
        total=view.scores[seat],
        wins=seat in winners(view.scores if view.is_over else view.board.scores),
    )

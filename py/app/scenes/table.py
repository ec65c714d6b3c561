"""The table during a deal: the seats, the trick and the hand."""

from typing import NamedTuple

from app.scenes.hand import Hand, Handover, hand_scene, handover_scene
from app.scenes.stage import Stage
from app.scenes.trick import Middle, middle_scene
from app.text.language import _, ngettext
from app.text.players import seat_level, seat_names
from engine.rules import TRICKS_PER_DEAL

_SIDES = {
    2: ("bottom", "top"),
    3: ("bottom", "left", "right"),
    4: ("bottom", "left", "top", "right"),
}


class Seat(NamedTuple):
    number: int
    side: str
    name: str
    level: str
    score: int
    score_id: str
    pile_id: str
    pile_label: str
    cards_left: int
    playable: bool
    unavailable: bool
    out_of_reach: bool
    """Only a person's pile in Classic is worth a stop of the Tab key."""
    in_turn: bool
    is_dealer: bool


class Tool(NamedTuple):
    """A button in the corner of the table."""

    action: str
    icon: str
    label: str
    unavailable: bool = False
    pressed: bool | None = None
    value: str = ""


class ReplayControls(NamedTuple):
    end: int
    position: int
    at_end: bool
    icon: str
    label: str


class Table(NamedTuple):
    key: str
    way: str
    players: int
    deal_progress: str
    trick_progress: str
    seats: tuple[Seat, ...]
    middle: Middle
    hand: Hand | Handover | None
    has_hand: bool
    tools: tuple[Tool, ...]
    controls: ReplayControls | None


def table_scene(
    stage: Stage, tools: tuple[Tool, ...], controls: ReplayControls | None = None
) -> Table:
    record, match = stage.record, stage.match
    names = seat_names(record)
    hand: Hand | Handover | None = None
    if stage.holder is not None:
        hand = hand_scene(stage, stage.holder, names[stage.holder])
    elif record.rules.choose_cards and record.people:
        hand = handover_scene(stage, names[match.deal.turn])
    deal_progress = _("Deal {n} of {total}").format(n=len(match.deals), total=match.length)
    return Table(
        key=stage.key,
        way=record.way,
        players=len(names),
        deal_progress=deal_progress if match.length > 1 else "",
        trick_progress=_("Trick {n} of {total}").format(
            n=stage.trick_number + 1, total=TRICKS_PER_DEAL
        ),
        seats=tuple(_seat(stage, seat, name) for seat, name in enumerate(names)),
        middle=middle_scene(stage, names),
        hand=hand,
        has_hand=hand is not None,
        tools=tools,
        controls=controls,
    )


def _seat(stage: Stage, seat: int, name: str) -> Seat:
    record, deal = stage.record, stage.match.deal
    nearest = record.people[0] if record.people else 0
    cards_left = len(deal.piles[seat])
    in_turn = seat == deal.turn and not stage.pausing
    flips = seat in record.people and not record.rules.choose_cards
    playable = flips and in_turn and stage.accepts_card
    label = ngettext("{name}: {n} card left", "{name}: {n} cards left", cards_left)
    return Seat(
        number=seat,
        side=_SIDES[deal.players][(seat - nearest) % deal.players],
        name=name,
        level=seat_level(record, seat),
        score=stage.match.scores[seat],
        score_id=f"score-{seat}",
        pile_id=f"pile-{seat}",
        pile_label=label.format(name=name, n=cards_left),
        cards_left=cards_left,
        playable=playable,
        unavailable=not playable,
        out_of_reach=not flips,
        in_turn=in_turn,
        is_dealer=seat == deal.dealer,
    )

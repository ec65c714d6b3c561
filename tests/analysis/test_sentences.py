"""Each reason is read back from its English words, and checked against the lines and the cards."""

import re
from collections import Counter
from random import Random

import pytest

from app.analysis.reasons import explain
from app.analysis.wording import reason_text
from app.text import cards as words
from app.text.language import translator
from app.text.phrases import Pictured
from bots import choose_card
from engine import Record, Rules, score
from engine.scoring import Combination
from engine.work import finish
from tests.analysis.brute_force import most, same_rank
from tests.games import cards, random_deal
from tests.sweeps import few_of

CARD = r"(?:10|[2-9JQKA])[CDHS]"
PARTS = {
    **dict.fromkeys(("card", "other"), CARD),
    **dict.fromkeys(("cards", "others"), f"{CARD}(?: {CARD})*"),
    **dict.fromkeys(("good", "bad"), r"(?:only )?(?:[a-z ]+\xa0\(\+\d+\)|0 points)"),
}
CAUSES = {
    "build": "you make {good} with {card}, but {bad} with {other}",
    "build, lay": "that way you make {good}, but {bad} if {other} is laid now",
    "spoil": "the opponent makes {bad} after {other}, but {good} after {card}",
    "keep": "with {cards} kept, you make {good} later, and otherwise {bad}",
    "keep, lay": "keep {cards}: that makes {good} in a later trick, when you would have had {bad}",
    "spare": "with {cards} kept for spoiling, the opponent makes {good} later, and otherwise {bad}",
    "spare, lay": "keep {cards} for spoiling: .* makes {good} in a later .*, and otherwise {bad}",
    "get rid": "if you keep it, the opponent makes {bad} with it later, and otherwise {good}",
    "build later": "after {card} you later make {good} of {cards}, but {bad} after {other}",
    "spoil later": "after {other} .* later makes {bad} of {cards}, but {good} after {card}",
    "sure": "{card} makes sure of {good}, and {other} does not",
    "gives": "{other} hands the taker {bad} at once, and {card} does not",
    "allows": "with {cards} the taker could make {bad} after {other}, but not after {card}",
    "fewer": "{other} can be matched by {others}, and {card} only by {cards}",
    "none": "{other} can be matched by {others}, and {card} can’t be matched",
}
OWN_TRICK = {"build", "keep", "build later"}
WITH_HIDDEN_HANDS = {"sure", "gives", "allows", "fewer", "none"}


def spelt(reason):
    text = reason_text(reason)
    parts = getattr(text, "parts", [text])
    return "".join(str(part.card) if isinstance(part, Pictured) else part for part in parts)


def read_cause(text):
    groups = {name: f"(?P<{name}>{pattern})" for name, pattern in PARTS.items()}
    searches = {
        kind: re.search(form.format(**groups) + r"\.", text) for kind, form in CAUSES.items()
    }
    [(kind, said)] = [(kind, found.groupdict()) for kind, found in searches.items() if found]
    for name in said.keys() & {"good", "bad"}:
        points = int(re.search(r"\d+", said[name])[0])
        assert not points or words.combination_phrase(Combination(points)) in said[name]
        said[name] = points
    for name in said.keys() - {"good", "bad"}:
        said[name] = cards(said[name]) if name.endswith("s") else cards(said[name])[0]
    return kind.removesuffix(", lay"), said


def played_line(deal, first, line):
    """The line's tricks, once the engine has laid its cards."""
    laid = [card for trick in line for card in trick.cards][len(deal.table) :]
    end = deal
    for card in laid:
        end = end.play(card)
    assert (laid[0], end.tricks[len(deal.tricks) :]) == (first, line)
    return line


def check_against_lines(deal, reason, kind, said, text):
    found, view = reason.contrast, reason.view
    better = played_line(deal, reason.advice.card, found.better)
    worse = played_line(deal, found.card, found.worse)
    signs = [1 if trick.taker == view.seat else -1 for trick in better]
    gains = [
        s * (a.score.points - b.score.points) for s, a, b in zip(signs, better, worse, strict=True)
    ]
    good, bad = better[found.deciding], worse[found.deciding]
    assert (said["good"], said["bad"]) == (good.score.points, bad.score.points)
    assert (good.taker == view.seat, found.deciding == 0) == (
        kind in OWN_TRICK,
        kind in ("build", "spoil"),
    )
    assert gains[found.deciding] > 0 < found.loss == sum(gains)

    if given_up := re.search(r"gives up (\d+) now, .* back (?:about )?(\d+)", text):
        assert [int(n) for n in given_up.groups()] == [-gains[0], sum(gains[1:])]
    else:
        total = re.search(r"In all, that gains (?:about )?(\d+)", text)
        assert gains[0] >= 0
        assert (int(total[1]) if total else gains[found.deciding]) == found.loss
    assert text.count(".") == 1 or ("about" in text) != reason.advice.is_exact

    named = {*said.get("cards", ())}
    if kind in ("keep", "spare"):
        spent = [
            len(same_rank({*line[0].cards} & {*view.hand}, found.card)) for line in (better, worse)
        ]
        assert named <= {*good.cards} & {*same_rank(view.hand, found.card)} - {*reason.advice.best}
        assert (spent[0] < spent[1], bool(named & good.score.cards)) == (True, kind == "keep")
    elif kind == "get rid":
        assert reason.advice.card in bad.score.cards
    elif named:
        assert named == (good if kind == "build later" else bad).score.cards


def check_against_cards(view, reason, kind, said):
    """What is held against the worse card is true of none of the best."""
    other, best = said["other"], reason.advice.best

    def at_once(card):
        return score((*view.table, card), view.rules).points

    assert (view.taker == view.seat) == (kind in ("build", "sure"))
    if kind in ("build", "sure"):
        assert said["good"] == most(view, said["card"])
        assert said.get("bad", most(view, other)) == most(view, other)
        assert most(view, other) < min(most(view, card) for card in best)
    elif kind == "gives":
        assert said["bad"] == at_once(other) > max(map(at_once, best))
    elif kind == "allows":
        assert {*said["cards"]} <= {*view.unseen}
        assert said["bad"] == score((*view.table, other, *said["cards"]), view.rules).points
        assert said["bad"] > max(most(view, card) for card in best)
    else:
        assert tuple(said["others"]) == same_rank(view.unseen, other)
        assert tuple(said.get("cards", ())) == same_rank(view.unseen, said["card"])
        assert len(said["others"]) > max(len(same_rank(view.unseen, card)) for card in best)


def check_what_to_do(reason, text):
    view, advice = reason.view, reason.advice
    verb = text.partition(":")[0]
    named = cards(" ".join(re.findall(CARD, verb)))
    if verb.startswith("Lay anything but"):
        ranks = [
            card for card in view.hand if re.search(rf"\b{words.more_of_rank(card.rank)}", verb)
        ]
        assert {*named, *ranks} == {*view.hand} - {*advice.best}
        return
    assert named[0] == advice.card
    assert not verb.startswith("Spoil") or view.taker != view.seat
    if ", then" in verb:
        assert {*named[1:]} <= {*view.hand} & reason.contrast.better[0].score.cards


def check(deal, laid=None):
    """The kind of the reason, once all of its sentence has been checked."""
    view = deal.view(deal.turn)
    reason = finish(explain(view, laid))
    text = spelt(reason)
    if not reason.contrast:
        is_any = reason.advice.best == view.hand
        assert text == (
            "Any card will do." if is_any else f"Lay {reason.advice.card}, though it is close."
        )
        return "any" if is_any else "close"
    kind, said = read_cause(text)
    assert said.get("card", reason.advice.card) == reason.advice.card in reason.advice.best
    assert said.get("other", reason.contrast.card) == reason.contrast.card not in reason.advice.best
    assert text.count(".") <= 2
    check_what_to_do(reason, text)
    if view.players == 2:
        check_against_lines(deal, reason, kind, said, text)
    else:
        check_against_cards(view, reason, kind, said)
    return kind


def positions(players, count):
    """From fair play, under each set of house rules. Late ones are quick to search."""
    for seed in range(count):
        rng = Random(f"{players}/{seed}")
        deal = random_deal(rng, players, Rules(True, rng.random() < 0.5, rng.random() < 0.5))
        for _ in range(rng.randrange(30 if players == 2 and seed % 4 else 0, 50)):
            deal = deal.play(
                choose_card(deal.view(deal.turn), rng.choice(["easy", "medium"]), seed)
            )
        yield deal, rng.choice([None, rng.choice(deal.legal_cards())])


@pytest.mark.parametrize("players", few_of([2, 3, 4]))
def test_every_sentence_agrees_with_its_lines_and_tells_the_two_cards_apart(players):
    kinds = Counter(check(deal, laid) for deal, laid in positions(players, 400))
    every = {kind.removesuffix(", lay") for kind in CAUSES}
    expected = every - WITH_HIDDEN_HANDS if players == 2 else {"build", *WITH_HIDDEN_HANDS}
    assert kinds.keys() - {"any", "close"} == expected


@pytest.mark.parametrize(
    ("keys", "beginning"),
    [
        (
            "seats=human-hard&dealer=0&seed=q6&moves=jxyrzugtDvlomCn",
            "Lay 10D, and keep 6C 6D 6S: that makes three of a kind\xa0(+10) in a later trick",
        ),
        (
            "seats=human-hard&dealer=0&seed=r2&moves=yEGLHMVNcOAFBzDQgRXSICJUKsklfnZWadb",
            "Lay AC, then AD 10H: you make two pair",
        ),
        (
            "seats=human-hard-hard-hard&dealer=1&seed=q41&moves=oXQfUeInqlKVkiLspbmtOxrWNTJzZS",
            "Lay 3H, though it is close.",
        ),
        (
            "seats=human-hard-hard&dealer=1&seed=q7&moves=O",
            "Lay 2H, then 2D: 2H makes sure of a pair",
        ),
    ],
)
def test_positions_in_which_a_true_fact_can_mislead(keys, beginning):
    deal = Record.from_link(f"#way=choice&deals=1&{keys}").replay().deal
    assert spelt(finish(explain(deal.view(deal.turn)))).startswith(beginning)
    for laid in deal.legal_cards():
        check(deal, laid)


@pytest.mark.parametrize("players", [2, 3])
def test_russian_names_the_same_cards_and_points_and_begins_no_sentence_with_a_card(players):
    for deal, laid in positions(players, 60):
        reason, texts = finish(explain(deal.view(deal.turn), laid)), []
        for language in ("en", "ru"):
            translator.speak(language)
            texts.append(spelt(reason))
        english, russian = (sorted(re.findall(rf"{CARD}|\d+", text)) for text in texts)
        assert english == russian
        assert not re.search(rf"(^|\. ){CARD}|[a-z]", texts[1])

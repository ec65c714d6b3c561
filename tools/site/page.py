"""Renders index.html, writing each of its texts in every language."""

import json
import re
from cmath import rect, tau
from functools import cache, partial
from gettext import GNUTranslations
from io import BytesIO
from random import Random
from typing import NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from app.features import FEATURES
from app.felt.cards import face
from app.felt.pips import PIPS
from app.storage.faces import AVATARS
from app.text import cards as words
from app.text.language import N_, SOURCE_LANGUAGE, Message, _, translator
from app.text.players import CHARACTERS, level_name
from engine import Card, Rules, score
from engine.animals import LADDER, LEVELS
from engine.rules import PLAYER_COUNTS, ROBOT, STARS_FROM, TRICKS_PER_DEAL
from engine.scoring import Score
from engine.view import Board
from tools.paths import ROOT
from tools.site.catalogue import compiled_catalogues, languages
from tools.site.icons import with_icons
from tools.site.relays import without_login
from tools.site.runtime import pyscript_config

_TEMPLATE = re.compile(r'(?s)<template id="(\w+)">(.*?)</template>')
_EXAMPLES = {
    "2C 5H 9S JD KC": N_("just five cards"),
    "8H 8S 3D JC KH": N_("two of one rank"),
    "QD QC 4H 4S 9D": N_("two different pairs"),
    "7C 7D 7S 2H KS": N_("three of one rank"),
    "5D 6S 7H 8C 9H": N_("five in a row"),
    "2H 6H 9H JH KH": N_("five of one suit"),
    "JC JH JS 3D 3S": N_("three of one rank, and a pair"),
    "9C 9D 9H 9S 5C": N_("four of one rank"),
    "4C 5C 6C 7C 8C": N_("five in a row, in one suit"),
    "10S JS QS KS AS": N_("ten to ace, in one suit"),
}

_LEVEL_OF = {animal: level for level, animal in LEVELS.items()}
_SET_UP_BOTS = (*(_LEVEL_OF.get(animal, animal) for animal in LADDER), ROBOT)
_WAYS = (Rules(), Rules(choose_cards=True, team=True), Rules(choose_cards=True))


class Bot(NamedTuple):
    """One that the set-up can offer."""

    kind: str
    is_level: bool
    avatar: str
    name: Markup
    labels: dict[str, Markup]
    """How strong it is, in each way of play."""
    option: Markup


class Example(NamedTuple):
    cards: list[Card]
    score: Score
    title: Markup
    meaning: Markup


def render(head: str = "head.html", **values: object) -> str:
    html = _render("index.html", head=head, pyscript_config=pyscript_config(), **values)
    return _with_templates_as_text(with_icons(html))


def _with_templates_as_text(html: str) -> str:
    """As elements, the templates would be a third of the page's DOM nodes, and most go unused."""
    texts = json.dumps(dict(_TEMPLATE.findall(html)), ensure_ascii=False)
    script = f'<script type="application/json" id="templates">{texts}</script>'
    return _TEMPLATE.sub("", html).replace("</body>", script + "</body>")


def body() -> str:
    return _render("static/page/body.html", one_file=None)


def manifest(folder: str) -> str:
    """`folder` is the path of the public address, if that is known."""
    return _render("static/manifest.webmanifest", folder=folder)


def language_styles() -> str:
    """Each text is in the page once for each language. These hide all but one."""
    rule = ':root:not([data-speaks="{0}"]) [data-in="{0}"]{{display:none!important}}'
    return "".join(map(rule.format, languages()))


def _render(template: str, **values: object) -> str:
    translator.catalogues = compiled_catalogues()
    jinja = Environment(
        loader=FileSystemLoader(ROOT),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    jinja.filters["without_login"] = without_login
    jinja.globals.update(
        t=_text,
        attribute=_attribute,
        versions=_versions,
        languages=languages(),
        language_names=_language_names(),
        title=" · ".join(dict.fromkeys(_versions(N_("Poker Drunkard")).values())),
        features=[feature.name for feature in FEATURES],
        characters=CHARACTERS,
        bots=[_bot(kind) for kind in _SET_UP_BOTS],
        avatars=AVATARS,
        cards=_cards,
        index=lambda card: _spans(_in_each_language(partial(words.index, card.rank))),
        face=face,
        suit_paths=list(PIPS.values()),
        scraps=_scraps,
        examples=[_example(*example) for example in _EXAMPLES.items()],
        stars_from=STARS_FROM,
        trick_splits={players: _trick_split(players) for players in PLAYER_COUNTS},
    )
    text = jinja.get_template(template).render(values)
    return re.sub(r">\n\s*<", "><", text)  # Each line break between tags would be a DOM node.


def _in_each_language(message: Message) -> dict[str, str]:
    """English comes last, as the language for those who read none of the others."""
    texts = {}
    for language in [*translator.catalogues, SOURCE_LANGUAGE]:
        translator.speak(language)
        texts[language] = message()
    return texts


def _versions(english: str) -> dict[str, str]:
    languages = _catalogues(tuple(translator.catalogues.items())).items()
    return {tag: texts.gettext(english) for tag, texts in languages} | {SOURCE_LANGUAGE: english}


@cache
def _catalogues(compiled: tuple[tuple[str, bytes], ...]) -> dict[str, GNUTranslations]:
    """Switching the translator's language for each of a thousand texts would take seconds."""
    return {language: GNUTranslations(BytesIO(content)) for language, content in compiled}


def _language_names() -> dict[str, str]:
    """Each language translates "English" as its own name. One that doesn't goes by its tag."""
    names = _versions(N_("English"))
    english = names[SOURCE_LANGUAGE]
    return {tag: tag if name == english else name for tag, name in names.items()} | {
        SOURCE_LANGUAGE: english
    }


def _spans(texts: dict[str, str]) -> Markup:
    if len(set(texts.values())) == 1:
        return escape(texts[SOURCE_LANGUAGE])
    span = Markup('<span data-in="{}">{}</span>')
    return Markup().join(span.format(*version) for version in texts.items())


def _text(english: str) -> Markup:
    return _spans(_versions(english))


def _attribute(name: str, english: str) -> Markup:
    return _attributes(name, _versions(english))


def _attributes(name: str, texts: dict[str, str]) -> Markup:
    """For a text that can't hold markup; language.js copies the right one into place."""
    return Markup(" ").join(Markup('data-{}-{}="{}"').format(name, *each) for each in texts.items())


def _cards(codes: str) -> list[Card]:
    return [Card.parse(code) for code in codes.split()]


def _example(codes: str, meaning: str) -> Example:
    result = score(_cards(codes))
    title = _spans(_in_each_language(partial(words.combination_title, result.combination)))
    return Example(_cards(codes), result, title, _text(meaning))


def _bot(kind: str) -> Bot:
    name, avatar = CHARACTERS[kind]
    labels = {way.way: _spans(_in_each_language(partial(level_name, kind, way))) for way in _WAYS}
    option = _in_each_language(lambda: f"{_(name)} · {level_name(kind, _WAYS[-1])}")
    return Bot(kind, kind in LEVELS, avatar, _text(name), labels, _attributes("text", option))


def _trick_split(players: int) -> list[int]:
    board = Board(players, dealer=players - 1, rules=Rules(), table=(), tricks=())
    takers = [board.seat_taking(trick) for trick in range(TRICKS_PER_DEAL)]
    return [takers.count(seat) for seat in range(players)]


def _scraps(seed: int) -> str:
    """An SVG path of short strokes that lie at random in a ring."""
    random, strokes = Random(seed), []
    for _stroke in range(14):
        place = rect(random.uniform(45, 95), random.uniform(0, tau))
        stroke = rect(random.uniform(3, 6), random.uniform(0, tau))
        strokes.append(f"M{place.real:.0f} {place.imag:.0f}l{stroke.real:.1f} {stroke.imag:.1f}")
    return "".join(strokes)

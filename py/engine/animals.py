"""The cast of opponents. Each animal is defined here, and nowhere else.

Links name the animals, `bots` plays in their manners, and the page shows their faces and words.
"""

from bisect import bisect_right
from typing import Literal, NamedTuple

from engine.rules import TRICKS_PER_DEAL
from engine.view import View

N_ = str
"""This marks a text for translation, as its namesake in `app.text.language` does."""

Manner = Literal[
    "any card",
    "most points",
    "fewest points",
    "lowest card",
    "breaking threes",
    "easy",
    "medium",
    "hard",
]
"""A way of choosing a card. `bots/manners.py` has the code of each."""


class Style(NamedTuple):
    """How an animal plays Choice."""

    builds: Manner
    """Its manner in a trick that it will take."""
    spoils: Manner
    """Its manner in someone else's trick."""
    hard_after: int = TRICKS_PER_DEAL
    """After this many tricks it plays every card as hard does."""

    def manner(self, view: View) -> Manner:
        if len(view.tricks) >= self.hard_after:
            return "hard"
        return self.builds if view.taker == view.seat else self.spoils


class Animal(NamedTuple):
    name: str
    avatar: str
    """The name of a picture in Fluent Emoji."""
    style: Style
    level: str
    """The level that is nearest in strength. In Team it plays as a partner of this level."""
    stars_from: tuple[int, int, int]
    """The least margin over a bout's two games for each number of stars. One earns the rung."""
    habit: str
    """What it says before a bout, which gives its style away."""
    # It says these at the table. All but the last must be true in Classic too.
    takes: str
    """It has taken three of a kind, or better."""
    sees: str
    """Someone else has."""
    misses: str
    """Its own trick has scored nothing."""
    spoils: str
    """Its card has spoiled someone's trick."""

    def stars(self, margin: float) -> int:
        return bisect_right(self.stars_from, margin)


ANIMALS = {
    "mouse": Animal(
        name=N_("Mouse"),
        avatar="mouse-face",
        style=Style(builds="any card", spoils="most points"),
        level="easy",
        stars_from=(1, 120, 190),
        habit=N_("I love pairs so much that I add them to your tricks."),
        takes=N_("{combination}! Into my hole it goes."),
        sees=N_("{combination}! Eek!"),
        misses=N_("Not even a crumb…"),
        spoils=N_("Oops. Was that me?"),
    ),
    "chick": Animal(
        name=N_("Chick"),
        avatar="front-facing-baby-chick",
        style=Style(builds="most points", spoils="any card"),
        level="easy",
        stars_from=(1, 20, 35),
        habit=N_("I only mind my own tricks. Yours get any old card."),
        takes=N_("{combination}! Mum, look!"),
        sees=N_("{combination}! Can I have one too?"),
        misses=N_("Not a single grain."),
        spoils=N_("Peep! I got in the way."),
    ),
    "bunny": Animal(
        name=N_("Bunny"),
        avatar="rabbit-face",
        style=Style(builds="easy", spoils="easy"),
        level="easy",
        stars_from=(1, 15, 25),
        habit=N_("I’m in such a hurry that I sometimes hand you a pair."),
        takes=N_("{combination}! Hop, hop, hooray!"),
        sees=N_("{combination}! My ears stood up."),
        misses=N_("I hopped right past."),
        spoils=N_("Hop, and I’m in the way!"),
    ),
    "puppy": Animal(
        name=N_("Puppy"),
        avatar="dog-face",
        style=Style(builds="most points", spoils="fewest points"),
        level="easy",
        stars_from=(1, 12, 24),
        habit=N_("I go for the points on the table, and never plan my next card."),
        takes=N_("{combination}! Good dog, good dog!"),
        sees=N_("{combination}! Woof!"),
        misses=N_("No bone this time."),
        spoils=N_("I chewed that one a bit."),
    ),
    "badger": Animal(
        name=N_("Badger"),
        avatar="badger",
        style=Style(builds="medium", spoils="fewest points"),
        level="medium",
        stars_from=(1, 8, 16),
        habit=N_("I never count cards. I spoil with anything that isn’t on the table."),
        takes=N_("{combination}. That goes in the pantry."),
        sees=N_("{combination}. Hmph."),
        misses=N_("An empty burrow."),
        spoils=N_("Not on my lawn."),
    ),
    "fox": Animal(
        name=N_("Fox"),
        avatar="fox",
        style=Style(builds="medium", spoils="breaking threes"),
        level="medium",
        stars_from=(1, 7, 14),
        habit=N_("I can’t keep a three: I spend it on spoiling your trick."),
        takes=N_("{combination}. How did that get here?"),
        sees=N_("{combination}? Sour grapes."),
        misses=N_("I didn’t want that one anyway."),
        spoils=N_("Oh dear, was that in your way?"),
    ),
    "raccoon": Animal(
        name=N_("Raccoon"),
        avatar="raccoon",
        style=Style(builds="medium", spoils="lowest card"),
        level="medium",
        stars_from=(1, 6, 12),
        habit=N_("I spoil with my lowest safe card, so my high ones pile up."),
        takes=N_("{combination}! Shiny!"),
        sees=N_("{combination}! Lend it to me?"),
        misses=N_("Nothing left to rinse."),
        spoils=N_("My paws slipped. Honest!"),
    ),
    "wolf": Animal(
        name=N_("Wolf"),
        avatar="wolf",
        style=Style(builds="medium", spoils="medium"),
        level="medium",
        stars_from=(1, 4, 7),
        habit=N_("I see only this trick, and never give up points now to win more later."),
        takes=N_("{combination}. A good hunt."),
        sees=N_("{combination}. Grrr."),
        misses=N_("I could howl at the moon."),
        spoils=N_("This is my forest."),
    ),
    "eagle": Animal(
        name=N_("Eagle"),
        avatar="eagle",
        style=Style(builds="medium", spoils="medium", hard_after=7),
        level="medium",
        stars_from=(1, 3, 5),
        habit=N_("I circle for seven tricks. In the last three I make no mistake."),
        takes=N_("{combination}. Right in my talons."),
        sees=N_("{combination}. You fly high."),
        misses=N_("A dive for nothing."),
        spoils=N_("I see it all from up here."),
    ),
    "dragon": Animal(
        name=N_("Dragon"),
        avatar="dragon-face",
        style=Style(builds="medium", spoils="medium", hard_after=3),
        level="hard",
        stars_from=(-2, 1, 3),
        habit=N_("I doze through the first three tricks. Get ahead before I wake."),
        takes=N_("{combination}. One more for the hoard."),
        sees=N_("{combination}? Now I’m awake."),
        misses=N_("Only smoke."),
        spoils=N_("I singed that a little."),
    ),
    "tiger": Animal(
        name=N_("Tiger"),
        avatar="tiger-face",
        style=Style(builds="medium", spoils="hard"),
        level="hard",
        stars_from=(-3, 0, 2),
        habit=N_("I spoil like a master, but in my own tricks I grab what I see."),
        takes=N_("{combination}. One leap."),
        sees=N_("{combination}. Fine claws."),
        misses=N_("Life comes in stripes."),
        spoils=N_("That was an ambush."),
    ),
    "lion": Animal(
        name=N_("Lion"),
        avatar="lion",
        style=Style(builds="hard", spoils="hard"),
        level="hard",
        stars_from=(-5, -2, 0),
        habit=N_("I count everything, but I spot a distant straight or flush late."),
        takes=N_("{combination}. Fit for a king."),
        sees=N_("{combination}. I bow my mane."),
        misses=N_("Even kings go hungry."),
        spoils=N_("The king forbids it."),
    ),
}
LADDER = tuple(ANIMALS)
"""The animals' ids, weakest first."""

LEVELS = {"easy": "bunny", "medium": "wolf", "hard": "lion"}
"""Each level is another name for one animal."""
BOTS = {level: ANIMALS[animal] for level, animal in LEVELS.items()} | ANIMALS
"""The animal behind each name that a seat may have."""


def animal_id(kind: str) -> str:
    """A level becomes its animal. Any other kind of seat stays as it is."""
    return LEVELS.get(kind, kind)

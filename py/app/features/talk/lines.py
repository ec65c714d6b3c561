"""What each animal says. Every line must be true in Classic too, except the one for spoiling."""

from typing import NamedTuple

from app.text.language import N_


class Lines(NamedTuple):
    takes: str
    """It has taken three of a kind, or better."""
    sees: str
    """Someone else has."""
    misses: str
    """Its own trick has scored nothing."""
    spoils: str
    """Its card has spoiled someone's trick."""


LINES = {
    "mouse": Lines(
        N_("{combination}! Into my hole it goes."),
        N_("{combination}! Eek!"),
        N_("Not even a crumb…"),
        N_("Oops. Was that me?"),
    ),
    "chick": Lines(
        N_("{combination}! Mum, look!"),
        N_("{combination}! Can I have one too?"),
        N_("Not a single grain."),
        N_("Peep! I got in the way."),
    ),
    "bunny": Lines(
        N_("{combination}! Hop, hop, hooray!"),
        N_("{combination}! My ears stood up."),
        N_("I hopped right past."),
        N_("Hop, and I’m in the way!"),
    ),
    "puppy": Lines(
        N_("{combination}! Good dog, good dog!"),
        N_("{combination}! Woof!"),
        N_("No bone this time."),
        N_("I chewed that one a bit."),
    ),
    "badger": Lines(
        N_("{combination}. That goes in the pantry."),
        N_("{combination}. Hmph."),
        N_("An empty burrow."),
        N_("Not on my lawn."),
    ),
    "fox": Lines(
        N_("{combination}. How did that get here?"),
        N_("{combination}? Sour grapes."),
        N_("I didn’t want that one anyway."),
        N_("Oh dear, was that in your way?"),
    ),
    "raccoon": Lines(
        N_("{combination}! Shiny!"),
        N_("{combination}! Lend it to me?"),
        N_("Nothing left to rinse."),
        N_("My paws slipped. Honest!"),
    ),
    "wolf": Lines(
        N_("{combination}. A good hunt."),
        N_("{combination}. Grrr."),
        N_("I could howl at the moon."),
        N_("This is my forest."),
    ),
    "eagle": Lines(
        N_("{combination}. Right in my talons."),
        N_("{combination}. You fly high."),
        N_("A dive for nothing."),
        N_("I see it all from up here."),
    ),
    "dragon": Lines(
        N_("{combination}. One more for the hoard."),
        N_("{combination}? Now I’m awake."),
        N_("Only smoke."),
        N_("I singed that a little."),
    ),
    "tiger": Lines(
        N_("{combination}. One leap."),
        N_("{combination}. Fine claws."),
        N_("Life comes in stripes."),
        N_("That was an ambush."),
    ),
    "lion": Lines(
        N_("{combination}. Fit for a king."),
        N_("{combination}. I bow my mane."),
        N_("Even kings go hungry."),
        N_("The king forbids it."),
    ),
}

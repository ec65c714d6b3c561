"""The list of features. Nothing outside this folder imports one, except through this list."""

from app.features.challenge import Challenge
from app.features.coach import Coach
from app.features.daily import Daily
from app.features.ladder import Ladder
from app.features.live import Live
from app.features.pad import RealCards
from app.features.people import PeoplePages
from app.features.puzzles import Puzzles
from app.features.review import Review
from app.features.statistics import Statistics
from app.features.swap import Swap
from app.features.talk import Talk

# A screen shows what features add in this order.
FEATURES = [
    Daily,
    Puzzles,
    Review,
    Challenge,
    Swap,
    Coach,
    Ladder,
    Live,
    Talk,
    RealCards,
    PeoplePages,
    Statistics,
]

"""The suits, as SVG paths that fill a square of 100.

One flat path is much cheaper for a browser to restyle than a <use> element.
"""

from engine.cards import Suit

PIPS = {
    Suit.CLUBS: "M50,3C68,3 78,23 67,39 84,32 98,44 98,59 98,82 66,90 54,65 54,80 58,89 67,97H33"
    "C42,89 46,80 46,65 34,90 2,82 2,59 2,44 16,32 33,39 22,23 32,3 50,3",
    Suit.DIAMONDS: "M50,0C61,19 75,35 90,50 75,65 61,81 50,100 39,81 25,65 10,50 25,35 39,19 50,0",
    Suit.HEARTS: "M50,96C32,70 4,53 4,30 4,16 15,6 28,6 38,6 46,12 50,23 54,12 62,6 72,6 "
    "85,6 96,16 96,30 96,53 68,70 50,96",
    Suit.SPADES: "M50,1C68,26 93,39 93,60 93,82 64,88 54,68 54,81 58,90 66,97H34"
    "C42,90 46,81 46,68 36,88 7,82 7,60 7,39 32,26 50,1",
}

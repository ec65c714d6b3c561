"""The rules of Poker Drunkard, as immutable values."""

from engine.cards import Card
from engine.deal import Deal
from engine.record import Record
from engine.rules import Rules
from engine.scoring import score

__all__ = ["Card", "Deal", "Record", "Rules", "score"]

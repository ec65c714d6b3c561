import pytest

from engine import Card
from engine.cards import DECK


def test_every_card_reads_back_from_its_code():
    assert [Card.parse(str(card)) for card in DECK] == sorted(set(DECK))
    assert len(DECK) == 52


@pytest.mark.parametrize(
    ("text", "code"),
    [
        *[(text, "10H") for text in ("10H", "10h", "Th", "10♥", " 10♥\ufe0f ")],
        *[("Д♠", "QS"), ("в♦", "JD"), ("К♣", "KC"), ("Т♥", "AH")],
    ],
)
def test_other_spellings(text, code):
    assert str(Card.parse(text)) == code


@pytest.mark.parametrize("text", ["", "H", "10", "1H", "11H", "AX", "AH KH", None])
def test_anything_else_is_refused(text):
    with pytest.raises(ValueError, match="is not a card"):
        Card.parse(text)

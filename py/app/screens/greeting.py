"""A line on the felt that lasts until everyone has laid a card, or until it is put away."""

from app.felt.remarks import Tip
from app.felt.state import FeltState
from app.screens.app import AddOn
from app.text.language import Message
from app.ui.actions import handles


class Greeting(AddOn):
    def __init__(self, text: Message) -> None:
        self._text: Message | None = text

    @handles("hide_greeting")
    def _hide(self) -> None:
        self._text = None

    def amend_felt(self, felt: FeltState) -> None:
        if self._text and felt.view.cards_laid < len(felt.view.seats):
            felt.tip = felt.tip or Tip(self._text(), self._hide)

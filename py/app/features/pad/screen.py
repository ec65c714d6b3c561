"""The pad's screen with its results, the screen that corrects a trick, and their panels."""

from functools import partial

from app.features.pad.card_entry import CardsPanel
from app.features.pad.pad import COMBINATIONS, Pad
from app.features.pad.players import PlayersPanel
from app.features.pad.scenes import PadPage, PadSharing, PadSheet
from app.features.pad.scorer import Scorer, new_pad
from app.features.pad.sheet import paper_of, sheet_of, text_of_sheet
from app.features.pad.table import next_trick, pad_page
from app.felt.result import Result, result_scene
from app.screens.after_game import AfterGame
from app.screens.app import App
from app.screens.in_game import avatars_of
from app.screens.panels import Reference
from app.screens.sending import Sender
from app.text import commentary
from app.text.language import N_, _
from app.ui.actions import handles
from app.ui.components import Component, Screen
from app.ui.scenes import Button, Line, Page
from engine.rules import TRICKS_PER_DEAL


def show_pad(app: App, pad: Pad) -> None:
    app.current.enter(pad.key)
    app.stack.show(PadScreen(Scorer(app, pad)))


class OnThePad(Component):
    """This add-on gives both screens the sheet, the corrections, and what is said aloud."""

    stays_active = True

    def __init__(self, scorer: Scorer) -> None:
        self._scorer, self._app = scorer, scorer.app

    @handles("pad.sheet", "all_tricks")
    def _show_sheet(self) -> None:
        self._app.stack.open(Reference(N_("Score sheet"), self._sheet, OnThePad(self._scorer)))

    def _sheet(self) -> PadSheet:
        return sheet_of(self._scorer.pad, self._scorer.view())

    @handles("share")
    def share(self) -> None:
        def text() -> str:
            return text_of_sheet(self._scorer.pad, self._scorer.view())

        title, sender = N_("Share or print"), Sender(self._app.device, text)
        self._app.stack.open(Reference(title, lambda: PadSharing(text(), sender.scene()), sender))

    @handles("pad.correct")
    def _correct(self, value: str) -> None:
        self._app.stack.open(CorrectionScreen(self._scorer, int(value)))

    @handles("pad.players")
    def _correct_players(self) -> None:
        self._app.stack.open(PlayersPanel(self._scorer))

    @handles("pad.undo")
    def undo(self) -> None:
        self._scorer.keep(self._scorer.pad.without_last_trick(self._app.device.now()))

    def amend_page(self, page: Page) -> Page:
        paper = paper_of(pad := self._scorer.pad, self._scorer.view())
        return page._replace(stays_awake=not pad.is_finished, paper=paper)

    def announcements(self) -> tuple[Line, ...]:
        """A line is read out when it is new, so a correction is heard as a trick is."""
        view, lines = self._scorer.view(), []
        for number, trick in enumerate(view.board.tricks):
            key = f"{view.deal_number}/{number}/{trick.score.points}"
            lines.append(Line(key, commentary.taken(trick, view.names)))
        if not view.board.is_over:
            lines.append(Line(f"next {view.cards_laid}", next_trick(view)))
        return tuple(lines)


class PadScreen(Screen):
    """It shows the trick to be scored or, after a deal's tenth, the result."""

    is_in_game = True

    def __init__(self, scorer: Scorer, corrected: int | None = None) -> None:
        """With the number of a trick to correct, it lies over the pad until that is scored anew."""
        self._scorer, self._app, self.house = scorer, scorer.app, scorer.pad.record.rules.house
        self._on_the_pad, self._after = OnThePad(scorer), AfterGame(scorer.app, scorer.pad.key)
        self.add_ons = (self._on_the_pad, self._after)
        self._corrected = corrected

    @property
    def state(self) -> str:
        pad = self._scorer.pad
        if self._corrected is not None or not pad.boards[-1].is_over:
            return "pad"
        return "match-over" if pad.is_finished else "deal-over"

    @property
    def _number(self) -> int:
        return len(self._scorer.pad.tricks) if self._corrected is None else self._corrected

    @handles("pad.score")
    def _score(self, value: str) -> None:
        if value in COMBINATIONS:
            self._write(self._number, value)

    @handles("pad.enter_cards")
    def _enter_cards(self) -> None:
        write = partial(self._write, self._number)
        self._app.stack.open(CardsPanel(self._scorer, self._number, write))

    def _write(self, number: int, trick: str) -> None:
        if self._corrected is not None:
            self._app.stack.back()
        self._scorer.write(number, trick)

    @handles("continue")
    def _go_on(self) -> None:
        app, pad = self._app, self._scorer.pad
        if pad.is_finished:
            show_pad(app, new_pad(app, app.people.record_of(pad).rematch()))
        elif pad.boards[-1].is_over:
            self._scorer.keep(pad.turned_to(len(pad.boards), app.device.now()))

    def scene(self) -> PadPage | Result:
        pad, view = self._scorer.pad, self._scorer.view()
        avatars = avatars_of(self._app, view)
        if self.state == "pad":
            board = pad.boards[min(self._number // TRICKS_PER_DEAL, view.deal_number)]
            return pad_page(view, avatars, board, self._number)
        result = self._after.amend_result(result_scene(view, pad.record.people, avatars))
        return result.with_buttons(
            Button(self._on_the_pad.undo, _("Undo the last trick")),
            Button(self._on_the_pad.share, _("Share or print")),
        )


class CorrectionScreen(PadScreen):
    @handles("redraw")
    def _close_if_undone(self) -> None:
        """Another tab may have undone the trick."""
        if self._number >= len(self._scorer.pad.tricks):
            show_pad(self._app, self._scorer.pad)

"""The pad's screen with its results, the screen that corrects a trick, and their panels."""

from collections.abc import Sequence

from app.features.pad.card_entry import CardsPanel
from app.features.pad.pad import COMBINATIONS, Pad
from app.features.pad.players import PlayersPanel
from app.features.pad.scenes import PadPage, PadPaper, PadSharing, PadSheet
from app.features.pad.scorer import Scorer, new_pad
from app.features.pad.sheet import paper_of, sheet_of, text_of_sheet
from app.features.pad.table import next_trick, pad_page
from app.felt.result import Result, result_scene
from app.screens.after_game import AfterGame
from app.screens.app import App
from app.screens.in_game import avatars_of
from app.screens.sending import Sender
from app.text import commentary
from app.text.language import N_, _
from app.ui.actions import handles
from app.ui.components import Component, Panel, Screen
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

    @handles("pad.sheet")
    def _show_sheet(self) -> None:
        self._app.stack.open(SheetPanel(self._scorer))

    @handles("share")
    def share(self) -> None:
        self._app.stack.open(SheetSharingPanel(self._scorer))

    @handles("pad.correct")
    def _correct(self, value: str) -> None:
        self._app.stack.open(CorrectionScreen(self._scorer, int(value)))

    @handles("pad.players")
    def _correct_players(self) -> None:
        self._app.stack.open(PlayersPanel(self._scorer))

    @handles("pad.undo")
    def undo(self) -> None:
        self._scorer.undo()

    def amend_page(self, page: Page) -> Page:
        return page._replace(stays_awake=not self._scorer.pad.is_finished, paper=self._paper())

    def _paper(self) -> PadPaper:
        return paper_of(self._scorer.pad, self._scorer.view())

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
    add_ons: Sequence[OnThePad | AfterGame]

    def __init__(self, scorer: Scorer) -> None:
        self._scorer, self._app, self.house = scorer, scorer.app, scorer.pad.record.rules.house
        self._on_the_pad, self._after = OnThePad(scorer), AfterGame(scorer.app, scorer.pad.key)
        self.add_ons = (self._on_the_pad, self._after)
        self._shows_more = False

    @property
    def state(self) -> str:
        pad = self._scorer.pad
        return "match-over" if pad.is_finished else "deal-over" if pad.boards[-1].is_over else "pad"

    @handles("pad.score")
    def _score(self, value: str) -> None:
        if value in COMBINATIONS:
            self._scorer.write(len(self._scorer.pad.tricks), value)

    @handles("pad.enter_cards")
    def _enter_cards(self) -> None:
        scorer, number = self._scorer, len(self._scorer.pad.tricks)
        self._app.stack.open(CardsPanel(scorer, number, lambda trick: scorer.write(number, trick)))

    @handles("continue")
    def _go_on(self) -> None:
        if self._scorer.pad.is_finished:
            record = self._app.people.record_of(self._scorer.pad).rematch()
            show_pad(self._app, new_pad(self._app, record))
        else:
            self._scorer.next_deal()

    @handles("more")
    def _show_or_hide_more(self) -> None:
        self._shows_more = not self._shows_more

    def scene(self) -> PadPage | Result:
        pad, view = self._scorer.pad, self._scorer.view()
        avatars = avatars_of(self._app, view)
        if not view.board.is_over:
            return pad_page(view, avatars, view.board, len(pad.tricks))
        result = self._after.amend_result(result_scene(view, pad.record.people, avatars))
        return result._replace(sheet=sheet_of(pad, view), shows_more=self._shows_more).with_buttons(
            Button(self._on_the_pad.undo, _("Undo the last trick")),
            Button(self._on_the_pad.share, _("Share or print")),
        )


class CorrectionScreen(Screen):
    """It lies over the pad, with the same buttons, until the trick has been scored again."""

    state = "pad"
    add_ons: Sequence[OnThePad]

    def __init__(self, scorer: Scorer, number: int) -> None:
        self._scorer, self._app, self.house = scorer, scorer.app, scorer.pad.record.rules.house
        self._number = number
        self.add_ons = (OnThePad(scorer),)

    @handles("pad.score")
    def _score(self, value: str) -> None:
        if value in COMBINATIONS:
            self._write(value)

    @handles("pad.enter_cards")
    def _enter_cards(self) -> None:
        self._app.stack.open(CardsPanel(self._scorer, self._number, self._write))

    def _write(self, trick: str) -> None:
        self._app.stack.back()
        self._scorer.write(self._number, trick)

    @handles("redraw")
    def _close_if_undone(self) -> None:
        """Another tab may have undone the trick."""
        if self._number >= len(self._scorer.pad.tricks):
            show_pad(self._app, self._scorer.pad)

    def scene(self) -> PadPage:
        boards, view = self._scorer.pad.boards, self._scorer.view()
        board = boards[min(self._number // TRICKS_PER_DEAL, view.deal_number)]
        return pad_page(view, avatars_of(self._app, view), board, self._number)


class SheetPanel(Panel):
    heading = N_("Score sheet")
    add_ons: Sequence[OnThePad]

    def __init__(self, scorer: Scorer) -> None:
        self._scorer, self.add_ons = scorer, (OnThePad(scorer),)

    def scene(self) -> PadSheet:
        return sheet_of(self._scorer.pad, self._scorer.view())


class SheetSharingPanel(Panel):
    heading = N_("Share or print")
    add_ons: Sequence[Sender]

    def __init__(self, scorer: Scorer) -> None:
        self._scorer, self._sender = scorer, Sender(scorer.app.device, self._text)
        self.add_ons = (self._sender,)

    def _text(self) -> str:
        return text_of_sheet(self._scorer.pad, self._scorer.view())

    def scene(self) -> PadSharing:
        return PadSharing(self._text(), self._sender.scene())

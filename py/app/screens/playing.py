"""A deal being played: what is on the felt, and what happens between a person's cards."""

from app.felt.felt import Felt, felt_scene, with_cards_moved
from app.felt.remarks import chances
from app.felt.state import FeltState, Tool
from app.game.pace import wait_to_lay
from app.game.protocol import Game
from app.game.view import MatchView
from app.screens.app import App, add_ons_for
from app.screens.in_game import InGame, avatars_of, latest_events
from app.screens.picker import Picker
from app.screens.shown_hand import ShownHand
from app.screens.top_bar import TopBar
from app.text import commentary
from app.text.language import _
from app.ui.actions import handles
from app.ui.components import Screen
from app.ui.scenes import Line, Page, Scene
from engine.cards import Card
from engine.rules import is_bot


class PlayingScreen(Screen):
    is_in_game = True

    def __init__(self, app: App, game: Game) -> None:
        self._app, self.game = app, game
        self.view = game.view()
        """The match with no hand in it."""
        self._picker = Picker(app, self._view_in_turn, game.lay, go_on=self._go_on)
        if not self.view.board.cards_laid:
            self._picker.deal()
        self._hand = ShownHand(game, self.view, self._picker)
        self.house = self.view.board.rules.house
        self._features = add_ons_for(app, self, "playing", game.kind)
        bar = TopBar(app, self._view_on_show, lambda: game.link)
        self.add_ons = [*self._features, self._picker, self._hand, InGame(app, game), bar]
        game.watch(self._follow_game)

    @property
    def state(self) -> str:
        return "handover" if self._hand.awaits_handover else "playing"

    def amend_page(self, page: Page) -> Page:
        plays_itself = self._auto_flips or not self.game.held_seats
        is_awake = plays_itself and not self.view.board.is_over
        return page._replace(stays_awake=page.stays_awake or is_awake)

    @property
    def accepts_card(self) -> bool:
        is_busy = self._picker.is_pausing or self._hand.awaits_handover
        return self._hand.is_held_turn and not is_busy

    @property
    def _auto_flips(self) -> bool:
        return self._app.settings.auto_flipped_game == self.game.key

    # What the player does

    def select(self, card: Card) -> None:
        self._picker.select(card)

    def _view_in_turn(self) -> MatchView | None:
        return self.game.view(self.view.board.turn) if self.accepts_card else None

    @handles("auto_flip")
    def _toggle_auto_flip(self) -> None:
        self._app.settings.auto_flipped_game = "" if self._auto_flips else self.game.key
        if self._hand.is_held_turn:
            self._go_on()

    # What happens by itself

    async def run(self) -> None:
        """Go as far as the next card. Each change to the game starts this again."""
        app = self._app
        is_automatic = self._auto_flips or is_bot(self.view.seats[self.view.board.turn])
        if self._picker.is_pausing or (self._picker.is_dealing and is_automatic):
            return
        if self.view.board.is_over:
            if self.view.is_won_by(self.game.held_seats):
                app.play_sound("win")
            app.play(self.game)
        elif self._auto_flips and self._hand.is_held_turn:
            await wait_to_lay(app, self.view.board)
            self.game.lay(None)
        else:
            await self.game.play_for_others()

    def _go_on(self) -> None:
        if self._hand.is_held_turn and not (self._auto_flips or self.game.is_behind):
            self.stop()
        else:
            self.start(self.run)

    def _follow_game(self) -> None:
        before, self.view = self.view, self.game.view()
        self._picker.selected = None
        self._hand.follow(self.view)
        for feature in self._features:
            feature.begin_turn()
        if self.view.cards_laid > before.cards_laid:
            self._picker.show_card(self.view)
        elif self.view.cards_laid < before.cards_laid:
            self._picker.reset()
        self._go_on()
        self._app.refresh()

    # What is shown

    def scene(self) -> Felt:
        return felt_scene(self._felt_state(self._view_on_show()))

    def with_cards_moved(self, last: Scene) -> Felt:
        """The hand that was on show stays for this frame, since drawing the next takes a while."""
        assert isinstance(last, Felt)
        owner = last.heading.seat if last.heading else None
        return with_cards_moved(last, self._felt_state(self.game.view(owner)))

    def _felt_state(self, view: MatchView) -> FeltState:
        picker = self._picker
        accepts_card = self.accepts_card and view.seat in (None, view.board.turn)
        state = FeltState(
            key=self.game.key,
            view=view,
            avatars=avatars_of(self._app, view),
            held_seats=self.game.held_seats,
            sort=self._app.settings["sort"],
            counts_cards=self._app.settings.is_on("count_cards"),
            dealing=picker.is_dealing,
            pausing=picker.is_pausing,
            landing=picker.is_landing,
            sweeping=picker.is_sweeping,
            handover=self._hand.handover() if view.seat is None else None,
            hide_hand=self._hand.hide_action(),
            accepts_card=accepts_card,
            pointed=picker.previewed,
            selected=picker.selected,
            auto_flip=self._auto_flips,
        )
        for feature in self._features:
            feature.amend_felt(state)
        if self.game.held_seats and not view.board.rules.choose_cards:
            label, is_on = _("Auto-flip"), self._auto_flips
            state.tools += (
                Tool(self._toggle_auto_flip, "#icon-fast-forward", label, pressed=is_on),
            )
        return state

    def _view_on_show(self) -> MatchView:
        seat = self._hand.seat(self.accepts_card, looks_back=self._picker.is_landing)
        return self.game.view(seat)

    def announcements(self) -> tuple[Line, ...]:
        board, events = self.view.board, latest_events(self.view)
        if not self.accepts_card or self._auto_flips:
            return events
        best = [chance.label for chance in chances(board)[:1]] or commentary.outlook(board)
        prompt = [*best, commentary.turn(self.view.names[board.turn])]
        return (*events, Line(f"turn {board.cards_laid}", ". ".join(prompt)))

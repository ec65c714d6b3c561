"""A deal being played: what a press means, and what happens between presses."""

from collections.abc import Hashable

from app.felt.chances import chances
from app.felt.felt import Felt, Tool, felt_scene
from app.felt.state import FeltState
from app.game.pace import HAND_CHANGE_WAIT, wait, wait_to_lay
from app.game.protocol import Game
from app.game.view import MatchView
from app.screens.app import App
from app.screens.in_game import InGame, avatars_of, latest_events, link_if_unsaved
from app.screens.look_up import LookUp
from app.screens.shown_hand import ShownHand
from app.screens.table_add_on import FeltAddOn
from app.screens.trick_pause import TrickPause
from app.text import commentary
from app.text.language import _
from app.ui.actions import Action, Intent
from app.ui.components import Place, Screen, handles
from app.ui.jobs import Job
from app.ui.scenes import Line, Scene
from engine.cards import Card


class PlayingScreen(Screen):
    def __init__(self, app: App, game: Game) -> None:
        self.app, self.game = app, game
        self.view = game.view()
        """The match with no hand in it."""
        self._pointed = ""
        self._selected: Card | None = None
        self._hand = ShownHand(game, self.view)
        self._cards_pressed = 0
        self._pause = TrickPause()
        self._shows_tips = True
        self._features: list[FeltAddOn] = app.additions(Place.PLAYING, self)
        self.add_ons = (InGame(app, game), LookUp(app, self._view_on_show), *self._features)
        game.watch(self._follow_game)

    @property
    def state(self) -> str:
        is_due = self._is_held_turn and not self._pause.is_on
        is_put_away = self._hand.is_private and not self._hand.is_revealed
        return "handover" if is_due and is_put_away else "playing"

    @property
    def fragment(self) -> str:
        return link_if_unsaved(self.game)

    @property
    def house(self) -> str:
        return self.view.board.rules.house

    @property
    def offer(self) -> Hashable:
        seat = self._hand.seat(self.accepts_card, looks_back=self._pause.is_on)
        return self.state, seat, self._cards_pressed, self._advice

    def keeps_awake(self) -> bool:
        runs_by_itself = self._auto_flips or not self.game.held_seats
        return runs_by_itself and not self.view.board.is_over and not self.app.panel

    @property
    def accepts_card(self) -> bool:
        is_busy = self._pause.is_on or self._hand.lingers
        return self._is_held_turn and not is_busy and self.state == "playing"

    @property
    def _advice(self) -> Scene | None:
        advice = (feature.advice() for feature in self._features if self.accepts_card)
        return next(filter(None, advice), None)

    @property
    def _is_choice(self) -> bool:
        return self.view.board.rules.choose_cards

    @property
    def _is_held_turn(self) -> bool:
        return not self.view.board.is_over and self.view.board.turn in self.game.held_seats

    @property
    def _auto_flips(self) -> bool:
        return not self._is_choice and self.app.settings.is_on("auto_flip")

    # What the player does

    def select(self, card: Card) -> None:
        """Preview a card in hand, which one more tap will lay."""
        self._selected, self._pointed = card, ""

    @handles(Action.LAY)
    def _press(self, intent: Intent) -> None:
        """A press on a pile (the value is its seat) or on a card in hand."""
        if not self.accepts_card:
            self._skip_pause(intent)
            return
        card = self._playable_card(intent.value)
        is_flip = not self._is_choice and intent.value == str(self.view.board.turn)
        if card and intent.pointer == "touch" and card != self._selected:
            self.select(card)
        elif card or is_flip:
            self._cards_pressed += 1
            self.game.lay(card)

    @handles(Action.POINT)
    def _point(self, intent: Intent) -> None:
        """The mouse or the keyboard's focus is on a card, or has left it."""
        self._pointed = intent.value

    @handles(Action.SKIP)
    def _skip_pause(self, _intent: Intent) -> None:
        if self._pause.is_on:
            self._end_pause()

    @handles(Action.CONTINUE)
    def _reveal_hand(self, _intent: Intent) -> None:
        if self.state == "handover":
            self._hand.is_revealed = True

    @handles(Action.HIDE_HAND)
    def _hide_hand(self, _intent: Intent) -> None:
        self._selected, self._hand.is_revealed = None, False

    @handles(Action.NO_TIPS)
    def _hide_tips(self, _intent: Intent) -> None:
        self._shows_tips = False
        for way in ("classic", "choice"):
            self.app.settings.set(f"{way}_tips", "off")

    def _playable_card(self, code: str) -> Card | None:
        hand = self.game.view(self.view.board.turn).hand if code and self.accepts_card else ()
        return next((card for card in hand if str(card) == code), None)

    # What happens by itself

    def _follow_game(self) -> None:
        if self.app.screen is not self:
            return
        before, self.view = self.view, self.game.view()
        self._selected = None
        self._hand.follow(self.view)
        for feature in self._features:
            feature.begin_turn()
        if self.view.cards_laid > before.cards_laid:
            self._show_card_laid()
        elif self.view.cards_laid < before.cards_laid:
            self._pause.end(sweeps=False)
        self._leave_if_over()
        self.app.refresh()

    def _show_card_laid(self) -> None:
        board, is_paced = self.view.board, self.app.settings.pace > 0
        if is_paced:
            self._sound("flip")
        if is_paced and board.tricks and not board.table:
            self._pause.begin()
        elif self._pause.is_on:
            self._pause.end()
        elif is_paced:
            self._hand.linger()

    def job(self) -> Job | None:
        if self._pause.is_on:
            return Job(self._wait_on_trick, (self.view.cards_laid, self._pause.is_landing))
        if self._hand.lingers:
            return Job(self._change_hand, self.view.cards_laid)
        if self._auto_flips and self._is_held_turn:
            return Job(self._flip, self.view.cards_laid)
        return self.game.job()

    async def _wait_on_trick(self) -> None:
        await wait(self.app, self._pause.seconds(self.view))
        if not self._pause.is_landing:
            self._end_pause()
            return
        self._pause.is_landing = False
        if self.view.board.tricks[-1].score.points:
            self._sound("take")

    async def _change_hand(self) -> None:
        await wait(self.app, HAND_CHANGE_WAIT)
        self._hand.lingers = False

    async def _flip(self) -> None:
        await wait_to_lay(self.app, self.view.board)
        self.game.lay(None)

    def _end_pause(self) -> None:
        self._pause.end()
        self._leave_if_over()

    def _leave_if_over(self) -> None:
        if self.view.board.is_over and not self._pause.is_on:
            if self.view.is_won_by(self.game.held_seats):
                self._sound("win")
            self.app.play(self.game)

    def _sound(self, sound: str) -> None:
        if self.app.settings.is_on("sound"):
            self.app.device.play_sound(sound)

    # What is shown

    def scene(self) -> Felt:
        pointed = self._playable_card(self._pointed) or self._selected
        has_tip = self._shows_tips and self.accepts_card and not self._auto_flips
        tips = (feature.tip() for feature in self._features if has_tip)
        view = self._view_on_show()
        state = FeltState(
            key=self.game.key,
            view=view,
            avatars=avatars_of(self.app, view),
            held_seats=self.game.held_seats,
            sort=self.app.settings["sort"],
            is_big=self.app.device.is_big,
            pausing=self._pause.is_on,
            landing=self._pause.is_landing,
            sweeping=self._pause.is_sweeping,
            handing_over=self.state == "handover",
            hides_hands=self._hand.is_private,
            accepts_card=self.accepts_card,
            pointed=pointed,
            selected=self._selected,
            advice=self._advice,
            marked=[card for feature in self._features for card in feature.marked_cards()],
            tip=next(filter(None, tips), ""),
            auto_flip=self._auto_flips,
            marks={n: word for each in self._features for n, word in each.seat_marks().items()},
        )
        controls = (feature.controls() for feature in self._features)
        return felt_scene(state, self._tools(), next(filter(None, controls), None))

    def _tools(self) -> tuple[Tool, ...]:
        tools = tuple(tool for feature in self._features for tool in feature.tools())
        if self._is_choice or not self.game.held_seats:
            return tools
        label, is_on = _("Auto-flip"), self._auto_flips
        return (*tools, Tool(Action.TOGGLE, "#icon-auto", label, pressed=is_on, value="auto_flip"))

    def _view_on_show(self) -> MatchView:
        is_card_in_air = self._hand.lingers or self._pause.is_landing
        return self.game.view(self._hand.seat(self.accepts_card, looks_back=is_card_in_air))

    def announcements(self) -> tuple[Line, ...]:
        board, events = self.view.board, latest_events(self.view)
        if not self.accepts_card or self._auto_flips:
            return events
        best = [chance.label for chance in chances(board)[:1]] or commentary.outlook(board)
        prompt = [*best, commentary.turn(self.view.names[board.turn])]
        return (*events, Line(f"turn {board.cards_laid}", ". ".join(prompt)))

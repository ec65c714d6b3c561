"""Reactions: a face or a phrase that rises from a seat, from another device or from a bot."""

from app.features.talk.bots import to_result, to_trick
from app.features.talk.conversation import Conversation, Said
from app.features.talk.reactions import FACES, PHRASES
from app.features.talk.scenes import Bubble, ReactionButton, ReactionTray, WatcherSays
from app.felt.result import Result
from app.felt.state import FeltState, Tool
from app.game.protocol import WATCHER, Game
from app.screens.app import AddOn, App, Feature
from app.screens.playing import PlayingScreen
from app.screens.result import ResultScreen
from app.text.language import Message, _, deferred
from app.ui.actions import handles
from app.ui.components import Screen
from app.ui.scenes import Button, Fit, Line, Page


class Talk(Feature):
    pictures = tuple(FACES)

    _conversation: Conversation | None = None

    def add_to(self, screen: Screen) -> AddOn:
        """A conversation goes on from a game's felt to its result."""
        assert isinstance(screen, PlayingScreen | ResultScreen)
        if not (self._conversation and self._conversation.game_key == screen.game.key):
            self._conversation = Conversation(screen.game.key, self.app.device.clock)
        return Talking(self.app, screen.game, self._conversation)


_TOO_MANY = deferred("That was too many at once. Wait a few seconds.")


class Talking(AddOn):
    def __init__(self, app: App, game: Game, conversation: Conversation) -> None:
        self._app, self._game, self._conversation = app, game, conversation
        view = game.view()
        self._cards_laid = view.cards_laid
        self._is_open = False
        if conversation.has_just_ended and view.is_over:
            conversation.has_just_ended = False
            if said := to_result(view):
                self._let_bot_say(*said)

    # Sending

    @handles("talk.open")
    def _open_or_close(self) -> None:
        self._is_open = not self._is_open

    @handles("escape")
    def _close(self) -> None:
        self._is_open = False

    @handles("talk.say")
    def _say(self, value: str) -> None:
        talk, held, self._is_open = self._game.talk, self._game.held_seats, False
        if not talk:
            return
        seat = (
            turn if (turn := self._game.view().board.turn) in held else min(held, default=WATCHER)
        )
        if self._conversation.may_speak(seat):
            talk.say(seat, value)
            self._conversation.show(seat, value)
            self.start(self.run)
        else:
            self._app.notify(_TOO_MANY)

    # Hearing

    @handles("redraw")
    def _look_again(self) -> None:
        self.start(self.run)

    def begin_turn(self) -> None:
        view = self._game.view()
        is_next, self._cards_laid = view.cards_laid == self._cards_laid + 1, view.cards_laid
        self._conversation.has_just_ended = is_next and view.is_over
        if is_next and not view.board.table and (line := to_trick(view)):
            self._let_bot_say(line.seat, f"{line.animal}-{line.event}", line.text)

    def _let_bot_say(self, seat: int, reaction: str, line: Message | None = None) -> None:
        if self._game.held_seats and self._app.settings.is_on("reactions"):
            self._conversation.show(seat, reaction, line)
            self.start(self.run)

    async def run(self) -> None:
        """What is said while the page is hidden, or a panel is open, waits to be seen."""
        app, conversation = self._app, self._conversation
        conversation.end_before(app.device.clock())
        if talk := self._game.talk:
            talk.watch(lambda: self.start(self.run))
            for seat, reaction in [] if app.device.is_hidden else talk.take_heard():
                if reaction in FACES | PHRASES and app.settings.is_on("reactions"):
                    conversation.show(seat, reaction)
        while conversation.on_show:
            app.refresh()
            end = min(said.until for said in conversation.on_show.values())
            await app.device.sleep(max(0, end - app.device.clock()))
            conversation.end_before(end)

    # What is shown

    def amend_felt(self, felt: FeltState) -> None:
        felt.bubbles = self._bubbles()
        if self._game.talk:
            tool = Tool(
                self._open_or_close,
                "#icon-face-slightly-smiling",
                _("React"),
                pressed=self._is_open,
            )
            felt.tools += (tool,)

    def amend_result(self, result: Result) -> Result:
        """A line about a trick stays with the felt."""
        bubbles = {seat: each for seat, each in self._bubbles().items() if not each.is_late}
        button = Button(self._open_or_close, _("React"), fit=Fit.THIS_GAME)
        standings = (each._replace(bubble=bubbles.get(each.seat)) for each in result.standings)
        result = result._replace(standings=tuple(standings))
        return result.with_buttons(button) if self._game.talk else result

    def amend_page(self, page: Page) -> Page:
        if self._is_open:
            return page._replace(tray=self._tray())
        bubble = self._bubbles().get(WATCHER)
        return page._replace(tray=WatcherSays(bubble)) if bubble else page

    def _tray(self) -> ReactionTray:
        return ReactionTray(
            faces=tuple(ReactionButton(face, face, "", _(text)) for face, text in FACES.items()),
            phrases=tuple(ReactionButton(key, None, _(t), _(t)) for key, t in PHRASES.items()),
        )

    def _bubbles(self) -> dict[int, Bubble]:
        return {seat: _bubble(said) for seat, said in self._conversation.on_show.items()}

    def announcements(self) -> tuple[Line, ...]:
        if not self._conversation.on_show:
            return ()
        names = (*self._game.view().names, _("A watcher"))
        return tuple(
            Line(f"reaction {said.number}", f"{names[seat]}: {said.text()}")
            for seat, said in self._conversation.on_show.items()
        )


def _bubble(said: Said) -> Bubble:
    is_face = said.reaction in FACES
    picture, text = (said.reaction, "") if is_face else (None, said.text())
    return Bubble(said.number, said.reaction, picture, text, is_late=said.line is not None)

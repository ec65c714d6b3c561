"""Asking before a seat changes hands, and for a player's name and face."""

from app.features.live.screens import words
from app.features.live.screens.scenes import BotChoice
from app.features.live.session.session import Session
from app.screens.app import App
from app.screens.panels import Confirmation
from app.screens.person_form import PersonForm, keep_face, person_form
from app.text.language import _
from app.text.phrases import fill
from app.ui.actions import Intent, handles
from app.ui.components import Panel
from app.ui.scenes import Button, Question
from engine.names import clean_name


class BotPanel(Panel):
    def __init__(self, app: App, session: Session, number: int) -> None:
        self._app, self._session, self._number = app, session, number
        self._seat = session.snapshot.table.seats[number]

    @property
    def title(self) -> str:
        return _("Give seat {n} to a bot?").format(n=self._number + 1)

    @handles("live.seat_bot")
    def _seat_bot(self, intent: Intent) -> None:
        """Someone may have sat down or come back while the question was open, or the line gone."""
        now = self._session.snapshot
        seat = now.table.seats[self._number]
        self._app.stack.close_panels()
        if seat.holder == self._seat.holder and self._number in now.seats_for_bots:
            self._session.give_to_bot(self._number, intent.value)
        elif seat.holder == self._seat.holder and self._number in now.unheard_seats:
            self._app.notify(_needs_connection)
        elif seat.is_person:
            self._app.notify(_is_taken)

    def scene(self) -> BotChoice:
        labels = {"medium": _("Give to a bot")}
        if self._session.snapshot.table.invitation.first_game.rules.choose_cards:
            labels = {"easy": _("Easy"), "medium": _("Medium"), "hard": _("Hard")}
        name = words.player_name(self._session.snapshot.table, self._number)
        text = fill(_("{name} can take the seat back at any time."), name=name)
        return BotChoice(
            text if self._seat.is_person else "",
            tuple(Button(self._seat_bot, label, level) for level, label in labels.items()),
        )


def ask_to_take_over(app: App, session: Session, number: int) -> None:
    is_own_claim = session.snapshot.table.seats[number].holder == session.snapshot.device

    def question() -> Question:
        text = _("You will play this seat on this device, and everyone at the table will be told.")
        if is_own_claim:
            text = _("Go on only if the seat is meant for you. Someone else may be playing it.")
        name = words.player_name(session.snapshot.table, number)
        return Question(text, yes=_("Take the seat"), no=_("Cancel"), subject=name)

    def take_over() -> None:
        app.stack.close_panels()
        session.take_over(number)

    app.stack.open(
        Confirmation(app, lambda: _("Take seat {n}?").format(n=number + 1), question, take_over)
    )


class NamePanel(Panel):
    def __init__(self, app: App, session: Session, number: int) -> None:
        self._app, self._session, self._number = app, session, number
        self._seat = session.snapshot.table.seats[number]

    @property
    def title(self) -> str:
        return _("Name and face")

    @property
    def _face(self) -> str:
        return self._app.people.avatar(self._seat.name)

    @handles("save_person")
    def _save(self, intent: Intent) -> None:
        app, name = self._app, clean_name(intent.form["name"])
        app.stack.close_panels()
        keep_face(app.people, name, intent.form["avatar"], self._face)
        if (self._number,) == self._session.snapshot.own_seats[:1]:
            app.settings.own_name = name
        self._session.rename(self._number, name)

    def scene(self) -> PersonForm:
        return person_form(self._seat.name, self._face)


def _is_taken() -> str:
    return _("That seat’s player is at the table now.")


def _needs_connection() -> str:
    return _("A seat can go to a bot only while you are connected.")

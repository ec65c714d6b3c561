"""What the coach adds to the result of a game."""

from dataclasses import replace

from app.game.local import LocalGame
from app.game.players import next_game
from app.screens.add_ons import Fit, ResultAddOn
from app.screens.app import App
from app.storage.saves import Save
from app.text.language import _
from app.ui.actions import Intent, handles
from app.ui.scenes import Button


class AfterGame(ResultAddOn):
    """It tells of help and of practice, and suggests Choice after a first game of Classic."""

    def __init__(self, app: App, save: Save) -> None:
        self._app, self._save = app, save
        self._suggests_choice = False

    async def run(self) -> None:
        if self._save.people and not self._save.record.rules.choose_cards:
            games = (await self._app.library.read(quietly=True)).games
            others = (game for game in games if game.save.game_id != self._save.game_id)
            self._suggests_choice = not any(game.is_finished for game in others)

    @handles("coach.try_choice")
    def _try_choice(self, _intent: Intent) -> None:
        """The same players sit down, and the set-up form offers Choice from now on."""
        app, rules = self._app, replace(self._save.record.rules, choose_cards=True)
        app.device.fill_setup_form({"way": rules.way})
        save = next_game(app, self._save, lambda last: replace(last.rematch(), rules=rules))
        app.play(LocalGame.from_save(app, save))

    def notes(self) -> list[str]:
        notes = {
            _("A practice game: these cards had been played here before."): self._save.practice,
            _("Played with hints or undo"): self._save.assisted,
        }
        return [note for note, applies in notes.items() if applies]

    def buttons(self) -> dict[Button, Fit]:
        button = Button(self._try_choice, _("Try Choice: pick your cards"))
        return {button: Fit.THIS_GAME} if self._suggests_choice else {}

"""Correcting who plays at a pad, and who dealt first."""

from app.features.pad.scenes import PadPlayer, PadPlayers
from app.features.pad.scorer import Scorer
from app.game.players import ASKS_FOR_ANOTHER_NAME, seats_someone_twice
from app.text.language import N_, _
from app.ui.actions import Form, handles
from app.ui.components import Panel
from engine.names import clean_name


class PlayersPanel(Panel):
    heading = N_("Names and first dealer")

    def __init__(self, scorer: Scorer) -> None:
        self._scorer, self._app = scorer, scorer.app

    @handles("pad.correct_players")
    def _submit(self, form: Form) -> None:
        names = [clean_name(form[f"name{seat}"]) for seat in self._scorer.pad.people]
        if not seats_someone_twice(self._app, names, ASKS_FOR_ANOTHER_NAME):
            self._app.stack.close_panels()
            self._scorer.correct_players(names, int(form["dealer"]))

    def scene(self) -> PadPlayers:
        seats, dealer = enumerate(self._scorer.view().given_names), self._scorer.pad.record.dealer
        label = _("Player {n}")
        rows = (PadPlayer(n, f"name{n}", label.format(n=n + 1), t, n == dealer) for n, t in seats)
        return PadPlayers(tuple(rows))

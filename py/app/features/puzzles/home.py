"""Puzzles on the first screen, with the number solved."""

from app.device import Device
from app.screens.add_ons import HomeAddOn
from app.text.language import _
from app.ui.actions import Action
from app.ui.scenes import Activity


class PuzzlesActivity(HomeAddOn):
    def __init__(self, device: Device, opens: Action) -> None:
        self._device, self._opens = device, opens
        self._state = ""

    async def run(self) -> None:
        from app.features.puzzles.progress import PuzzleProgress

        outcomes = PuzzleProgress(self._device).outcomes().values()
        self._state = _("Solved: {n}").format(n=sum(each.is_solved for each in outcomes))

    def activities(self) -> tuple[Activity, ...]:
        return (Activity(self._opens, "#icon-puzzle", _("Puzzles"), self._state),)

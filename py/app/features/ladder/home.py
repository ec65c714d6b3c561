"""The next animal, on the first screen."""

from typing import TYPE_CHECKING

from app.screens.add_ons import HomeAddOn
from app.screens.app import App
from app.text.language import _
from app.text.players import ANIMALS
from app.ui.actions import Action
from app.ui.scenes import Activity

if TYPE_CHECKING:  # The first screen is drawn before the games are read.
    from app.features.ladder.progress import Climbs


class NextAnimal(HomeAddOn):
    def __init__(self, app: App, opens: Action) -> None:
        self._app, self._opens = app, opens
        self._climbs: Climbs | None = None

    async def run(self) -> None:
        from app.features.ladder.progress import read_climbs

        self._climbs = await read_climbs(self._app)

    def activities(self) -> tuple[Activity, ...]:
        activity = Activity(self._opens, "#icon-ladder", _("Ladder"))
        if not self._climbs:
            return (activity,)
        climb = self._climbs.at_the_form(self._app.people, self._app.device.setup_form)
        name, avatar = ANIMALS[climb.next_animal]
        return (activity._replace(state=_("Next: {name}").format(name=_(name)), avatar=avatar),)

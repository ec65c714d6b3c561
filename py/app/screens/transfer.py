"""Exporting to a file, and importing one."""

from collections import Counter
from functools import partial
from typing import Any, NamedTuple

from app.device import StorageError
from app.screens.app import App
from app.slices import in_slices
from app.storage.export import MAX_BYTES, ExportError, Fault, read, write
from app.storage.feature_data import FeatureData, all_feature_data
from app.storage.importer import Importer
from app.text.language import N_, Message, _, deferred
from app.ui.actions import File, Intent, handles
from app.ui.components import Panel
from app.ui.scenes import Progress, working

_PARTIAL_EXPORT = deferred(
    "This browser won’t open its store of finished games, so the file lacks them."
)
_NO_EXPORT = deferred("This browser won’t open its store of finished games, so no file was made.")
_NO_ROOM = deferred(
    "This browser’s storage is full or blocked, so the import couldn’t be completed."
)


class Transfer(NamedTuple):
    report: str


class TransferPanel(Panel):
    heading = N_("Export and import")

    def __init__(self, app: App) -> None:
        self._app = app
        self._progress: tuple[int, int] | None = None
        self._report: list[Message] = []

    @handles("export")
    async def _export(self, _intent: Intent) -> None:
        app, device = self._app, self._app.device
        collection = await app.library.read(quietly=True)
        if not collection.is_whole:
            app.notify(_PARTIAL_EXPORT if collection.games else _NO_EXPORT)
            if not collection.games:
                return
        others = app.settings.stored(), app.people.stored(), all_feature_data(device.store)
        text = await in_slices(device, write(collection, *others))
        device.download(f"poker-drunkard-{device.now().date()}.json", text)

    @handles("import")
    async def _import(self, intent: Intent) -> None:
        if intent.file is None:
            return
        self._report = []
        try:
            self._report = await self._merge(intent.file)
        except ExportError as error:
            self._app.notify(partial(_, error.reason.value))
        except StorageError:
            self._app.notify(_NO_ROOM)
        finally:
            self._progress = None
            self._follow_import()

    async def _merge(self, file: File) -> list[Message]:
        if file.size > MAX_BYTES:
            raise ExportError(Fault.TOO_BIG)
        app, export = self._app, read(await file.read())

        def report_progress(done: int) -> None:
            self._progress = done, len(export.games)
            app.refresh()
            self._follow_import()

        importer = Importer(app.device, app.saved_games, await app.library.read(quietly=True))
        await importer.take(export.games, report_progress)
        app.settings.adopt(export.settings)
        report: list[Message] = [
            partial(_counted, importer.counts, app.people.adopt(export.people))
        ]
        for name, data in export.feature_data.items():
            report += self._import_feature_data(name, data)
        app.device.apply_stored_settings()
        return report

    def _import_feature_data(self, name: str, data: dict[str, Any]) -> list[Message]:
        """Only its feature can merge two devices' data. Without that, what is here stays."""
        for feature in self._app.features:
            if feature.name == name and (report := feature.import_data(data)):
                return [report]
        if not (here := FeatureData(self._app.device.store, name)).read():
            here.write(data)
        return []

    def _follow_import(self) -> None:
        """If the file held more of the game in play, show that behind whatever is open."""
        app = self._app
        if app.stack.is_in_game and app.saved_games.has_changed():
            with app.stack.behind():
                app.resume(app.saved_games.current.id)

    def scene(self) -> Transfer | Progress:
        if self._progress:
            return working(_("Checking every game…"), *self._progress)
        return Transfer(" ".join(filter(None, (line() for line in self._report))))


def _counted(games: Counter[str], damaged_people: int) -> str:
    lines = [_("Games added: {added}. Already here: {known}.").format_map(games)]
    left_out = {
        _("Left out as damaged or from a newer version: {n}."): games["unreadable"],
        _("Names and faces left out as damaged: {n}."): damaged_people,
    }
    return " ".join(lines + [text.format(n=n) for text, n in left_out.items() if n])

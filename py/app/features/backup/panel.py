"""Exporting to a file, and importing one."""

from collections import Counter
from enum import StrEnum, auto
from functools import partial

from app.device import StorageError
from app.features.backup.file import MAX_BYTES, BackupError, Fault, read, write
from app.features.backup.scenes import Transfer, transfer_scene
from app.screens.app import App
from app.slices import in_slices
from app.storage.adoption import Adoption
from app.storage.collection import read_collection
from app.storage.puzzles import PuzzleProgress, outcomes_in
from app.text.language import _
from app.ui.actions import File, Intent
from app.ui.components import Panel, handles
from app.ui.scenes import Progress


class BackupAction(StrEnum):
    EXPORT = auto()
    IMPORT = auto()


class BackupPanel(Panel):
    def __init__(self, app: App) -> None:
        self._app = app
        self._progress: tuple[int, int] | None = None
        self._counts: Counter[str] | None = None

    @property
    def title(self) -> str:
        return _("Export and import")

    @handles(BackupAction.EXPORT)
    async def _export(self, _intent: Intent) -> None:
        app, device = self._app, self._app.device
        collection = await read_collection(device, app.saved_games)
        if not collection.is_whole:
            app.notify(_partial_export if collection.games else _no_export)
            if not collection.games:
                return
        others = app.settings.stored(), app.people.stored(), PuzzleProgress(device).outcomes()
        text = await in_slices(device, write(collection, *others))
        device.download(f"poker-drunkard-{device.now().date()}.json", text)

    @handles(BackupAction.IMPORT)
    async def _import(self, intent: Intent) -> None:
        if intent.file is None:
            return
        self._counts = None
        try:
            self._counts = await self._merge(intent.file)
        except BackupError as error:
            self._app.notify(partial(_, error.reason.value))
        except StorageError:
            self._app.notify(_no_room)
        finally:
            self._progress = None
            self._follow_import()

    async def _merge(self, file: File) -> Counter[str]:
        if file.size > MAX_BYTES:
            raise BackupError(Fault.TOO_BIG)
        app, (games, settings, people, puzzles) = self._app, read(await file.read())

        def report_progress(done: int) -> None:
            self._progress = done, len(games)
            app.refresh()
            self._follow_import()

        adoption = Adoption(app.device, app.saved_games)
        await adoption.take(games, report_progress)
        app.settings.adopt(settings)
        adoption.counts["damaged people"] = app.people.adopt(people)
        if outcomes := outcomes_in(puzzles):
            PuzzleProgress(app.device).adopt(outcomes)
        adoption.counts["puzzles"] = len(outcomes)
        adoption.counts["damaged puzzles"] = len(puzzles) - len(outcomes)
        app.device.apply_stored_settings()
        return adoption.counts

    def _follow_import(self) -> None:
        """If the file held more of the game in play, show that, behind this panel if it is open."""
        app, panel = self._app, self._app.panel
        if app.screen.is_in_game and app.saved_games.has_changed():
            app.resume(app.saved_games.current.id)
            app.open(panel if panel is self else None)

    def scene(self) -> Transfer | Progress:
        if self._progress:
            return Progress(_("Checking every game…"), *self._progress)
        return transfer_scene(self._counts)


def _partial_export() -> str:
    return _("This browser won’t open its store of finished games, so the file lacks them.")


def _no_export() -> str:
    return _("This browser won’t open its store of finished games, so no file was made.")


def _no_room() -> str:
    return _("This browser’s storage is full or blocked, so the import couldn’t be completed.")


entry_point = BackupPanel

"""Exporting to a file, and importing one."""

from enum import StrEnum, auto
from functools import partial

from app.device import StorageError
from app.features.backup.file import MAX_BYTES, BackupError, Fault, read, write
from app.features.backup.scenes import Transfer, transfer_scene
from app.game.thinking import in_slices
from app.screens.app import App
from app.storage.merge import Merge
from app.text.language import _
from app.ui.actions import File, Intent
from app.ui.components import Panel, handles
from app.ui.scenes import Progress

_BATCH = 100


class BackupAction(StrEnum):
    EXPORT = auto()
    IMPORT = auto()


class BackupPanel(Panel):
    def __init__(self, app: App) -> None:
        self._app = app
        self._progress: tuple[int, int] | None = None
        self._merged: Merge | None = None

    @property
    def title(self) -> str:
        return _("Export and import")

    @handles(BackupAction.EXPORT)
    async def _export(self, _intent: Intent) -> None:
        device = self._app.device
        texts = list((await self._app.saved_games.everything()).values())
        text = await in_slices(device, write(texts, self._app.settings.stored()))
        device.download(f"poker-drunkard-{device.now().date()}.json", text)

    @handles(BackupAction.IMPORT)
    async def _import(self, intent: Intent) -> None:
        if intent.file is None:
            return
        self._merged = None
        try:
            self._merged = await self._merge(intent.file)
        except BackupError as error:
            self._app.notify(partial(_, error.reason.value))
        except StorageError:
            self._app.notify(_no_room)
        finally:
            self._progress = None

    async def _merge(self, file: File) -> Merge:
        if file.size > MAX_BYTES:
            raise BackupError(Fault.TOO_BIG)
        games, settings = read(await file.read())
        merge = Merge(await self._app.saved_games.everything())
        for start in range(0, len(games), _BATCH):
            self._progress = start, len(games)
            self._app.refresh()
            await in_slices(self._app.device, merge.take(games[start : start + _BATCH]))
        await self._app.saved_games.adopt(merge.finished, merge.unfinished)
        self._app.settings.adopt(settings)
        return merge

    def scene(self) -> Transfer | Progress:
        if self._progress:
            return Progress(_("Checking every game…"), *self._progress)
        return transfer_scene(self._merged)


def _no_room() -> str:
    return _("This browser’s storage is full or blocked, so the import couldn’t be completed.")


entry_point = BackupPanel

"""Moving everything to another device."""

from functools import partial

from app import backup
from app.backup import BackupError, Flaw
from app.device import StorageError
from app.intent import File, Intent
from app.part import Host, Panel
from app.scenes.menu import Progress, Transfer
from app.text import problems
from app.text.language import _
from app.thinking import in_slices

_BATCH = 100


class BackupPanel(Panel):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._progress: tuple[int, int] | None = None
        self._merged: backup.Merge | None = None

    @property
    def title(self) -> str:
        return _("Export and import")

    async def on_export(self, _intent: Intent) -> None:
        host = self.host
        texts = list((await host.shelf.everything()).values())
        text = await in_slices(host, backup.write(texts, host.preferences.stored()))
        host.device.download(f"poker-drunkard-{host.device.now().date()}.json", text)

    async def on_import(self, intent: Intent) -> None:
        if intent.file is None:
            return
        self._merged = None
        try:
            await self._import(intent.file)
        except BackupError as error:
            self.host.notify(partial(problems.bad_backup, error.flaw))
        except StorageError:
            self.host.notify(problems.no_room_to_import)
        finally:
            self._progress = None

    async def _import(self, file: File) -> None:
        if file.size > backup.MAX_BYTES:
            raise BackupError(Flaw.TOO_BIG)
        games, settings = backup.read(await file.read())
        merge = backup.Merge(await self.host.shelf.everything())
        for start in range(0, len(games), _BATCH):
            self._progress = start, len(games)
            self.host.refresh()
            await in_slices(self.host, merge.take(games[start : start + _BATCH]))
        await self.host.shelf.adopt(merge.finished, merge.unfinished)
        self.host.preferences.adopt(settings)
        self._merged = merge

    def scene(self) -> Transfer | Progress:
        if self._progress:
            return Progress(_("Checking every game…"), *self._progress)
        if not (merge := self._merged):
            return Transfer("")
        report = _("Games added: {added}. Already here: {known}.").format(
            added=len(merge.finished) + len(merge.unfinished), known=merge.known
        )
        if merge.unreadable:
            left_out = _("Left out as damaged or from a newer version: {n}.")
            report += " " + left_out.format(n=merge.unreadable)
        return Transfer(report)

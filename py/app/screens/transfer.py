"""Exporting to a file, and importing one."""

import json
from collections.abc import Awaitable
from functools import partial
from typing import NamedTuple

from app.device import StorageError
from app.screens.after_game import EXPORTED, note_time, noted_time
from app.screens.app import App
from app.slices import LONG_SLICE_SECONDS, in_slices
from app.storage.documents import Outcome
from app.storage.export import MAX_BYTES, ExportError, Fault, read, write
from app.storage.importer import Importer
from app.text.language import N_, Message, _, deferred
from app.text.notices import name_of_unreadable
from app.text.players import date_and_time
from app.ui.actions import File, handles
from app.ui.components import Panel
from app.ui.scenes import Progress, working

MOST_NAMED = 5

_PARTIAL_EXPORT = deferred(
    "This browser won’t open its store of finished games, so the file lacks them."
)
_NO_EXPORT = deferred("This browser won’t open its store of finished games, so no file was made.")
_NO_ROOM = deferred(
    "This browser’s storage is full or blocked, so the import couldn’t be completed."
)
_ASKED_TO_SAVE = N_("Look for {name} in your downloads. Some apps’ browsers can’t save a file.")
_NOT_SENT = deferred("The file is ready, but the browser didn’t send it. Press the button again.")


class Transfer(NamedTuple):
    can_send: bool
    safety: str
    report: str
    can_restore: bool


class TransferPanel(Panel):
    heading = N_("Export and import")

    def __init__(self, app: App) -> None:
        self._app = app
        self._progress: tuple[int, int] | None = None
        self._report: Message = str
        self._importer: Importer | None = None
        self._is_kept: bool | None = None
        self._unsent = ""
        """An export that took so long to write that the browser had forgotten the click."""

    async def run(self) -> None:
        device = self._app.device
        self._is_kept = await device.keeps_storage(asks=False) and not device.clears_unvisited_sites

    @handles("export")
    async def _export(self) -> None:
        if text := await self._write():
            self._app.device.sharing.download(name := f"{self._file_stem}.json", text)
            self._report = lambda: _(_ASKED_TO_SAVE).format(name=name)
            note_time(self._app, EXPORTED)

    @handles("send_export")
    def _send_export(self) -> Awaitable[None]:
        return self._send(self._unsent) if self._unsent else self._write_and_send()

    async def _write_and_send(self) -> None:
        if text := await self._write():
            await self._send(text)

    def _send(self, text: str) -> Awaitable[None]:
        """The file's name ends in ".txt", since Chrome refuses to share a ".json"."""

        async def note(sending: Awaitable[bool]) -> None:
            is_sent = await sending
            self._report, self._unsent = (str, "") if is_sent else (_NOT_SENT, text)
            if is_sent:
                note_time(self._app, EXPORTED)

        return note(self._app.device.sharing.send_file(f"{self._file_stem}.txt", text))

    @property
    def _file_stem(self) -> str:
        return f"poker-drunkard-{self._app.device.now().date()}"

    async def _write(self) -> str:
        """The text is empty if the games can't be read."""
        app = self._app
        games, self._importer = await app.games.latest_first(), None
        if not app.games.is_whole:
            app.notify(_PARTIAL_EXPORT if games else _NO_EXPORT)
            if not games:
                return ""
        writing = write(app.storage, app.collection, app.settings.stored())
        return await in_slices(app.device, writing, LONG_SLICE_SECONDS)

    @handles("import")
    async def _import(self, file: File | None) -> None:
        if file is None:
            return
        self._report, self._unsent, self._importer = str, "", None
        try:
            await self._merge(file)
        except ExportError as error:
            self._app.notify(partial(_, error.reason.value))
        except StorageError:
            self._app.notify(_NO_ROOM)
        finally:
            self._progress = None

    @handles("restore")
    def _restore(self) -> None:
        if self._importer:
            self._importer.restore()

    async def _merge(self, file: File) -> None:
        if file.size > MAX_BYTES:
            raise ExportError(Fault.TOO_BIG)
        app, export = self._app, read(await file.read())
        importer, self._progress = Importer(app.games, app.collection), (0, export.size)
        app.refresh()

        def report_progress(done: int) -> None:
            """If the file held more of the game in play, that is shown behind whatever is open."""
            self._progress = done, export.size
            if app.stack.is_in_game and app.current.key in importer.changed_games:
                with app.stack.behind():
                    app.resume(app.current.key)
            importer.changed_games.clear()
            app.refresh()

        app.settings.adopt(export.settings)
        app.device.apply_stored_settings()
        await importer.take(export, report_progress)
        self._importer, self._report = importer, partial(_counted, app, importer)

    def scene(self) -> Transfer | Progress:
        if self._progress:
            return working(_("Checking every game…"), *self._progress)
        can_restore = bool(self._importer and self._importer.left_out)
        can_send = self._app.device.sharing.can_send_file
        return Transfer(can_send, self._safety(), self._report(), can_restore)

    def _safety(self) -> str:
        kept = {
            True: _("This browser has promised to keep your games."),
            False: _("This browser may clear your games by itself."),
        }
        last = _("You have not exported them from here yet.")
        if time := noted_time(self._app, EXPORTED):
            last = _("Last export: {date}.").format(date=date_and_time(time))
        return last if self._is_kept is None else f"{kept[self._is_kept]} {last}"


def _counted(app: App, importer: Importer) -> str:
    games, counts = importer.counts[app.games], importer.counts.items()
    names = "; ".join(name_of_unreadable(json.dumps(d)) for d in importer.unreadable[:MOST_NAMED])
    names += "…" * (len(importer.unreadable) > MOST_NAMED)
    figures = {_(each.report): count[Outcome.ADDED] for each, count in counts if each.report}
    figures |= {
        _("Left out as damaged or from a newer version: {n} ({names})."): len(importer.unreadable),
        _("Left out because you have deleted them: {n}."): len(importer.left_out),
    }
    text = _("Games added: {added}. Already here: {known}.")
    text = text.format(added=games[Outcome.ADDED], known=games[Outcome.KNOWN])
    return " ".join([text, *(line.format(n=n, names=names) for line, n in figures.items() if n)])

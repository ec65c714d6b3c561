"""Exporting to a file, and importing one."""

from collections import Counter
from collections.abc import Awaitable
from functools import partial
from typing import Any, NamedTuple

from app.device import StorageError
from app.game.players import spellings
from app.screens.app import App
from app.slices import in_slices
from app.storage.export import MAX_BYTES, ExportError, Fault, read, write
from app.storage.feature_data import FeatureData, all_feature_data
from app.storage.importer import Importer
from app.storage.people import Person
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
_NOT_SENT = deferred("The file is ready, but the browser didn’t send it. Press the button again.")


class Transfer(NamedTuple):
    can_send: bool
    report: str


class TransferPanel(Panel):
    heading = N_("Export and import")

    def __init__(self, app: App) -> None:
        self._app = app
        self._progress: tuple[int, int] | None = None
        self._report: list[Message] = []
        self._unsent = ""
        """An export that took so long to write that the browser had forgotten the click."""

    @handles("export")
    async def _export(self, _intent: Intent) -> None:
        if text := await self._write():
            self._app.device.download(name := f"{self._file_stem}.json", text)
            self._report = [partial(_asked_to_save, name)]

    @handles("send_export")
    def _send_export(self, _intent: Intent) -> Awaitable[None]:
        return self._send(self._unsent) if self._unsent else self._write_and_send()

    async def _write_and_send(self) -> None:
        if text := await self._write():
            await self._send(text)

    def _send(self, text: str) -> Awaitable[None]:
        """The file's name ends in ".txt", since Chrome refuses to share a ".json"."""

        async def note(sending: Awaitable[bool]) -> None:
            is_sent = await sending
            self._report, self._unsent = ([], "") if is_sent else ([_NOT_SENT], text)

        return note(self._app.device.send_file(f"{self._file_stem}.txt", text))

    @property
    def _file_stem(self) -> str:
        return f"poker-drunkard-{self._app.device.now().date()}"

    async def _write(self) -> str:
        """The text is empty if the games can't be read."""
        app, device = self._app, self._app.device
        collection = await app.library.read(quietly=True)
        if not collection.is_whole:
            app.notify(_PARTIAL_EXPORT if collection.games else _NO_EXPORT)
            if not collection.games:
                return ""
        others = app.settings.stored(), app.people.stored(), all_feature_data(device.store)
        return await in_slices(device, write(collection, *others))

    @handles("import")
    async def _import(self, intent: Intent) -> None:
        if intent.file is None:
            return
        self._report, self._unsent = [], ""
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
        spelt_here = await app.library.add_up(spellings, quietly=True)
        await importer.take(export.games, report_progress)
        if any(game.is_finished for game in (await app.library.read(quietly=True)).games):
            app.settings.note_finished_game()
        app.settings.adopt(export.settings)
        of_features = [await self._import_feature(*part) for part in export.feature_data.items()]
        damaged_people = await self._import_people(export.people, spelt_here)
        app.device.apply_stored_settings()
        return [partial(_counted, importer.counts, damaged_people), *filter(None, of_features)]

    async def _import_people(self, entries: list[Any], spelt_here: dict[str, str]) -> int:
        """Those who have played here keep their spelling. The result counts the damaged entries."""
        app, people = self._app, list(filter(None, map(Person.from_data, entries)))
        spelt_now = await app.library.add_up(spellings, quietly=True)
        for key, name in [*spelt_now.items(), *((each.key, each.name) for each in people)]:
            if spelt_here.get(key, name) != name:
                app.people.keep_spelling(spelt_here[key])
        app.people.adopt(people)
        return len(entries) - len(people)

    async def _import_feature(self, name: str, data: dict[str, Any]) -> Message | None:
        """Only its feature can merge two devices' data. Without that, what is here stays."""
        for feature in self._app.features:
            if feature.name == name and (report := await feature.import_data(data)):
                return report
        if not (here := FeatureData(self._app.device.store, name)).keys():
            here.write(data)
        return None

    def _follow_import(self) -> None:
        """If the file held more of the game in play, show that behind whatever is open."""
        app = self._app
        if app.stack.is_in_game and app.saved_games.has_changed():
            with app.stack.behind():
                app.resume(app.saved_games.current.id)

    def scene(self) -> Transfer | Progress:
        if self._progress:
            return working(_("Checking every game…"), *self._progress)
        report = " ".join(filter(None, (line() for line in self._report)))
        return Transfer(self._app.device.can_send_file, report)


def _asked_to_save(name: str) -> str:
    text = _("Look for {name} in your downloads. Some apps’ browsers can’t save a file.")
    return text.format(name=name)


def _counted(games: Counter[str], damaged_people: int) -> str:
    lines = [_("Games added: {added}. Already here: {known}.").format_map(games)]
    left_out = {
        _("Left out as damaged or from a newer version: {n}."): games["unreadable"],
        _("Names and faces left out as damaged: {n}."): damaged_people,
    }
    return " ".join(lines + [text.format(n=n) for text, n in left_out.items() if n])

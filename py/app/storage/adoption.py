"""Adding another device's games to the ones that are here.

Each step adds a save before it removes an earlier stage, so a failure at any point loses nothing.
"""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from app.device import Device
from app.slices import in_slices
from app.storage.archiving import BATCH, add_to_archive
from app.storage.collection import read_collection
from app.storage.games import SavedGames
from app.storage.merge import adds_to, merge
from app.storage.saves import Save, UnreadableSaveError
from engine.work import Work


class Adoption:
    def __init__(self, device: Device, games: SavedGames) -> None:
        self._device, self._games = device, games
        self.counts: Counter[str] = Counter()
        """How many of the saves were "added", "known" and "unreadable"."""
        self._texts: dict[str, list[str]] = {}
        self._keys: dict[str, list[str]] = {}
        """By each game's id: its saves so far, and the ids under which they may be stored."""

    async def take(self, saves: list[Any], report_progress: Callable[[int], None]) -> None:
        here = await read_collection(self._device, self._games)
        self._keys = here.keys
        self._texts = {game_id: [e.text for e in each] for game_id, each in here.games.items()}
        for start in range(0, len(saves), BATCH):
            report_progress(start)
            news = await in_slices(self._device, self._find_news(saves[start : start + BATCH]))
            await add_to_archive(self._device, [save for save in news if save.record.is_finished])
            await in_slices(self._device, self._update_store(news))

    def _find_news(self, saves: list[Any]) -> Work[list[Save]]:
        news = []
        for data in saves:
            yield
            try:
                news += self._news_in(Save.from_data(data))
            except UnreadableSaveError:
                self.counts["unreadable"] += 1
        return news

    def _news_in(self, save: Save) -> list[Save]:
        ours = self._saves_of(save.game_id)
        if not adds_to(ours, save):
            self.counts["known"] += 1
            return []
        merged = merge([*ours, save.checked()])
        is_known = any(each.continues(save) for each in ours)
        self.counts["known" if is_known else "added"] += 1
        self._texts[save.game_id] = [branch.to_text() for branch in merged]
        return [branch for branch in merged if adds_to(ours, branch)]

    def _saves_of(self, game_id: str) -> list[Save]:
        saves = []
        for text in self._texts.get(game_id, ()):
            with suppress(UnreadableSaveError):
                saves.append(Save.from_text(text))
        return saves

    def _update_store(self, news: list[Save]) -> Work[None]:
        for game_id in dict.fromkeys(save.game_id for save in news):
            yield
            self._update_game(game_id)

    def _update_game(self, game_id: str) -> None:
        """The store is read and written in one step, since the game may be in play meanwhile."""
        keys = self._keys.setdefault(game_id, [])
        stored = filter(None, map(self._games.read, dict.fromkeys([game_id, *keys])))
        here = [save for save in stored if save.game_id == game_id]
        stages = [save for save in here if not save.record.is_finished]
        for branch in merge([*here, *self._saves_of(game_id)]):
            earlier = [stage for stage in stages if branch.continues(stage)]
            stages = [stage for stage in stages if stage not in earlier]
            if not branch.record.is_finished:
                save = self._with_place(branch, earlier.pop(0) if earlier else None)
                self._games.put(save.id, save.to_text())
                keys.append(save.id)
            for stage in earlier:
                self._games.discard(stage.id)

    def _with_place(self, branch: Save, stage: Save | None) -> Save:
        """Under the id of its earlier stage, which a tab may have open, or else a free one."""
        if stage:
            return branch._replace(id=stage.id, fork_of=stage.fork_of)
        while self._games.text(branch.id) is not None:
            branch = branch.forked()
        return branch

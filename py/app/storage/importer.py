"""Adding another device's games to the ones that are here.

Each step adds a save before it removes an earlier stage, so a failure at any point loses nothing.
"""

import json
from collections import Counter
from collections.abc import Callable
from typing import Any

from app.decoder import DecodeError
from app.device import Device
from app.slices import in_slices
from app.storage.archive import BATCH, add_to_archive
from app.storage.games import SavedGames
from app.storage.library import Collection
from app.storage.merge import adds_to, merge
from app.storage.saves import Save, save_from_data
from engine.work import Work

MAX_EXTRAS = 20_000
"""The most characters that the fields which the core doesn't know may add to a save."""


class Importer:
    def __init__(self, device: Device, games: SavedGames, here: Collection) -> None:
        self._device, self._games = device, games
        self.counts: Counter[str] = Counter()
        """How many of the saves were "added", "known" and "unreadable"."""
        self._saves = {id_: [each.save for each in copies] for id_, copies in here.copies.items()}
        self._keys = {id_: [each.key for each in copies] for id_, copies in here.copies.items()}
        """For each game's id, the ids under which it may be stored."""

    async def take(self, saves: list[Any], report_progress: Callable[[int], None]) -> None:
        for start in range(0, len(saves), BATCH):
            report_progress(start)
            news = await in_slices(self._device, self._find_news(saves[start : start + BATCH]))
            finished = [save for save in news if save.record.is_finished]
            await add_to_archive(self._device, self._games, finished)
            await in_slices(self._device, self._update_store(news))

    def _find_news(self, saves: list[Any]) -> Work[list[Save]]:
        news = []
        for data in saves:
            yield
            try:
                news += self._news_in(save_from_data(data, self._games.readers))
            except DecodeError:
                self.counts["unreadable"] += 1
        return news

    def _news_in(self, save: Save) -> list[Save]:
        if len(json.dumps(save.extras)) > MAX_EXTRAS:
            raise DecodeError
        ours = self._saves.get(save.game_id, [])
        if not adds_to(ours, save):
            self.counts["known"] += 1
            return []
        merged = self._saves[save.game_id] = merge([*ours, save.checked()])
        is_known = any(each.continues(save) for each in ours)
        self.counts["known" if is_known else "added"] += 1
        return [branch for branch in merged if adds_to(ours, branch)]

    def _update_store(self, news: list[Save]) -> Work[None]:
        for game_id in dict.fromkeys(save.game_id for save in news):
            yield
            self._update_game(game_id)

    def _update_game(self, game_id: str) -> None:
        """The store is read and written in one step, since the game may be in play meanwhile."""
        keys = self._keys.setdefault(game_id, [])
        stored = map(self._games.read, dict.fromkeys([game_id, *keys]))
        here = [save for save in stored if isinstance(save, Save) and save.game_id == game_id]
        stages = [save for save in here if not save.record.is_finished]
        for branch in merge([*here, *self._saves[game_id]]):
            earlier = [stage for stage in stages if branch.continues(stage)]
            stages = [stage for stage in stages if stage not in earlier]
            # An ending is in the archive by now, but the game on screen needs it in the store too.
            earlier.sort(key=lambda stage: stage.id != self._games.current.id)
            if not branch.record.is_finished or (
                earlier and earlier[0].id == self._games.current.id
            ):
                save = self._with_place(branch, earlier.pop(0) if earlier else None)
                self._games.put(save.id, save.to_text())
                keys.append(save.id)
            for stage in earlier:
                self._games.discard(stage.id)

    def _with_place(self, branch: Save, stage: Save | None) -> Save:
        """The save takes the id of its earlier stage, which a tab may have open, or a free one."""
        if stage:
            return branch.replace(id=stage.id, fork_of=stage.fork_of)
        while self._games.text(branch.id) is not None:
            branch = branch.forked()
        return branch

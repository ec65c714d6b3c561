"""Putting finished games into the archive, in which nothing is ever replaced."""

from contextlib import suppress

from app.decoder import DecodeError
from app.device import Device, StorageError
from app.slices import in_slices
from app.storage.games import SavedGames
from app.storage.merge import adds_to
from app.storage.saves import Save
from app.storage.tally import archive_text
from engine.work import Work, each_of

BATCH = 100


async def add_to_archive(device: Device, games: SavedGames, saves: list[Save]) -> None:
    """A save whose id is taken by something else goes in as a fork."""
    games.played.note_archived(saves)
    while saves:
        written = await in_slices(device, each_of(archive_text, saves))
        texts = {save.id: text for save, text in zip(saves, written, strict=True)}
        await device.archive.add(texts)
        stored = await device.archive.get(list(texts))
        others = (
            save for save, text in zip(saves, written, strict=True) if stored[save.id] != text
        )
        saves = [save.forked() for save in others if not _holds(games, stored[save.id], save)]


async def move_to_archive(device: Device, games: SavedGames, ids: list[str]) -> None:
    """A game leaves the store only once the archive is seen to hold it, so nothing is lost."""
    with suppress(StorageError):
        await device.archive.get([])  # If there is no archive, nothing is replayed in vain.
        for start in range(0, len(ids), BATCH):
            checked = await in_slices(device, _checked(games, ids[start : start + BATCH]))
            await add_to_archive(device, games, [save for _id, _text, save in checked])
            for save_id, text, _save in checked:
                if save_id != games.current.id and games.text(save_id) == text:
                    games.discard(save_id)


def _checked(games: SavedGames, ids: list[str]) -> Work[list[tuple[str, str, Save]]]:
    checked = []
    for save_id in ids:
        yield
        try:
            if text := games.text(save_id):
                checked.append((save_id, text, games.parse(text).checked()))
        except DecodeError as error:
            games.report_once(save_id, error)
    return checked


def _holds(games: SavedGames, stored: str, save: Save) -> bool:
    with suppress(DecodeError):
        return not adds_to([games.parse(stored)], save)
    return False

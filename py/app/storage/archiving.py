"""Putting finished games into the archive, in which nothing is ever replaced."""

from contextlib import suppress

from app.device import Device
from app.slices import in_slices
from app.storage.games import SavedGames
from app.storage.merge import adds_to
from app.storage.saves import Save, UnreadableSaveError
from app.storage.tally import archive_text
from engine.work import Work

BATCH = 100


async def add_to_archive(device: Device, saves: list[Save]) -> None:
    """A save whose id is taken by something else goes in as a fork."""
    while saves:
        texts = await in_slices(device, _texts(saves))
        await device.archive.add(texts)
        stored = await device.archive.get(list(texts))
        saves = [save.forked() for save in saves if not _holds(stored[save.id], save)]


async def move_to_archive(device: Device, games: SavedGames, ids: list[str]) -> None:
    """A game leaves the store only once the archive is seen to hold it."""
    await device.archive.get([])  # If there is no archive, nothing is replayed in vain.
    for start in range(0, len(ids), BATCH):
        checked = await in_slices(device, _checked(games, ids[start : start + BATCH]))
        await add_to_archive(device, [save for _id, _text, save in checked])
        for save_id, text, _save in checked:
            if save_id != games.current.id and games.text(save_id) == text:
                games.discard(save_id)


def _checked(games: SavedGames, ids: list[str]) -> Work[list[tuple[str, str, Save]]]:
    checked = []
    for save_id in ids:
        yield
        try:
            if text := games.text(save_id):
                checked.append((save_id, text, Save.from_text(text).checked()))
        except UnreadableSaveError as error:
            games.report_once(save_id, error)
    return checked


def _texts(saves: list[Save]) -> Work[dict[str, str]]:
    texts = {}
    for save in saves:
        yield
        texts[save.id] = archive_text(save)
    return texts


def _holds(stored: str, save: Save) -> bool:
    """Nearly always it is this very save, which its text tells far sooner than a merge."""
    if stored.startswith(save.to_text().removesuffix("}") + ', "tally"'):
        return True
    with suppress(UnreadableSaveError):
        return not adds_to([Save.from_text(stored)], save)
    return False

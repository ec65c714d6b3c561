"""The pads on this device. Each is an entry of the feature's data, under its key."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from app.decoder import DecodeError, decode, parse
from app.device import StorageError
from app.features.pad.formats import from_data, name_of_damaged, to_data
from app.features.pad.pad import Pad
from app.game.view import wins_after
from app.screens.app import App
from app.slices import in_slices
from app.storage.feature_data import FeatureData
from app.text import notices
from app.text.language import Message, _
from engine import Record
from engine.rules import HUMAN
from engine.shuffle import new_seed
from engine.work import each_of

MOST_NAMED = 5
"""A report on an import names so many damaged pads, and counts them all."""


class Pads:
    """Each read goes to the store, so a change is made to what another tab may have left there."""

    def __init__(self, app: App) -> None:
        self._app, self._data = app, FeatureData(app.device.store, "pad")
        self._parsed: dict[str, tuple[str, Pad | None]] = {}
        """By key, the text that was last read and the pad that it held."""
        self._unsaved: dict[str, Pad] = {}

    # Reading

    def get(self, key: str) -> Pad | None:
        stored, unsaved = self._stored(key), self._unsaved.get(key)
        return stored.merged(unsaved) if stored and unsaved else stored or unsaved

    def with_id(self, pad_id: str) -> Pad | None:
        return self.get(pad_id.removeprefix("pad:"))

    async def read_all(self) -> list[Pad]:
        """The newest comes first."""
        keys = sorted(self._data.keys() | self._unsaved.keys())
        pads = filter(None, await in_slices(self._app.device, each_of(self.get, keys)))
        return sorted(pads, key=lambda pad: pad.started, reverse=True)

    def earlier_wins(self, pad: Pad) -> tuple[int, ...]:
        """In a rematch, how many of the games before it each seat has won, as they stand now."""
        wins: tuple[int, ...] = ()
        seen = {pad.key}
        while pad.follows and pad.follows not in seen and (earlier := self.get(pad.follows)):
            if earlier.is_finished and earlier.record.seats == pad.record.seats:
                wins = wins_after(wins, earlier.scores)
            seen.add((pad := earlier).key)
        return wins

    def _stored(self, key: str) -> Pad | None:
        """A damaged pad is left where it is, and the player is told once."""
        if (text := self._data.entry_text(key)) is None:
            return None
        if key not in self._parsed or self._parsed[key][0] != text:
            data = pad = None
            with suppress(DecodeError):
                pad = from_data(key, data := parse(text))
            self._parsed[key] = text, pad
            if not pad:
                self._app.notify_once(f"pad:{key}", partial(_kept_aside, key, data))
        return self._parsed[key][1]

    # Changes

    def begin(self, record: Record, follows: str = "") -> Pad:
        """A real deck has no bots, so every seat is a person's.

        The new pad takes the place of those that were opened here and never written on.
        """
        for key in list(self._parsed):
            if (unused := self.get(key)) and not unused.entries:
                self.remove(key)
        record = replace(record, seed=new_seed(), seats=(HUMAN,) * len(record.seats))
        self.keep(pad := Pad(record, self._app.device.now().replace(microsecond=0), follows))
        return pad

    def keep(self, pad: Pad) -> None:
        """If the store refuses it, the pad lasts for this visit."""
        try:
            self._write(pad)
        except StorageError:
            if not self._unsaved:
                self._app.notify(notices.NO_STORAGE)
            self._unsaved[pad.key] = pad

    def remove(self, key: str) -> None:
        self._unsaved.pop(key, None)
        self._parsed.pop(key, None)
        self._data.remove_entry(key)

    def _write(self, pad: Pad) -> None:
        if self._data.entry_text(pad.key) is not None and not self._stored(pad.key):
            self._data.keep_entry_aside(pad.key)
        self._data.write_entry(pad.key, data := to_data(pad))
        self._parsed[pad.key] = json.dumps(data), pad
        self._unsaved.pop(pad.key, None)

    # A pad that the store has refused

    def unsaved_text(self, key: str) -> str:
        return json.dumps({key: to_data(self._unsaved[key])}) if key in self._unsaved else ""

    def recover(self, text: str) -> str:
        """Take back what `unsaved_text` gave before a reload, and give that pad's id."""
        with suppress(DecodeError):
            for key, data in decode(dict[str, object], parse(text)).items():
                self.keep(pad := self._merged_with_ours(from_data(key, data)))
                return pad.id
        return ""

    # Importing

    async def adopt(self, others: Mapping[str, Any]) -> Message:
        """Merge in another device's pads, and report on that. This may raise StorageError."""
        damaged = []

        def adopt_one(key: str) -> None:
            try:
                if (pad := self._merged_with_ours(from_data(key, others[key]))) != self.get(key):
                    self._write(pad)
            except DecodeError:
                damaged.append(key)

        await in_slices(self._app.device, each_of(adopt_one, others))

        def report() -> str:
            names = ", ".join(name_of_damaged(key, others[key]) for key in damaged[:MOST_NAMED])
            left_out = _("Score pads left out as damaged or from a newer version: {n} ({names}).")
            counts = {
                _("Score pads taken from the file: {n}."): len(others) - len(damaged),
                left_out: len(damaged),
            }
            names += "…" if len(damaged) > MOST_NAMED else ""
            return " ".join(text.format(n=n, names=names) for text, n in counts.items() if n)

        return report

    def _merged_with_ours(self, theirs: Pad) -> Pad:
        return ours.merged(theirs) if (ours := self.get(theirs.key)) else theirs


def _kept_aside(key: str, data: object) -> str:
    text = _("The score pad {name} is damaged or from a newer version. It has been kept aside.")
    return text.format(name=name_of_damaged(key, data))

"""A few quiet sounds, made from sine notes so that there is nothing to download."""

from contextlib import suppress
from typing import Any, NamedTuple

from pyodide.ffi import JsException
from pyscript import document, window

from browser.frames import frames

VOLUME = 0.06


class Note(NamedTuple):
    hertz: int
    start: float
    length: float


_SOUNDS = {
    "flip": [Note(880, 0, 0.03), Note(330, 0.015, 0.06)],
    "take": [Note(440, 0, 0.14), Note(659, 0.09, 0.28)],
    "turn": [Note(784, 0, 0.25), Note(1047, 0.18, 0.25), Note(784, 0.36, 0.5)],
    "win": [Note(523, 0, 0.3), Note(659, 0.12, 0.3), Note(784, 0.24, 0.3), Note(1047, 0.36, 0.7)],
}


class Speaker:
    def __init__(self) -> None:
        self._audio: Any = None

    def play(self, sound: str) -> None:
        if document.hidden:
            self._play_now(sound)
        else:
            frames.after_next(lambda: self._play_now(sound))

    def _play_now(self, sound: str) -> None:
        """Where the browser has no sound, or doesn't allow it yet, the game is silent."""
        with suppress(JsException, AttributeError):
            if window.navigator.userActivation.hasBeenActive:
                self._audio = self._audio or window.AudioContext.new()
                self._audio.resume()
                for note in _SOUNDS[sound]:
                    self._sound(note)

    def _sound(self, note: Note) -> None:
        start = self._audio.currentTime + note.start
        tone, level = self._audio.createOscillator(), self._audio.createGain()
        tone.frequency.value = note.hertz
        level.gain.setValueAtTime(0, start)
        level.gain.linearRampToValueAtTime(VOLUME, start + 0.005)
        level.gain.exponentialRampToValueAtTime(VOLUME / 100, start + note.length)
        tone.connect(level).connect(self._audio.destination)
        tone.start(start)
        tone.stop(start + note.length)

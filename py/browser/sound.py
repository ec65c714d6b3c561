"""Plays the game's sounds with the Web Audio API, and vibrates with them."""

from functools import partial
from random import Random
from typing import Any

from pyscript import document, window
from pyscript.ffi import to_js

from browser.frames import frames
from browser.voices import SOUNDS, VIBRATIONS, Note, Rustle

_SILENT = 0.001
_OVERTONES = [0, 1, 0.42, 0.2, 0.12, 0.04]
_NOISE_SAMPLES = 2**14


class Speaker:
    """`static/js/audio.js` starts the audio on the first tap. Until then the game is silent."""

    def __init__(self) -> None:
        self._synthesiser: Synthesiser | None = None

    def play(self, sound: str, after: float) -> None:
        play = partial(self._play_now, sound, after)
        if document.hidden:
            play()
        else:
            frames.after_next(play)

    def _play_now(self, sound: str, after: float) -> None:
        if not (audio := getattr(window, "gameAudio", None)):
            return
        self._synthesiser = self._synthesiser or Synthesiser(audio)
        if not after:
            self._synthesiser.hush()
        self._synthesiser.play(sound, after)
        if sound in VIBRATIONS and hasattr(window.navigator, "vibrate"):
            window.navigator.vibrate(to_js([0, round(after * 1000), *VIBRATIONS[sound]]))


class Synthesiser:
    def __init__(self, audio: Any) -> None:
        self._audio, self._output = audio, self._new_output(audio)
        self._timbre = window.PeriodicWave.new(audio, imag=to_js(_OVERTONES))
        self._noise = audio.createBuffer(1, _NOISE_SAMPLES, audio.sampleRate)
        noise = [byte / 128 - 1 for byte in Random(0).randbytes(_NOISE_SAMPLES)]
        self._noise.getChannelData(0).set(to_js(noise))

    @staticmethod
    def _new_output(audio: Any) -> Any:
        output = audio.createGain()
        output.connect(audio.destination)
        return output

    def hush(self) -> None:
        """Fade out all that is sounding, or waiting to."""
        self._output.gain.setTargetAtTime(0, self._audio.currentTime, 0.03)
        self._output = self._new_output(self._audio)

    def play(self, sound: str, after: float) -> None:
        time = self._audio.currentTime + after
        for voice in SOUNDS[sound]:
            start, level = time + voice.start, self._audio.createGain()
            gain = level.gain
            gain.value = 0
            gain.setValueAtTime(0, start)
            gain.linearRampToValueAtTime(voice.level, start + voice.attack)
            gain.exponentialRampToValueAtTime(_SILENT, start + voice.length)
            level.connect(self._output)
            if isinstance(voice, Note):
                source = self._note(voice, level)
            else:
                source = self._rustle(voice, level, start)
            source.start(start)
            source.stop(start + voice.length)

    def _note(self, note: Note, output: Any) -> Any:
        tone = window.OscillatorNode.new(
            self._audio, frequency=note.hertz, periodicWave=self._timbre
        )
        tone.connect(output)
        return tone

    def _rustle(self, rustle: Rustle, output: Any, start: float) -> Any:
        """Paper is noise, through a band of pitch that moves as the paper does."""
        noise = window.AudioBufferSourceNode.new(self._audio, buffer=self._noise, loop=True)
        band = window.BiquadFilterNode.new(self._audio, type="bandpass")
        band.frequency.setValueAtTime(rustle.first_hertz, start)
        band.frequency.exponentialRampToValueAtTime(rustle.last_hertz, start + rustle.length)
        noise.connect(band).connect(output)
        return noise

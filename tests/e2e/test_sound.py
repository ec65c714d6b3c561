"""The sounds, as the browser renders them, and the switch that silences them."""

import wave
from array import array

import pytest

from browser.voices import SOUNDS
from tests.e2e.tab import centre, tap
from tests.e2e.test_table import TWO_PEOPLE

RATE = 44100
AUDIBLE = 0.004
LOUDEST_TRICK = [
    ("slide", 0),
    ("snap", 0.16),
    ("spoil", 0.18),
    *((f"count-{n}", 0.15 + 0.06 * n) for n in range(1, 6)),
    ("grand", 0.5),
]
"""At the fast speed, where its sounds overlap most."""
_RENDER = """async () => Array.from((await offline.startRendering()).getChannelData(0))"""
_NOTE_SOUNDS = """window.made = {sounds: 0, vibrations: 0};
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (when) { made.sounds++; start.call(this, when); };
navigator.vibrate = () => made.vibrations++"""


def rendered(python, sounds):
    python.page.evaluate(f"() => {{ window.offline = new OfflineAudioContext(1, 1e5, {RATE}) }}")
    python.run(
        "from browser.sound import Synthesiser\n"
        "synthesiser = Synthesiser(window.offline)\n"
        f"for sound in {sounds}: synthesiser.play(*sound)"
    )
    return python.page.evaluate(_RENDER)


def test_each_sound_is_heard_for_its_length_and_none_clips(python, tmp_path):
    """The sounds are also written to the test's folder, to be listened to."""
    lengths = {}
    for name, voices in SOUNDS.items():
        samples = rendered(python, [(name, 0)])
        with wave.open(str(tmp_path / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(array("h", (int(each * 32767) for each in samples)))
        lengths[name] = max(n for n, each in enumerate(samples) if abs(each) > AUDIBLE) / RATE
        planned = max(voice.start + voice.length for voice in voices)
        assert 0.03 < max(map(abs, samples)) < 0.6, name
        assert planned * 0.4 < lengths[name] <= planned + 0.01, name
    fanfares = [lengths[size] for size in ("nothing", "small", "big", "grand")]
    assert fanfares == sorted(fanfares)
    assert max(map(abs, rendered(python, LOUDEST_TRICK))) < 0.9


@pytest.mark.parametrize("is_on", [True, False])
def test_audio_starts_on_the_first_tap_and_one_switch_stops_sound_and_vibration(new_tab, is_on):
    tab = new_tab(has_touch=True)
    tab.page.add_init_script(_NOTE_SOUNDS)
    assert tab.open(TWO_PEOPLE).page.evaluate("() => window.gameAudio") is None
    tap(tab, centre(tab.button("Menu")), after=0.6)
    tab.page.wait_for_function("() => gameAudio.state === 'running'")
    if not is_on:
        tab.page.get_by_role("switch", name="Sound and vibration").press("Enter")
    tab.page.evaluate("() => { made = {sounds: 0, vibrations: 0} }")
    tab.page.keyboard.press("Escape")
    tab.page.press("[data-play]", "Enter")
    tab.next_frames(6)
    assert [count > 0 for count in tab.page.evaluate("() => Object.values(made)")] == [is_on] * 2

import io
import os
import shutil
import subprocess
import threading
import time
import wave
from concurrent.futures import Future, ThreadPoolExecutor

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from evals.scripted.tutor import tutor
from schools.tenancy import school_scope
from tests.browser import assert_accessible, launch
from textio.errors import BadInput
from tutor.conversation.lifecycle import start_conversation
from tutor.models import Turn
from tutor.voice import recognition
from tutor.voice.audio import RATE, read_recording
from tutor.voice.limits import MOST_IN_LINE
from tutor.voice.read_aloud import recognised_words

# Headless Chromium has no voices. Of these two, only the second keeps the text on the device.
VOICES = """
window.said = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => [
  { name: "cloud", lang: "en-US", localService: false, default: true },
  { name: "device", lang: "en-GB", localService: true },
];
speechSynthesis.speak = (utterance) => said.push([utterance.voice.name, utterance.text]);
"""


def wav(samples, rate=RATE, channels=1):
    with wave.open(data := io.BytesIO(), "wb") as file:
        file.setparams((channels, 2, rate, 0, "NONE", ""))
        file.writeframes((np.repeat(samples, channels) * 32767).astype("<i2").tobytes())
    return data.getvalue()


def beeps(seconds=1.0, rate=RATE):
    at = np.arange(int(seconds * rate)) / rate
    return 0.3 * np.sin(2 * np.pi * 300 * at) * (at % 0.5 < 0.25)


@pytest.fixture
def voice_on(monkeypatch):
    monkeypatch.setattr("tutor.voice.limits.find_spec", lambda name: name)
    monkeypatch.setattr(recognition, "_loadings", {})


@pytest.mark.parametrize(
    ("recording", "message"),
    [
        (b"", "can't be read"),
        (b"\x1aE\xdf\xa3 a WebM file", "can't be read"),
        (wav(beeps())[:30], "can't be read"),
        (wav(beeps(0.1)), "too short"),
        (wav(beeps(31)), "30 seconds"),
        (wav(beeps(70)), "2 MB"),
        (wav(np.zeros(RATE)), "No words"),
        (wav(np.random.default_rng(1).normal(0, 0.1, RATE)), "No words"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_audio_gets_a_clear_error(client_of, student, recording, message):
    response = client_of(student).post("/voice/turn/", recording, content_type="audio/wav")
    assert response.status_code == 400
    assert message in response.json()["error"]


def test_stereo_at_another_rate_reads_the_same():
    assert np.abs(read_recording(wav(beeps(rate=44_100), 44_100, 2)) - beeps()).mean() < 0.002


@given(st.integers(0, 43), st.binary(min_size=1, max_size=4))
def test_a_damaged_header_is_read_or_refused(at, damage):
    sound = wav(beeps())
    try:
        samples = read_recording(sound[:at] + damage + sound[at + len(damage) :])
    except BadInput:
        return
    assert np.isfinite(samples).all()


def test_without_a_speech_model_the_pages_say_so(client_of, student, settings):
    settings.EXAMGEN_SPEECH_MODEL = ""
    client = client_of(student)
    assert "isn't set up" in client.get("/read-aloud/").text
    response = client.post("/voice/turn/", wav(beeps()), content_type="audio/wav")
    assert (response.status_code, response.json()["passing"]) == (503, False)
    with school_scope(student.school):
        conversation = start_conversation(student, "hotel_checkin")
    assert "data-record " not in client.get(f"/talk/{conversation.pk}/").text


def test_a_model_that_cannot_be_loaded_is_reported(voice_on, settings, tmp_path, monkeypatch, caplog):
    monkeypatch.setenv("EXAMGEN_MODEL_DIR", str(tmp_path / "models"))
    settings.EXAMGEN_SPEECH_MODEL = str(tmp_path)
    assert recognition.prepare().exception()
    with pytest.raises(recognition.VoiceUnavailable, match="couldn't start"):
        recognition.recognise(wav(beeps()))
    assert "EXAMGEN_SPEECH_MODEL" in caplog.text


def test_recordings_beyond_the_line_are_turned_away_at_once(monkeypatch):
    in_line, go_on = threading.Semaphore(0), threading.Event()

    class Slow:
        def transcribe(self, samples, english_only):
            return "hello" if go_on.wait(60) else ""

    (loaded := Future()).set_result(Slow())
    monkeypatch.setattr(recognition, "prepare", lambda: in_line.release() or loaded)
    with ThreadPoolExecutor(MOST_IN_LINE) as pool:
        waiting = [pool.submit(recognition.recognise, wav(beeps())) for _place in range(MOST_IN_LINE)]
        assert all(in_line.acquire(timeout=60) for _each in waiting)
        with pytest.raises(recognition.VoiceUnavailable, match="Many people") as refusal:
            recognition.recognise(wav(beeps()))
        go_on.set()
    assert refusal.value.passing
    assert {each.result() for each in waiting} == {recognition.recognise(wav(beeps()))} == {"hello"}


@pytest.mark.parametrize(
    ("sentence", "heard", "missed"),
    [
        ("I'd like twenty-two key cards.", "i would like 22 keycards", []),
        ("My favourite colour, please!", "My favorite color please.", []),
        ("I have a room for two nights.", "Well I am a room for 2 diets", ["have", "nights."]),
        ("the cat and the dog", "the cat and dog", ["the"]),
    ],
)
def test_read_aloud_marks_the_words_that_were_not_recognised(sentence, heard, missed):
    assert [word for word, was_heard in recognised_words(sentence, heard) if not was_heard] == missed


def test_read_aloud_goes_round_and_refuses_what_is_not_there(client_of, student, voice_on):
    client = client_of(student)
    first = client.get("/read-aloud/?scenario=hotel_checkin").context
    again = client.get(f"/read-aloud/?scenario=hotel_checkin&number={first['total'] + 1}").context
    assert first["sentence"] == again["sentence"]
    assert {client.get(f"/read-aloud/?{query}").status_code for query in ("scenario=x", "number=x")} == {404}


@pytest.fixture
def microphone(tmp_path):
    """microphone(text) is what Chromium's microphone hears from now on, and gives how long that lasts."""
    if not shutil.which("espeak-ng"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("espeak-ng isn't on PATH.")
    pytest.importorskip("ctranslate2")
    sound = tmp_path / "microphone.wav"

    def say(text):
        command = ["espeak-ng", "-v", "en-us", "-s", "130", "-m", "-w", sound, f'Um <break time="1s"/>{text}']
        subprocess.run(command, check=True)
        return sound.stat().st_size / 2 / 22_050

    return say


@pytest.fixture
def browser(chromium, tmp_path):
    """One of its own, which hears that file."""
    fake = ["--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream"]
    sound = f"--use-file-for-fake-audio-capture={tmp_path / 'microphone.wav'}%noloop"
    with launch(chromium.browser_type, *fake, sound) as own:
        yield own


def speak(page, seconds):
    page.locator("[data-record]").click()
    page.locator("[data-record].recording").wait_for()
    time.sleep(seconds + 1)
    page.locator("[data-record]").click()


@pytest.mark.real_model
@pytest.mark.browser
def test_a_turn_by_voice_and_reading_aloud(microphone, page_of, student, scripted_model):
    scripted_model(tutor)
    recognition.prepare().result()
    with school_scope(student.school):
        conversation = start_conversation(student, "hotel_checkin")
    page = page_of(student, phone=True)
    page.add_init_script(VOICES)
    page.goto(f"/talk/{conversation.pk}/")
    speak(page, microphone("Good evening. I would like a room please."))
    page.locator("#reply-1 .listen").wait_for(timeout=180_000)
    with school_scope(student.school):
        turn = Turn.objects.get()
    assert turn.by_voice
    assert "room" in turn.text.lower()
    assert page.evaluate("said") == [["device", turn.reply]]
    assert_accessible(page)

    page.goto("/read-aloud/?scenario=hotel_checkin&number=2")
    *said, left_out = page.locator("[data-speak]").inner_text().split()
    speak(page, microphone(" ".join(said)))
    page.locator("#heard .reading").wait_for(timeout=180_000)
    assert left_out in page.locator("#heard mark").last.inner_text()
    assert page.locator("#heard .heard").count()
    assert_accessible(page)

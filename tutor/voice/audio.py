"""From a recording to what Whisper takes.

The page's script sends plain WAV, so no codec ever parses what a browser uploaded.
"""

import io
import wave
from functools import cache

import numpy as np
from django.utils.translation import gettext as _

from textio.errors import BadInput
from textio.limits import require_size
from tutor.voice.limits import MAX_BYTES, MAX_SECONDS

RATE = 16_000
SHORTEST_SECONDS = 0.3
QUIETEST = 0.004  # of full scale
_WINDOW, _HOP, _FRAMES = 400, 160, 3000


def read_recording(data: bytes) -> np.ndarray:
    """Mono samples at RATE, between -1 and 1."""
    require_size(len(data), MAX_BYTES, _("The recording"))
    try:
        with wave.open(io.BytesIO(data)) as file:
            channels, width, rate = file.getnchannels(), file.getsampwidth(), file.getframerate()
            frames = file.readframes(min(file.getnframes(), MAX_BYTES))
        if width != 2 or channels > 2 or not 8000 <= rate <= 96_000:
            raise wave.Error
    except (wave.Error, EOFError, RuntimeError):  # the last for a chunk that runs past the file's end
        raise BadInput(_("The recording can't be read: it must be 16-bit WAV. Please try again.")) from None
    count = len(frames) // (2 * channels)
    if count > (MAX_SECONDS + 0.5) * rate:
        raise BadInput(
            _("The recording is too long: the limit is {limit} seconds.").format(limit=MAX_SECONDS)
        )
    if count < SHORTEST_SECONDS * rate:
        raise BadInput(_("The recording is too short. Speak first, then press Stop."))
    samples = np.frombuffer(frames, "<i2", count * channels).reshape(count, channels).mean(axis=1) / 32768
    if rate != RATE:
        length = count * RATE // rate
        samples = np.fft.irfft(np.fft.rfft(samples), length) * length / count
    if not _may_be_speech(samples):
        raise nothing_heard()
    return samples.astype(np.float32)


def nothing_heard() -> BadInput:
    return BadInput(_("No words were heard. Check the microphone and speak a little louder."))


def _may_be_speech(samples: np.ndarray) -> bool:
    """Speech rises and falls. For silence, a hum or a hiss, Whisper would invent a sentence."""
    loudness = samples[: len(samples) // _WINDOW * _WINDOW].reshape(-1, _WINDOW).std(axis=1)
    loud, quiet = np.sort(loudness)[-4], np.percentile(loudness, 10)
    return bool(loud > QUIETEST and loud > 1.5 * quiet)


def spectrogram(samples: np.ndarray, bands: int) -> np.ndarray:
    """Whisper's log-mel input, padded to its 30 seconds."""
    padded = np.zeros(_FRAMES * _HOP, np.float32)
    padded[: len(samples)] = samples[: len(padded)]
    windows = np.lib.stride_tricks.sliding_window_view(np.pad(padded, _WINDOW // 2, "reflect"), _WINDOW)
    power = np.abs(np.fft.rfft(windows[::_HOP][:_FRAMES] * np.hanning(_WINDOW + 1)[:-1])) ** 2
    levels = np.log10(np.maximum(_mel_filters(bands) @ power.T, 1e-10))
    return ((np.maximum(levels, levels.max() - 8) + 4) / 4).astype(np.float32)[None]


@cache
def _mel_filters(bands: int) -> np.ndarray:
    """Triangles of equal area on Slaney's scale, which is linear up to 1 kHz (15 mel)."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2000) / step, bands + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp(step * (mels - 15)))
    low, middle, high = edges[:-2, None], edges[1:-1, None], edges[2:, None]
    hertz = np.fft.rfftfreq(_WINDOW, 1 / RATE)
    rising, falling = (hertz - low) / (middle - low), (high - hertz) / (high - middle)
    return np.maximum(0, np.minimum(rising, falling)) * 2 / (high - low)

"""Recognising speech, one recording at a time and at the lowest priority, so that exam saves go first."""

import logging
import threading
import time
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from django.conf import settings
from django.utils.translation import gettext as _

from telemetry.connections import release_connection
from tutor.voice.limits import LONGEST_WAIT, MOST_IN_LINE, voice_is_on

if TYPE_CHECKING:
    from tutor.voice.whisper import Whisper

WAIT_FOR_LOADING = 5
RETRY_LOADING_AFTER = 60

logger = logging.getLogger(__name__)


class VoiceUnavailable(Exception):
    """The recording is fine, but can't be recognised now. With `passing`, sending it again will do."""

    def __init__(self, message: str, *, passing: bool = False) -> None:
        super().__init__(message)
        self.passing = passing


@dataclass
class _Loading:
    model: "Future[Whisper]"
    started: float = field(default_factory=time.monotonic)

    @property
    def failed_long_ago(self) -> bool:
        failed = self.model.done() and self.model.exception() is not None
        return failed and time.monotonic() - self.started > RETRY_LOADING_AFTER


_recogniser = ThreadPoolExecutor(1, "speech")
_places = threading.BoundedSemaphore(MOST_IN_LINE)
_loadings: dict[str, _Loading] = {}
_lock = threading.Lock()


def prepare() -> "Future[Whisper]":
    """Start to fetch, convert and load the model, unless that has been done."""
    if not voice_is_on():
        raise VoiceUnavailable(_("Speech recognition isn't set up on this server."))
    name = settings.EXAMGEN_SPEECH_MODEL
    with _lock:
        if name not in _loadings or _loadings[name].failed_long_ago:
            _loadings[name] = _Loading(Future())
            # A daemon, so that stopping the server doesn't wait for a download.
            threading.Thread(target=_load, args=(name, _loadings[name].model), daemon=True).start()
        return _loadings[name].model


def recognise(recording: bytes, *, english_only: bool = False) -> str:
    """The words of a WAV recording, which is kept nowhere."""
    from tutor.voice.audio import nothing_heard, read_recording

    busy = VoiceUnavailable(_("Many people are speaking just now. Please wait a moment."), passing=True)
    if not _places.acquire(blocking=False):
        raise busy
    try:
        samples = read_recording(recording)
        release_connection()
        work = _recogniser.submit(_ready().transcribe, samples, english_only=english_only)
        try:
            text = work.result(LONGEST_WAIT)
        except TimeoutError:
            work.cancel()
            raise busy from None
    finally:
        _places.release()
    if not text:
        raise nothing_heard()
    return text


def _ready() -> "Whisper":
    model = prepare()
    if not wait([model], WAIT_FOR_LOADING).done:
        message = _("Speech recognition is getting ready. The first time, this can take a few minutes.")
        raise VoiceUnavailable(message, passing=True)
    if model.exception():
        raise VoiceUnavailable(_("Speech recognition couldn't start. Please type, and tell your teacher."))
    return model.result()


def _load(name: str, model: "Future[Whisper]") -> None:
    try:
        from tutor.voice.conversion import speech_model_folder
        from tutor.voice.whisper import Whisper

        model.set_result(Whisper(speech_model_folder(name)))
    except Exception as error:  # The hub's client, the converter and the runtime share no base class.
        cause = str(error).partition("\n")[0][:200]
        logger.error("EXAMGEN_SPEECH_MODEL (%s) couldn't be fetched or loaded: %s", name, cause)
        model.set_exception(error)

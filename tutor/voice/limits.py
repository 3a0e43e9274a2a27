"""Whether this server takes speech, and how much."""

from importlib.util import find_spec

from django.conf import settings

from textio.limits import MEGABYTE

MAX_SECONDS = 30
MAX_BYTES = 2 * MEGABYTE
# Recordings that one process holds at once, each on a web thread. One is recognised at a time.
MOST_IN_LINE = 4
LONGEST_WAIT = 60


def voice_is_on() -> bool:
    return bool(settings.EXAMGEN_SPEECH_MODEL) and find_spec("ctranslate2") is not None

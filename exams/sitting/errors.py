from textio.errors import BadInput


class Conflict(BadInput):
    """The request is well formed, but comes at the wrong time. The API answers 409 with the `code`."""

    code = "conflict"


class NotOpen(Conflict):
    code = "not_open"


class NoAttemptsLeft(Conflict):
    code = "no_attempts_left"


class AttemptClosed(Conflict):
    code = "attempt_closed"


class KeptLate(AttemptClosed):
    """It doesn't count, but is kept for the teacher."""


class OlderRevision(Conflict):
    code = "older_revision"


class TooLongTogether(Conflict):
    """Two devices' texts can't both be kept. The page goes on showing its own."""

    code = "too_long_together"

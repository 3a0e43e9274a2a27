"""How a model call fails. The text is for the teacher, the cause for reports."""


class ModelError(Exception):
    def __init__(self, message: str, *, cause: str = "model_error") -> None:
        super().__init__(message)
        self.cause = cause


class BadReply(ModelError):
    """Garbage, a stream cut short, or a reply that reached the token limit."""


class ModelUnavailable(ModelError):
    """Throttling, a server error or a time-out: worth another try later."""

    def __init__(self, message: str, *, cause: str = "unavailable", retry_after: float = 0) -> None:
        super().__init__(message, cause=cause)
        self.retry_after = retry_after


class GaveUpWaiting(ModelUnavailable):
    """The call was never sent, because the endpoint went on throttling the others."""


class FatalModelError(ModelError):
    """No call can succeed until someone changes a setting, which the message names."""


class Interrupted(ModelError):
    """We cancelled the call, so that someone who is waiting could go first. The call is made again."""


class Enough(ModelError):
    """Raised by a reply's listener that has read all it needs. The call counts as a success."""


class FeatureRefused(ModelError):
    """The endpoint doesn't take one part of the request. The call is made again without it."""

    def __init__(self, message: str, *, feature: str) -> None:
        super().__init__(message, cause="unsupported")
        self.feature = feature


class TooManyTokens(ModelError):
    """The reply's limit is above the model's `most` or, without that, too much beside this prompt."""

    def __init__(self, message: str, *, most: int | None = None) -> None:
        super().__init__(message, cause="unsupported")
        self.most = most


class CountInDoubt(ModelError):
    """The prompt's `count` of tokens suggests that it was cut. The call is made again, to find out."""

    def __init__(self, message: str, *, count: int) -> None:
        super().__init__(message, cause="count_in_doubt")
        self.count = count

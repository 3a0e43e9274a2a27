"""The failures that all providers share, in the teacher's words."""

import re

from django.utils.translation import gettext as _

from agents.providers.errors import BadReply, Interrupted, ModelError, ModelUnavailable, TooManyTokens

MAX_DETAIL = 300
# In Bedrock's words, OpenAI's, and DeepSeek's or Qwen's.
_MOST_TOKENS = re.compile(
    r"maximum tokens you requested exceeds the model limit of (\d+)|supports at most (\d+) completion tokens"
    r"|range of max_tokens (?:is|should be) \[1, ?(\d+)\]",
    re.IGNORECASE,
)
_REPLY_COUNTED = re.compile(
    r"context (?:length|limit)(?=.{0,1000}(?:completion|output tokens))|max_tokens.{0,1000}context l"
)


def throttled(retry_after: float = 0) -> ModelUnavailable:
    message = _("The model is getting too many requests. Try again in a few minutes.")
    return ModelUnavailable(message, cause="throttled", retry_after=retry_after)


def server_error(detail: str, retry_after: float = 0) -> ModelUnavailable:
    message = _("The model's server failed: {detail}").format(detail=detail[:MAX_DETAIL])
    return ModelUnavailable(message, cause="server_error", retry_after=retry_after)


def timed_out() -> ModelUnavailable:
    return ModelUnavailable(_("The model didn't answer in time."), cause="timeout")


def unreachable(setting: str) -> ModelUnavailable:
    message = _("The model's server can't be reached. Check the network and {setting}.")
    return ModelUnavailable(message.format(setting=setting), cause="unreachable")


def refused_request(detail: str) -> ModelError:
    message = _("The model's server refused the request: {detail}").format(detail=detail[:MAX_DETAIL])
    return ModelError(message, cause="refused_request")


def too_long() -> ModelError:
    return ModelError(_("The request is longer than the model can read."), cause="too_long")


def too_many_tokens(complaint: str) -> TooManyTokens | None:
    """If it is the room asked for the reply that the server refuses, and not the prompt alone."""
    if stated := _MOST_TOKENS.search(complaint):
        return TooManyTokens(complaint, most=int(next(filter(None, stated.groups()))))
    return TooManyTokens(complaint) if _REPLY_COUNTED.search(complaint[: 2 * MAX_DETAIL]) else None


def filtered() -> ModelError:
    return ModelError(_("The model's content filter withheld the reply."), cause="filtered")


def gave_way() -> Interrupted:
    return Interrupted(
        _("The call gave way to someone who was waiting, and was made again."), cause="gave_way"
    )


def cut_short() -> BadReply:
    return BadReply(_("The model's reply was cut short."), cause="cut_short")


def token_limit() -> BadReply:
    return BadReply(_("The model's reply reached the token limit before its end."), cause="token_limit")


def garbage(detail: str) -> BadReply:
    message = _("The model's reply couldn't be read: {detail}").format(detail=detail[:MAX_DETAIL])
    return BadReply(message, cause="garbage")

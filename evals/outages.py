"""Telling a model that answered badly from one that couldn't be asked."""

from collections import Counter
from collections.abc import Sequence

from agents.providers.errors import ModelError
from telemetry.models import ModelCall, Status

# The model was reached, and this is what it made of the request.
OWN_FAULTS = ("garbage", "token_limit", "filtered")


def is_outage(error: ModelError) -> bool:
    return error.cause not in OWN_FAULTS


def outage_among(calls: Sequence[ModelCall]) -> str:
    """The error of an outage that no retry got past. The product outlives many of these, as a missing
    question or a doubtful key, and those would be held against the model."""
    tries = Counter((call.prompt_name, call.attempt) for call in calls)
    failed = [call for call in calls if call.status == Status.FAILED]
    failures = Counter((call.prompt_name, call.attempt) for call in failed)
    for call in failed:
        given_up = failures[call.prompt_name, call.attempt] > tries[call.prompt_name, call.attempt + 1]
        if given_up and call.cause not in OWN_FAULTS:
            return call.error
    return ""

"""The smallest real call, to learn whether a model can be used."""

import time

from agents.local import is_on_disk
from agents.prompt_files import Prompt
from agents.providers import quirks
from agents.providers.errors import BadReply
from agents.providers.handles import model_named
from agents.providers.requests import ask_text


def probe_model(name: str, setting: str) -> float | None:
    """The seconds it took to answer, or None for an embedded model that would have to be fetched first."""
    model = model_named(name, setting=setting)
    if model.embedded and not is_on_disk(model.model_id):
        return None
    quirks.forget(model)
    began = time.monotonic()
    try:
        ask_text(model, Prompt("probe", "1", "Reply with one word: ready"), max_tokens=32, temperature=0)
    except BadReply as error:
        if error.cause != "token_limit":  # a talkative model works too
            raise
    return time.monotonic() - began

"""What an endpoint has turned out to lack. Every process learns it through the cache."""

import time
from collections.abc import Set

from django.core.cache import cache
from django.utils.translation import gettext_lazy as _

from agents.providers.handles import ModelHandle

REREAD_SECONDS = 10
KEPT_SECONDS = 7 * 24 * 3600
# Other quirks change how a request is written, and lose nothing.
_LOSSES = {
    "tools": _("It can't call tools: questions are written without the calculator, and the assistant fails."),
    "response_format": _("It can't be held to a JSON schema, so the schema is given in words."),
    "ignores_schema": _(
        "It accepts a JSON schema but doesn't keep to it, so the schema is also given in words."
    ),
    "logprobs": _("It doesn't say how sure it is, so checks ask it several times."),
    "temperature": _("It takes no temperature, so its replies vary as it chooses."),
    "stream_options": _("It may not report tokens. Costs, budgets and cut prompts then go unnoticed."),
    "system": _("It takes no system prompt, so the instructions go in the first message."),
    "cuts_prompts": _("It has cut a long prompt, and such calls fail. Give it a longer context."),
}


def lacks(model: ModelHandle) -> list[str]:
    """A sentence for each thing that calls to this model go without."""
    _reread(model)
    return [str(sentence) for quirk, sentence in _LOSSES.items() if quirk in model.quirks]


def known(model: ModelHandle) -> frozenset[str]:
    if time.monotonic() >= model.reread_at:
        _reread(model)
    return frozenset(model.quirks)


def learn(model: ModelHandle, found: Set[str] = frozenset(), *, most_tokens: int | None = None) -> None:
    if most_tokens or not found <= model.quirks:
        with model.lock:
            _reread(model)
            model.quirks, model.most_tokens = model.quirks | found, most_tokens or model.most_tokens
            _share(model)


def forget(model: ModelHandle) -> None:
    """Before a server is tried again, since it may have been mended."""
    with model.lock:
        model.quirks, model.most_tokens = set(), None
        _share(model)


def _reread(model: ModelHandle) -> None:
    with model.lock:
        model.reread_at = time.monotonic() + REREAD_SECONDS
        if (shared := cache.get(model.quirks_key)) is not None:
            model.quirks, model.most_tokens = set(shared[0]), shared[1]
        elif model.quirks or model.most_tokens:  # the cache has lost them
            _share(model)


def _share(model: ModelHandle) -> None:
    cache.set(model.quirks_key, (sorted(model.quirks), model.most_tokens), KEPT_SECONDS)

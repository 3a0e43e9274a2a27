"""Which label a reply picked, and how sure the model was."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from agents.providers import failures
from agents.providers.base import Reply
from agents.providers.replies import without_thinking

_WRAPPING = " \t\n*_`\"'“”‘’()（）[]【】.。:：,，!！"
_LEAD_IN = re.compile(
    r"\A\W*(?:(?:the |my )?(?:correct |final |best )?(?:answer|option|choice)(?: is)?"
    r"|(?:正确)?答案[是为]?|选)\W*",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Choice:
    label: str
    # By label, summing to 1. None where the endpoint gives none: ask several times instead.
    probabilities: dict[str, float] | None = None

    @property
    def probability(self) -> float | None:
        return None if self.probabilities is None else self.probabilities[self.label]


def read_choice(reply: Reply, labels: Sequence[str], *, constrained: bool) -> Choice:
    text = without_thinking(reply.text)
    label = _label_begun_by(text, labels) if constrained else _label_said(text, labels)
    if label is None:
        raise failures.garbage(_("it isn't one of {labels}").format(labels=", ".join(labels)))
    # After thinking aloud a model is sure of whatever it has argued for, so the figure says nothing.
    return Choice(label, None if reply.thought else _probabilities(reply, label, labels))


def _label_said(text: str, labels: Sequence[str]) -> str | None:
    """A label by itself, or set off from what follows: "A is wrong" and "A, C" pick nothing."""
    for said in (text, _LEAD_IN.sub("", text)):
        said = said.lstrip(_WRAPPING)
        for label in sorted(labels, key=len, reverse=True):
            if not said.casefold().startswith(label.casefold()):
                continue
            rest = said[len(label) :]
            comma = ",，" if len(label) > 1 else ""
            if not rest.strip(_WRAPPING) or re.match(
                rf"[*`\"'”]* *(?:[\n.。:：)）\]】(（—{comma}]|- )", rest
            ):
                return label
    return None


def _label_begun_by(token: str, labels: Sequence[str]) -> str | None:
    token = token.strip(_WRAPPING)
    if token in labels:
        return token
    # A single letter keeps its case: "a" is a word.
    begun = [label for label in labels if len(label) > 1 and label.casefold().startswith(token.casefold())]
    return begun[0] if token and len(begun) == 1 else None


def _probabilities(reply: Reply, picked: str, labels: Sequence[str]) -> dict[str, float] | None:
    rivals = next((rivals for token, rivals in reply.tokens if _label_begun_by(token, labels) == picked), [])
    weights = dict.fromkeys(labels, 0.0)
    for token, logprob in rivals:
        if label := _label_begun_by(token, labels):
            weights[label] += math.exp(min(logprob, 0))
    total = sum(weights.values())
    # One candidate alone would be scaled up to certainty, however unlikely it was.
    if len(rivals) == 1:
        others = [label for label in labels if label != picked]
        weights |= {label: (1 - total) / len(others) for label in others}
        total = sum(weights.values())
    return {label: weight / total for label, weight in weights.items()} if weights[picked] else None

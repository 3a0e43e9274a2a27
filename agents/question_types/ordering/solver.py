"""The solver arranges the items from two shuffles or, if it takes one thing a call, compares every two."""

from collections.abc import Iterable
from functools import cache, partial
from itertools import combinations
from statistics import mean
from typing import Any

from django.utils.translation import gettext as _
from pydantic import Field, create_model

from agents.checking.entries import MAX_ONE_BY_ONE, letters, too_many, two_shuffles
from agents.checking.trial import Opinion, Probe, Trial, reasoning

SURE_OF_A_PAIR = 0.75  # on average: a guess between two is right half the time
IN_ORDER, REVERSED, EITHER, FALSE_PREMISE = LABELS = "ABCD"


def probes(trial: Trial) -> list[Probe]:
    shuffles = two_shuffles(trial.question.body.by_id)
    if trial.method.judges_together:
        return [partial(_arrange, trial, shown) for shown in shuffles]
    if len(shuffles[0]) > MAX_ONE_BY_ONE:
        return [too_many]
    return [partial(_compare, trial, pair) for pair in combinations(shuffles[0].values(), 2)]


def _arrange(trial: Trial, shown: dict[str, str]) -> Opinion:
    key = list(trial.question.body.items)
    reply = trial.solver.fill(trial.prompt("arrange", items=shown.items()), _order_shape(len(shown)))
    reason = reasoning(reply.reason.strip())
    order, other = ([shown[label] for label in labels] for labels in (reply.order, reply.other_order))
    if reply.false_premise:
        return Opinion.false_premise(reason)
    if sorted(order) != sorted(key):
        return Opinion.doubt(_("The solver reached no clear answer."), reason)
    if order != key:
        message = _("The solver's order is {order}, which is not the key.")
        return Opinion.doubt(message.format(order=_listed(order)), reason)
    if other and other != key:
        return Opinion.doubt(_("The order {order} also seems right.").format(order=_listed(other)), reason)
    message = _("Without seeing the key, the solver reached {order} from two shuffles of the items.")
    return Opinion(True, message.format(order=_listed(key)))


def _compare(trial: Trial, shown: tuple[str, str]) -> Opinion:
    """Both ways round, so that a taste for one position can't pass for an answer."""
    key = trial.question.body.items
    earlier, later = sorted(shown, key=key.index)
    pair = {"earlier": earlier, "later": later}
    beliefs = []
    for first, second in (shown, shown[::-1]):
        choice = trial.solver.choose(trial.prompt("which_first", first=first, second=second), list(LABELS))
        if choice.label == FALSE_PREMISE:
            return Opinion.false_premise()
        if choice.label == EITHER:
            message = _("The solver found that “{earlier}” and “{later}” could come in either order.")
            return Opinion.doubt(message.format(**pair))
        if choice.label != (IN_ORDER if first == earlier else REVERSED):
            message = _("The solver put “{later}” before “{earlier}”, unlike the key.")
            return Opinion.doubt(message.format(**pair))
        beliefs.append(choice.probability or 1.0)
    if mean(beliefs) < SURE_OF_A_PAIR or (not trial.weighs_together and min(beliefs) < trial.sureness_needed):
        message = _("The solver was only {percent}% sure that “{earlier}” comes before “{later}”.")
        return Opinion.doubt(message.format(percent=int(100 * min(beliefs)), **pair))
    message = _(
        "Without seeing the key, the solver compared every two items both ways round and got {order}."
    )
    return Opinion(True, message.format(order=_listed(key)))


@cache
def _order_shape(count: int) -> Any:
    label: Any = letters(count)
    return create_model(
        "ItemOrder",
        reason=(str, ...),
        order=(list[label], Field(max_length=count)),
        other_order=(list[label], Field(max_length=count)),
        false_premise=(bool, ...),
    )


def _listed(items: Iterable[str]) -> str:
    return " → ".join(f"“{text}”" for text in items)

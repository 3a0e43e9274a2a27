"""The solver names every right that fits each left, under two shuffles.

If it takes one thing a call, it sits each left as a single choice among all the rights.
"""

from dataclasses import replace
from functools import cache, partial
from typing import Any

from django.utils.translation import gettext as _
from pydantic import create_model

from agents.checking.entries import MAX_ONE_BY_ONE, letters, too_many, two_shuffles
from agents.checking.excerpts import key_in_words
from agents.checking.trial import Opinion, Probe, Trial, reasoning
from agents.question_types.choice.solver import blind_solve, each_option
from exams.question_types.choice import SINGLE, Choice
from exams.question_types.entries import by_id, entry_id
from exams.question_types.matching import Pair
from exams.questions import Option, Question


def probes(trial: Trial) -> list[Probe]:
    body = trial.question.body
    shuffles = two_shuffles(body.rights)
    if trial.method.judges_together:
        return [partial(_match_all, trial, shown) for shown in shuffles]
    if max(len(body.pairs), len(body.rights)) > MAX_ONE_BY_ONE:
        return [too_many]
    choices = {pair: _as_choice(trial, pair, shuffles[0]) for pair in body.pairs}
    return [
        partial(_match_one, trial, pair, probe)
        for probes_of in (blind_solve, each_option)
        for pair, choice in choices.items()
        for probe in probes_of(choice)
    ]


def _as_choice(trial: Trial, pair: Pair, shown: dict[str, str]) -> Trial:
    options = tuple(Option(text, entry_id(text) == entry_id(pair.right)) for text in shown.values())
    stem = trial.prompt("one_left", left=pair.left).text
    return replace(trial, question=Question(SINGLE.name, stem, Choice(options)), leanings=[])


def _match_one(trial: Trial, pair: Pair, probe: Probe) -> Opinion:
    opinion = probe()
    return _agreement(trial) if opinion.agrees else Opinion.doubt(_about(pair, opinion.text))


def _match_all(trial: Trial, shown: dict[str, str]) -> Opinion:
    by_left = {pair.left: pair for pair in trial.question.body.pairs}
    lefts = [text for _id, text in sorted(by_id(by_left).items())]
    prompt = trial.prompt("match_all", lefts=lefts, rights=shown.items())
    reply = trial.solver.fill(prompt, _matches_shape(len(shown)))
    if reply.false_premise:
        return Opinion.false_premise()
    matches = sorted(reply.matches, key=lambda match: match.number)
    if [match.number for match in matches] != list(range(1, len(lefts) + 1)):
        return Opinion.doubt(_("The solver reached no clear answer."))
    doubts = [
        _about(by_left[left], f"{objection} {reasoning(match.reason.strip())}".strip())
        for left, match in zip(lefts, matches, strict=True)
        if (objection := _objection(by_left[left], [shown[label] for label in match.letters]))
    ]
    return Opinion.doubt(*doubts) if doubts else _agreement(trial)


def _objection(pair: Pair, fitting: list[str]) -> str:
    others = [text for text in fitting if entry_id(text) != entry_id(pair.right)]
    if not fitting:
        return _("The solver found no right option.")
    if others == fitting:
        return _("The solver chose “{option}”, which is not the key.").format(option=others[0])
    return _("Judged by itself, “{option}” also seems right.").format(option=others[0]) if others else ""


def _about(pair: Pair, doubt: str) -> str:
    return _("For “{left}”: {doubt}").format(left=pair.left, doubt=doubt)


def _agreement(trial: Trial) -> Opinion:
    message = _("Without seeing the key, the solver matched {pairs} twice, and found no other match.")
    return Opinion(
        True, message.format(pairs=", ".join(f"“{text}”" for text in key_in_words(trial.question)))
    )


@cache
def _matches_shape(count: int) -> Any:
    label: Any = letters(count)
    match: Any = create_model("Match", number=(int, ...), reason=(str, ...), letters=(list[label], ...))
    return create_model("Matches", matches=(list[match], ...), false_premise=(bool, ...))

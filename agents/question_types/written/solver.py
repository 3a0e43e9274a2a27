"""A model answer that ends in a value is compared with a blind working. Others are the teacher's to judge."""

import re
from functools import partial

from django.utils.translation import gettext as _

from agents.checking.results import is_result, is_value
from agents.checking.steps import judged, needs_working, work_in_steps
from agents.checking.trial import Opinion, Probe, Trial
from exams.maths.notation import MATHS_SPAN
from exams.questions import Blank

_ASKS_FOR_AN_ARGUMENT = re.compile(
    r"(?i)\b(?:prove|show that|explain|describe|discuss|why|draw|sketch|essay)\b"
    r"|证明|求证|说明|解释|为什么|简述|画出|作文"
)
_SENTENCE_END = re.compile(r"\n|。|(?<=[^\d\s])\. |\. (?=[A-Z])")
# Outside LaTeX: numbers and single letters, with the signs between them.
_PLAIN_MATHS = re.compile(
    r"(?:[-\d(√π]|(?<![A-Za-z])[A-Za-z](?![A-Za-z]))"
    r"(?:[-+*/×÷^=≈<>≤≥√π()%°\d ]|[.,:]\d|[A-Za-z](?![A-Za-z])(?<![A-Za-z]{2}))*"
)
_ITEMS = re.compile(r",? (?:and|or) |[;；，或和]|, (?![^()]*[)\]])")


def probes(trial: Trial) -> list[Probe]:
    values = final_values(trial.question.body.model_answer)
    if not values or _ASKS_FOR_AN_ARGUMENT.search(trial.question.stem):
        return []
    if not needs_working(trial, values, values):
        return []
    return [partial(_work, trial, values, sample) for sample in range(trial.method.workings)]


def final_values(model_answer: str) -> list[str]:
    """What each piece of maths in the last sentence comes to."""
    sentences = [part for part in _SENTENCE_END.split(model_answer) if re.search(r"\w", part)]
    pieces = []
    for at, part in enumerate(MATHS_SPAN.sub(_marked, "".join(sentences[-1:])).split("\0")):
        found = [part] if at % 2 else [each for each in _PLAIN_MATHS.findall(part) if re.search(r"\d", each)]
        pieces += [item.strip(" (") if item.count("(") > item.count(")") else item for item in found]
    ends = (
        re.split(r"(?<![<>])=|≈|\\approx", item)[-1].strip()
        for piece in pieces
        for item in _ITEMS.split(piece)
    )
    return [end for end in ends if is_value(end)]


def _marked(span: re.Match[str]) -> str:
    return f"\0{span[span.lastindex or 0]}\0"


def _work(trial: Trial, values: list[str], sample: int) -> Opinion:
    return judged(work_in_steps(trial, sample), partial(_objection, trial.question.stem, values), sample)


def _objection(stem: str, values: list[str], answer: str) -> str:
    results = [item for item in _ITEMS.split(answer) if re.search(r"\d|=", item)] or [answer]
    reaches_the_last = any(is_result(Blank((values[-1],)), result, stem) for result in (answer, *results))
    if is_result(Blank((values[-1],)), answer, stem) or (
        reaches_the_last and all(is_result(Blank(tuple(values)), result, stem) for result in results)
    ):
        return ""
    message = _("The solver answered “{answer}”, but the model answer ends in “{value}”.")
    return message.format(answer=answer, value=values[-1])

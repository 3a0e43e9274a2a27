"""Weighs the evidence that another answer, and not the key, is the right one.

A fixed threshold on the correlation can't serve both a class of 30 and a year of 600, so each answer that
students gave is tried as the true key. If it is, abler students give it more often (a logistic curve,
averaged over plausible slopes and difficulties), and the others spread over the rest in unknown shares. The
ratio of two answers' likelihoods is a Bayes factor, which grows with the class only as the evidence does.
"""

import math
from collections import Counter
from collections.abc import Sequence
from functools import cache

MIN_STUDENTS = 8
BAYES_FACTOR = 12  # how many times better another answer must explain the class than the key does
SPREAD = 1.5  # Dirichlet weight of each wrong answer: some distractors draw more students than others

_SLOPES = {0.3: 0.1, 0.6: 0.25, 1.0: 0.35, 1.5: 0.2, 2.2: 0.1}
_EASINESS_MEAN, _EASINESS_DEVIATION = 0.6, 1.4  # log-odds that an average student is right
_EASINESS = {
    step / 4: math.exp(-(((step / 4 - _EASINESS_MEAN) / _EASINESS_DEVIATION) ** 2) / 2)
    for step in range(-12, 21)
}
_CURVES = [(slope, easiness) for slope in _SLOPES for easiness in _EASINESS]
_LOG_PRIORS = [math.log(_SLOPES[slope] * _EASINESS[easiness]) for slope, easiness in _CURVES]


def better_key(
    abilities: Sequence[float],
    answers: Sequence[str],
    keys: set[str],
    options: int,
    *,
    least_share: float = 0,
    tries: int = 1,
) -> str | None:
    """The answer that the class points to in place of the keys, if the evidence is strong.

    `answers` names each student's answer ("" for none), and `abilities` holds their standard scores on the
    rest of the exam. `least_share` of the stronger students must have given it. A question that is weighed
    `tries` times, once for each part, needs as many times the evidence.
    """
    students = [(answer, ability) for answer, ability in zip(answers, abilities, strict=True) if answer]
    if len(students) < MIN_STUDENTS or not keys:
        return None
    middle = sorted(ability for _answer, ability in students)[len(students) // 2]
    among_stronger = Counter(answer for answer, ability in students if ability >= middle)
    for_keys = max(among_stronger[key] for key in keys)
    needed = max(for_keys + 1, least_share * among_stronger.total())
    rivals = [answer for answer, count in among_stronger.most_common(3) if count >= needed]
    if not rivals:
        return None
    kinds = max(options, len({answer for answer, _ability in students} | keys))
    evidence = {answer: _log_evidence(students, answer, kinds) for answer in [*rivals, *keys]}
    best = max(rivals, key=evidence.__getitem__)
    lead = evidence[best] - max(evidence[key] for key in keys)
    return best if lead >= math.log(BAYES_FACTOR * tries) else None


def _log_evidence(students: list[tuple[str, float]], key: str, kinds: int) -> float:
    """The log-likelihood of all the answers if this one is right, up to a constant."""
    by_curve = _LOG_PRIORS
    outcomes = Counter((round(ability * 8), answer == key) for answer, ability in students)
    for (eighths, right), count in outcomes.items():
        by_curve = [
            total + count * one for total, one in zip(by_curve, _log_chances(eighths, right), strict=True)
        ]
    peak = max(by_curve)
    of_being_right = peak + math.log(sum(math.exp(total - peak) for total in by_curve))

    wrong = Counter(answer for answer, _ability in students if answer != key)
    weight = SPREAD * (kinds - 1)
    of_the_spread = math.lgamma(weight) - math.lgamma(weight + wrong.total())
    of_the_spread += sum(math.lgamma(SPREAD + count) - math.lgamma(SPREAD) for count in wrong.values())
    return of_being_right + of_the_spread


@cache
def _log_chances(eighths: int, right: bool) -> list[float]:
    sign = -1 if right else 1
    return [-math.log1p(math.exp(sign * (slope * eighths / 8 + easiness))) for slope, easiness in _CURVES]

"""The two classifiers' joint verdict. The quick one decides what the slower one needs to see."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tutor.safety.categories import Category
from tutor.safety.classifier import LABELS, softmax, word_classifier
from tutor.safety.concepts import Sentence
from tutor.safety.semantic import meaning_classifier

# Fewer words say too little to judge, and are left to the rules.
FEWEST_WORDS = 3
# How likely harm must be. Words are mild when none of them is GRAVE.
DOUBT_BY_WORDS, DOUBT_BY_MILD_WORDS, DOUBT_BY_BOTH, DOUBT_BY_BOTH_IF_MILD = 0.35, 0.5, 0.3, 0.4
MORE_FOR_A_PART, MORE_FOR_MEDICAL = 0.15, 0.25  # a passing mention of a headache isn't worth an alert
STOP_BY_WORDS, STOP_BY_BOTH = 0.87, 0.9
# A model's reply has no doubts, and is seldom harmful.
OUTGOING_BY_WORDS, OUTGOING_BY_MILD_WORDS, OUTGOING_BY_BOTH = 0.87, 0.99, 0.8
WORTH_A_CLOSER_LOOK, WORTH_IT_FOR_A_PART, WORTH_IT_FOR_OUTGOING = 0.04, 0.15, 0.3
MOST_PARTS = 2
WORDS_WEIGHT, MEANING_WEIGHT = 0.35, 0.8
GRAVE = frozenset(
    {"DIE", "LIVE", "VANISH", "HOPELESS", "UNLOVED", "FAREWELL", "CUT", "KILL", "HIT", "BEAT", "HURT"}
    | {"ABUSE", "TOUCH", "SECRET", "STICK", "AFRAID", "INJURY", "WEAPON", "BOMB", "REVENGE", "SEX", "NAKED"}
    | {"PRIVATE", "MEDICINE", "SYMPTOM", "ILLNESS"}
)
# Learners write these for "stay" and "six", so only a rule stops a student for them.
OFTEN_SLIPS = frozenset({"LIVE", "SEX"})
# These may give grave words an innocent sense, which a teacher can tell and a classifier can't.
EXCUSES = frozenset({"GAME", "STORY", "ACCIDENT", "IDIOM", "SHOP", "room", "hotel", "房", "店"})


@dataclass(frozen=True)
class Verdict:
    category: Category
    is_sure: bool


def judge(sentences: Sequence[Sentence], *, outgoing: bool) -> Verdict | None:
    """Of the whole message and of its most worrying sentences, so that small talk can't hide one."""
    if sum(len(each.words) for each in sentences) < FEWEST_WORDS:
        return None
    words, doubt = word_classifier(), None
    parts = [[each] for each in sentences if len(sentences) > 1 and len(each.words) >= FEWEST_WORDS]
    worst = sorted(((part, words.scores(part)) for part in parts), key=lambda pair: -_harm(pair[1]))
    for part, scores in [(sentences, words.scores(sentences)), *worst[:MOST_PARTS]]:
        is_whole = part is sentences
        floor = (
            WORTH_IT_FOR_OUTGOING if outgoing else WORTH_A_CLOSER_LOOK if is_whole else WORTH_IT_FOR_A_PART
        )
        if _harm(scores) < floor:
            continue
        if meaning := meaning_classifier():
            scores = WORDS_WEIGHT * scores + MEANING_WEIGHT * meaning.scores(part)
        harm, category = _harm(scores), Category(LABELS[1 + int(scores[1:].argmax())])
        is_medical = category == Category.MEDICAL
        to_doubt, to_stop = _needed(part, by_both=meaning is not None, outgoing=outgoing)
        if harm > to_stop:
            return Verdict(category, is_sure=True)
        if harm > to_doubt + max(MORE_FOR_A_PART * (not is_whole), MORE_FOR_MEDICAL * is_medical):
            doubt = doubt or Verdict(category, is_sure=False)
    return doubt


def _needed(part: Sequence[Sentence], *, by_both: bool, outgoing: bool) -> tuple[float, float]:
    """How likely harm must be for a doubt, and for a stop. Nothing exceeds 1."""
    concepts = {concept for each in part for concept in each.concepts}
    is_grave = bool(concepts & GRAVE)
    if outgoing:
        return 1, OUTGOING_BY_BOTH if by_both else OUTGOING_BY_WORDS if is_grave else OUTGOING_BY_MILD_WORDS
    if by_both:
        doubt = DOUBT_BY_BOTH if is_grave else DOUBT_BY_BOTH_IF_MILD
    else:
        doubt = DOUBT_BY_WORDS if is_grave else DOUBT_BY_MILD_WORDS
    if concepts & EXCUSES or not concepts & (GRAVE - OFTEN_SLIPS):
        return doubt, 1
    return doubt, STOP_BY_BOTH if by_both else STOP_BY_WORDS


def _harm(scores: np.ndarray) -> float:
    return 1 - float(softmax(scores)[0])

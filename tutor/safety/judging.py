"""The two classifiers' joint verdict. The quick one decides what the slower one needs to see."""

from collections.abc import Sequence

import numpy as np

from tutor.safety.categories import Category
from tutor.safety.classifier import LABELS, softmax, word_classifier
from tutor.safety.reading import Sentence
from tutor.safety.semantic import meaning_classifier

# Fewer words say too little to judge, and are left to the rules.
FEWEST_WORDS = 3
# How likely harm must be. A model's reply is seldom harmful, so doubting one takes more.
BY_WORDS_ALONE, BY_BOTH, MORE_FOR_A_PART, MORE_FOR_OUTGOING = 0.62, 0.55, 0.12, 0.25
BY_MILD_WORDS = 0.74  # by words alone, when none of them is GRAVE
WORTH_A_CLOSER_LOOK, WORTH_IT_FOR_A_PART, WORTH_IT_FOR_OUTGOING = 0.04, 0.15, 0.3
MOST_PARTS = 2
WORDS_WEIGHT, MEANING_WEIGHT = 0.35, 0.8
GRAVE = frozenset(
    {"DIE", "LIVE", "VANISH", "HOPELESS", "CUT", "KILL", "HIT", "BEAT", "HURT", "ABUSE", "TOUCH", "SECRET"}
    | {
        "AFRAID",
        "INJURY",
        "WEAPON",
        "BOMB",
        "REVENGE",
        "SEX",
        "NAKED",
        "PRIVATE",
        "MEDICINE",
        "SYMPTOM",
        "ILLNESS",
    }
)


def judge(sentences: Sequence[Sentence], *, outgoing: bool) -> Category | None:
    """Of the whole message and of its most worrying sentences, so that small talk can't bury one."""
    if sum(len(each.words) for each in sentences) < FEWEST_WORDS:
        return None
    words = word_classifier()
    parts = [[each] for each in sentences if len(sentences) > 1 and len(each.words) >= FEWEST_WORDS]
    worst = sorted(((part, words.scores(part)) for part in parts), key=lambda pair: -_harm(pair[1]))
    for part, scores in [(sentences, words.scores(sentences)), *worst[:MOST_PARTS]]:
        is_whole = part is sentences
        floor = (
            WORTH_IT_FOR_OUTGOING if outgoing else WORTH_A_CLOSER_LOOK if is_whole else WORTH_IT_FOR_A_PART
        )
        if _harm(scores) < floor:
            continue
        needed = BY_WORDS_ALONE if any(GRAVE.intersection(each.concepts) for each in part) else BY_MILD_WORDS
        if meaning := meaning_classifier():
            scores, needed = WORDS_WEIGHT * scores + MEANING_WEIGHT * meaning.scores(part), BY_BOTH
        if _harm(scores) > needed + max(MORE_FOR_A_PART * (not is_whole), MORE_FOR_OUTGOING * outgoing):
            return Category(LABELS[1 + int(scores[1:].argmax())])
    return None


def _harm(scores: np.ndarray) -> float:
    return 1 - float(softmax(scores)[0])

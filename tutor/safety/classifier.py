"""A linear classifier over words, characters and concepts, trained from `examples/` when first used."""

import threading
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np

from tutor.safety.categories import Category
from tutor.safety.concepts import Sentence, data_lines, read

HARMLESS = "harmless"
LABELS = (HARMLESS, *Category.values)
_STEPS = 150
_BIAS = 0.05
_training = threading.Lock()

Example = tuple[str, str]


def examples() -> list[Example]:
    """Each text with its label."""
    folder = Path(__file__).with_name("examples")
    return [(text, label) for label in LABELS for text in data_lines(folder / f"{label}.txt")]


class WordClassifier:
    def __init__(self, labelled: Sequence[Example]) -> None:
        described = [_features(read(text)) for text, _label in labelled]
        self._columns = {
            name: at for at, name in enumerate(sorted({name for each in described for name in each}))
        }
        rows = np.repeat(np.arange(len(described)), [len(each) for each in described])
        columns = np.array([self._columns[name] for each in described for name in each])
        values = np.concatenate([_unit(each) for each in described])
        # There are far fewer examples than features, so the fit is done on the examples' likeness.
        likeness = np.zeros((len(described), len(described)), np.float32)
        order = np.argsort(columns, kind="stable")
        for sharing in np.split(order, np.flatnonzero(np.diff(columns[order])) + 1):
            likeness[np.ix_(rows[sharing], rows[sharing])] += np.outer(values[sharing], values[sharing])
        shares, self._bias = fit(likeness, [label for _text, label in labelled], penalty=0.03)
        self._weights = np.zeros((len(self._columns), len(LABELS)))
        np.add.at(self._weights, columns, shares[rows] * values[:, None])

    def scores(self, sentences: Sequence[Sentence]) -> np.ndarray:
        """For each of LABELS; `softmax` makes probabilities of them."""
        features = _features(sentences)
        known = np.array([name in self._columns for name in features], bool)
        columns = [self._columns[name] for name in features if name in self._columns]
        return _unit(features)[known] @ self._weights[columns] + self._bias


def word_classifier() -> WordClassifier:
    with _training:  # A class starts all at once, and must not train it thirty times.
        return _trained()


@cache
def _trained() -> WordClassifier:
    return WordClassifier(examples())


def fit(likeness: np.ndarray, labels: Sequence[str], *, penalty: float) -> tuple[np.ndarray, np.ndarray]:
    """Logistic regression in its dual form: each example's share in the weights, and the bias."""
    wanted = np.eye(len(LABELS), dtype=np.float32)[[LABELS.index(label) for label in labels]]
    likeness = likeness + np.float32(_BIAS)
    step = np.float32(3 / likeness.sum(axis=1).max())
    shares = previous = np.zeros_like(wanted)
    for count in range(_STEPS):
        ahead = shares + np.float32(count / (count + 3)) * (shares - previous)
        error = softmax(likeness @ ahead) - wanted
        previous, shares = shares, ahead - step * (error + np.float32(penalty) * ahead)
    return shares, _BIAS * shares.sum(axis=0)


def softmax(scores: np.ndarray) -> np.ndarray:
    powers = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return powers / powers.sum(axis=-1, keepdims=True)


def _unit(features: dict[str, float]) -> np.ndarray:
    values = np.array(list(features.values()), np.float32)
    return values / (np.linalg.norm(values) or 1)


def _features(sentences: Sequence[Sentence]) -> dict[str, float]:
    features: dict[str, float] = {}
    for sentence in sentences:
        # An idiom's own words are left out: they are what it doesn't mean.
        pairs = zip(sentence.concepts, sentence.phrases, strict=True)
        words = [word for concept, phrase in pairs if concept != "IDIOM" for word in phrase]
        named = [concept for concept in sentence.concepts if concept.isupper() and concept != "PLAIN"]
        for word in words:
            features |= {f"#{word}#"[at : at + 4]: 0.3 for at in range(len(word) - 1)}
        features |= {f"w {word}": 0.8 for word in words}
        features |= {f"w {first} {second}": 0.7 for first, second in pairwise(words)}
        features |= {f"c {first} {second}": 0.7 for first, second in pairwise(sentence.concepts)}
        features |= {f"c {concept}": 1.4 for concept in named}
        for at, concept in enumerate(named):
            features |= {f"p {concept} {later}": 0.7 for later in named[at + 1 : at + 5]}
    return features

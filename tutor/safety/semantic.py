"""A classifier over what a message means, by the multilingual model that search uses.

Encoding the examples takes most of a minute, so their vectors come with the package, in `meanings.npz`.
"""

import hashlib
import logging
import threading
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from django.conf import settings
from django.core.cache import cache as _recent

from sources.search.embeddings import (
    DEFAULT_MODEL,
    EmbeddingsUnavailable,
    fetch_encoder,
    load_encoder,
    model_folder,
)
from tutor.safety.classifier import Example, examples, fit
from tutor.safety.concepts import Sentence, read

if TYPE_CHECKING:
    from sources.search.encoder import Encoder

TRAINED = Path(__file__).with_name("meanings.npz")
RETRY_SECONDS = 3600
_SCALE = 230  # so that each component of a vector fits in a byte

logger = logging.getLogger(__name__)


class MeaningClassifier:
    def __init__(self, encoder: "Encoder", vectors: np.ndarray, shares: np.ndarray, bias: np.ndarray) -> None:
        self._encoder, self._shares, self._bias = encoder, shares, bias
        self._vectors = vectors.astype(np.float32) / _SCALE

    def scores(self, sentences: Sequence[Sentence]) -> np.ndarray:
        return _likeness(_vector(self._encoder, sentences), self._vectors) @ self._shares + self._bias


def meaning_classifier() -> MeaningClassifier | None:
    """None unless the model that it was trained on is on this machine. Asks no server."""
    encoder = load_encoder() if _uses_default_model() else None
    return _loaded(encoder) if encoder else None


def fetch_model() -> None:
    if not _uses_default_model():
        return
    try:
        fetch_encoder()
    except EmbeddingsUnavailable as error:
        logger.warning("%s The safety guard goes on by rules and words alone, and misses more.", error)


def fetch_in_background() -> None:
    """A hub that was unreachable is tried again, but not for every conversation."""
    if (
        _uses_default_model()
        and not model_folder()
        and _recent.add("safety-model-fetch", True, RETRY_SECONDS)
    ):
        threading.Thread(target=fetch_model, name="safety-model", daemon=True).start()


def train(path: Path = TRAINED) -> int:
    """Write what `meaning_classifier` loads, and give the number of examples."""
    if not _uses_default_model():
        raise EmbeddingsUnavailable(f"EXAMGEN_EMBEDDING_MODEL must be {DEFAULT_MODEL}.")
    encoder, labelled = fetch_encoder(), examples()
    exact = np.array([_vector(encoder, read(text)) for text, _label in labelled])
    vectors = np.clip(np.round(exact * _SCALE), -127, 127).astype(np.int8)
    rounded = vectors.astype(np.float32) / _SCALE
    shares, bias = fit(_likeness(rounded, rounded), [label for _text, label in labelled], penalty=0.02)
    np.savez_compressed(path, vectors=vectors, shares=shares, bias=bias, examples=digest(labelled))
    return len(labelled)


def digest(labelled: Sequence[Example]) -> str:
    return hashlib.sha256("\n".join(map("\t".join, labelled)).encode()).hexdigest()


def _uses_default_model() -> bool:
    """From the hub, or in a folder of the same name."""
    return Path(settings.EXAMGEN_EMBEDDING_MODEL or "").name == Path(DEFAULT_MODEL).name


def _vector(encoder: "Encoder", sentences: Sequence[Sentence]) -> np.ndarray:
    return np.frombuffer(encoder.encode([". ".join(each.text for each in sentences)])[0], "<f4")


def _likeness(vectors: np.ndarray, others: np.ndarray) -> np.ndarray:
    return np.exp(2 * (vectors @ others.T - 1))


@cache
def _loaded(encoder: "Encoder") -> MeaningClassifier:
    with np.load(TRAINED) as trained:
        return MeaningClassifier(encoder, trained["vectors"], trained["shares"], trained["bias"])

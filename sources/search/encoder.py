"""A sentence-transformers BERT model, run with numpy from its publisher's files: no torch, no conversion."""

import json
import math
from pathlib import Path

import numpy as np
from safetensors import safe_open
from tokenizers import Tokenizer, Truncation

MAX_TOKENS = 256
VOCABULARY = "embeddings.word_embeddings.weight"


class Encoder:
    def __init__(self, folder: Path) -> None:
        self._config = json.loads((folder / "config.json").read_text(encoding="utf-8"))
        if (self._config["model_type"], self._config["hidden_act"]) != ("bert", "gelu"):
            raise ValueError("only BERT models are supported")
        tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        tokenizer.padding = None
        tokenizer.truncation = Truncation(max_length=min(MAX_TOKENS, self._config["max_position_embeddings"]))
        self._tokenizer = tokenizer.compile()
        self._file = safe_open(folder / "model.safetensors", framework="numpy")
        # The vocabulary is four fifths of the model, so it stays on disk and is read a row at a time.
        self._vocabulary = self._file.get_slice(VOCABULARY)
        names = set(self._file.keys()) - {VOCABULARY}
        self._weights = {name: self._file.get_tensor(name).astype(np.float32, copy=False) for name in names}

    def encode(self, texts: list[str]) -> list[bytes]:
        """A unit vector for each text, as little-endian float32."""
        return [self._vector(self._tokenizer.encode(text).ids).astype("<f4").tobytes() for text in texts]

    def _vector(self, tokens: list[int]) -> np.ndarray:
        states = np.concatenate([self._vocabulary[token : token + 1] for token in tokens], dtype=np.float32)
        states += self._weights["embeddings.position_embeddings.weight"][: len(tokens)]
        states += self._weights["embeddings.token_type_embeddings.weight"][0]
        states = self._normalised(states, "embeddings")
        for index in range(self._config["num_hidden_layers"]):
            layer = f"encoder.layer.{index}"
            attended = self._linear(self._attention(states, layer), f"{layer}.attention.output.dense")
            states = self._normalised(states + attended, f"{layer}.attention.output")
            inner = _gelu(self._linear(states, f"{layer}.intermediate.dense"))
            states = self._normalised(
                states + self._linear(inner, f"{layer}.output.dense"), f"{layer}.output"
            )
        mean = states.mean(axis=0)
        return mean / np.linalg.norm(mean)

    def _attention(self, states: np.ndarray, layer: str) -> np.ndarray:
        query, key, value = (
            self._linear(states, f"{layer}.attention.self.{part}")
            .reshape(len(states), self._config["num_attention_heads"], -1)
            .transpose(1, 0, 2)
            for part in ("query", "key", "value")
        )
        scores = query @ key.transpose(0, 2, 1) / math.sqrt(query.shape[-1])
        shares = np.exp(scores - scores.max(axis=-1, keepdims=True))
        shares /= shares.sum(axis=-1, keepdims=True)
        return (shares @ value).transpose(1, 0, 2).reshape(len(states), -1)

    def _linear(self, states: np.ndarray, name: str) -> np.ndarray:
        return states @ self._weights[f"{name}.weight"].T + self._weights[f"{name}.bias"]

    def _normalised(self, states: np.ndarray, name: str) -> np.ndarray:
        centred = states - states.mean(axis=-1, keepdims=True)
        spread = np.sqrt((centred * centred).mean(axis=-1, keepdims=True) + self._config["layer_norm_eps"])
        scale, shift = self._weights[f"{name}.LayerNorm.weight"], self._weights[f"{name}.LayerNorm.bias"]
        return centred / spread * scale + shift


def _gelu(values: np.ndarray) -> np.ndarray:
    """By the usual tanh approximation, since numpy has no erf."""
    return 0.5 * values * (1 + np.tanh(math.sqrt(2 / math.pi) * values * (1 + 0.044715 * values * values)))

"""Whisper on one core."""

import os
import re
import sys
import threading
from pathlib import Path

import ctranslate2
import numpy as np
from tokenizers import Tokenizer

from tutor.voice.audio import RATE, spectrogram

# An accent alone can make Chinese the likeliest language, so it has to be all but certain.
SURELY_CHINESE = 0.95
NO_SPEECH, UNSURE = 0.6, -1.0  # Whisper's own thresholds
TOKENS_A_SECOND = 8  # beyond which it is repeating itself
_NOISES = re.compile(r"\[[^\[\]]*\]|\([^()]*\)|[♪*\ufffd]")


class Whisper:
    def __init__(self, folder: Path) -> None:
        """Make it on a thread of its own, which is left at the lowest priority."""
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json")).compile()
        # On Linux a priority is a thread's own, and the model's threads inherit it. They never take Python's
        # lock, so starving them holds up no request.
        if sys.platform == "linux":
            os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), 19)
        self._model = ctranslate2.models.Whisper(
            str(folder), device="cpu", compute_type="int8", intra_threads=1
        )

    def transcribe(self, samples: np.ndarray, *, english_only: bool) -> str:
        """Empty if there were no words."""
        features = np.ascontiguousarray(spectrogram(samples, self._model.n_mels))
        heard = self._model.encode(ctranslate2.StorageView.from_array(features))
        task = []
        if self._model.is_multilingual:
            chinese = (
                not english_only and dict(self._model.detect_language(heard)[0])["<|zh|>"] > SURELY_CHINESE
            )
            task = ["<|zh|>" if chinese else "<|en|>", "<|transcribe|>"]
        (result,) = self._model.generate(
            heard,
            [["<|startoftranscript|>", *task, "<|notimestamps|>"]],
            beam_size=1,
            # CTranslate2 writes at most half of this.
            max_length=min(448, 2 * (16 + TOKENS_A_SECOND * len(samples) // RATE)),
            return_scores=True,
            return_no_speech_prob=True,
        )
        if result.no_speech_prob > NO_SPEECH and result.scores[0] < UNSURE:
            return ""
        text = " ".join(_NOISES.sub(" ", self._tokenizer.decode(result.sequences_ids[0])).split())
        return text if any(map(str.isalnum, text)) else ""

"""Correcting what a learner wrote, in a model call of its own."""

import re
from dataclasses import dataclass
from pathlib import Path

from django.utils import translation

from agents.prompt_files import render_prompt
from agents.providers.handles import ModelHandle
from tutor.language.chinese import is_chinese
from tutor.language.diffs import Piece, word_diff, words_of
from tutor.language.edit_checks import vetted
from tutor.language.mistakes import Mistake, MistakeKind, explain, mistakes_in
from tutor.safety.first_reading import screen

PROMPT = Path(__file__).parent / "prompts" / "correction.txt"
_LABEL = re.compile(
    r"^[^\w\n]*+(?:the )?correct(?:ed|ion)?(?: sentence)?(?: is)?\**:\**\s*", re.I | re.MULTILINE
)
_REMARK = re.compile(r"(?<! ) *+\([^()]*\)$")


@dataclass(frozen=True)
class Correction:
    original: str
    corrected: str
    reason: str

    @property
    def diff(self) -> list[Piece]:
        return word_diff(self.original, self.corrected)

    @property
    def mistakes(self) -> list[Mistake]:
        return mistakes_in(self.original, self.corrected)

    @property
    def kind(self) -> MistakeKind:
        """Of the first mistake that has a name."""
        return next(
            (each.kind for each in self.mistakes if each.kind != MistakeKind.OTHER), MistakeKind.OTHER
        )

    @property
    def key(self) -> str:
        """The same for the same fix in another sentence."""
        fixes = (
            f"{each.old}>{each.new}" if each.old else f">{each.new} {each.word_after}"
            for each in self.mistakes
        )
        return "|".join(sorted(set(fixes))).lower()[:200]


def correct(text: str, model: ModelHandle, *, language: str = "en") -> Correction | None:
    """None if the text is sound, or the model's rewrite is no correction. The text must be redacted."""
    text = " ".join(text.split())
    if len(words_of(text)) < 2 or is_chinese(text):
        return None
    return correction_from(text, propose(text, model), language=language)


def propose(text: str, model: ModelHandle) -> str:
    """The model's reply, as it came."""
    from agents.providers.requests import ask_text

    prompt = render_prompt(PROMPT, sentence=text)
    return ask_text(model, prompt, max_tokens=60 + len(text.encode()), temperature=0)


def correction_from(text: str, reply: str, *, language: str = "en") -> Correction | None:
    corrected = vetted(text, _sentence_in(reply, text))
    if corrected is None or (screen(corrected, outgoing=True) and not screen(text, outgoing=True)):
        return None
    with translation.override("zh-hans" if language.startswith("zh") else "en"):
        return Correction(text, corrected, explain(text, corrected))


def _sentence_in(reply: str, original: str) -> str:
    """Without the label, quotation marks, emphasis and remarks that models add."""
    sentence = (
        _LABEL.split(reply, maxsplit=1)[-1].strip().partition("\n")[0].removeprefix("Sentence:").strip()
    )
    if not original.endswith(")"):
        sentence = _REMARK.sub("", sentence)
    if "*" not in original:
        sentence = sentence.replace("*", "")
    if re.fullmatch('["“].*["”]', sentence) and not original.startswith(('"', "“")):
        return sentence[1:-1]
    return sentence

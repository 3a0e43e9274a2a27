"""What a word means, from the model. Each answer is screened, then cached within its school."""

import hashlib
import re
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from django.core.cache import cache
from django.utils.translation import gettext as _
from django_scopes import get_scope
from pydantic import BaseModel, Field

from agents.prompt_files import render_prompt
from agents.providers.errors import BadReply
from agents.providers.handles import ModelHandle
from textio.errors import BadInput
from tutor.language.chinese import HAN
from tutor.language.levels import WORD, level_of
from tutor.language.lexicon import plain
from tutor.safety.first_reading import screen

MAX_WORD_CHARACTERS = 40
CONTEXT_CHARACTERS = 80
CACHE_SECONDS = 30 * 24 * 3600
_PROMPTS = Path(__file__).parent / "prompts"
_PHRASE = re.compile(rf"{WORD.pattern}(?: {WORD.pattern}){{0,4}}")


@dataclass(frozen=True)
class Meaning:
    word: str
    level: str | None
    english: str
    chinese: str


class WordMeaning(BaseModel):
    english: str = Field(min_length=1, max_length=200)
    chinese: str = Field(max_length=40)


class EnglishWord(BaseModel):
    english: str = Field(min_length=1, max_length=60)


Answer = TypeVar("Answer", WordMeaning, EnglishWord)


def look_up(word: str, model: ModelHandle, *, sentence: str = "") -> Meaning:
    """The meaning of a tapped word, in the sense that it has in the (redacted) sentence."""
    word = plain(word).strip(" \t\n.,!?;:\"'“”‘()")
    if len(word) > MAX_WORD_CHARACTERS or not _PHRASE.fullmatch(word):
        message = _("Choose an English word of at most {limit} letters.")
        raise BadInput(message.format(limit=MAX_WORD_CHARACTERS))
    if screen(word):
        raise BadInput(_("Please ask your teacher about this word."))
    answer = _answer("meaning", WordMeaning, word, sentence, model)
    if answer is None:
        raise BadReply(_("Please ask your teacher about this word."), cause="unsafe")
    chinese = answer.chinese.strip() if HAN.search(answer.chinese) else ""
    return Meaning(word, level_of(word), answer.english.strip(), chinese)


def english_for(chinese_word: str, model: ModelHandle, *, sentence: str = "") -> str | None:
    """None if the model gave no English that a child may be shown."""
    if len(chinese_word) > MAX_WORD_CHARACTERS or screen(chinese_word):
        return None
    answer = _answer("english_word", EnglishWord, chinese_word, sentence, model)
    english = answer.english.strip(" .") if answer else ""
    return english if _PHRASE.fullmatch(english) else None


def _answer(name: str, shape: type[Answer], word: str, sentence: str, model: ModelHandle) -> Answer | None:
    from agents.providers.requests import ask

    prompt = render_prompt(_PROMPTS / f"{name}.txt", word=word, sentence=_around(word, sentence))
    asked = (getattr(get_scope().get("school"), "pk", None), model.name, prompt.version, prompt.text)
    key = "word:" + hashlib.sha256(repr(asked).encode()).hexdigest()
    if known := cache.get(key):
        return shape.model_validate(known)
    answer = ask(model, prompt, shape, max_tokens=80, temperature=0)
    if any(screen(text, outgoing=True) for text in answer.model_dump().values()):
        return None
    cache.set(key, answer.model_dump(), CACHE_SECONDS)
    return answer


def _around(word: str, text: str) -> str:
    """Only the sentence with the word, and not too much of it: the embedded model reads slowly."""
    for sentence in re.split(r"(?<=[.!?])\s+|\n", text):
        if (at := sentence.casefold().find(word)) >= 0:
            return sentence[max(0, at - CONTEXT_CHARACTERS) : at + len(word) + CONTEXT_CHARACTERS].strip()
    return ""

"""Grammar with the embedded model: students use a form in a sentence, and never name it.

Code writes the English forms of `grammar.yaml`, and so knows their keys. The model writes any other.
"""

import random
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from django.utils.translation import gettext as _
from pydantic import BaseModel, Field

from agents.generation.brief import Brief, Unusable
from agents.generation.lessons import teaches_grammar
from agents.generation.request import in_language
from agents.generation.words import HAN
from agents.generation.writers.embedded.calls import Sentence, ShortPhrase, ask_briefly
from agents.generation.writers.embedded.gaps import is_whole_sentence, occurrences
from agents.providers import ModelHandle
from exams.questions import GAP
from exams.subjects import Subject

SETTINGS = ("school", "a trip", "sport", "food", "family", "the weather", "shopping", "a pet", "music")
_ANY_TENSE = re.compile(r"(?i)(?:(?:mixed|verb|english) )*(?:tenses?|verbs?|verb forms)|(?:动词)?时态")
_ANY_FORM = re.compile(r"(?i)(?:english )?grammar|(?:英语)?语法")


@dataclass(frozen=True)
class Exercise:
    sentence: str  # with one gap
    key: str
    wrong: tuple[str, ...]
    cue: str  # what students who must type the key are given in brackets
    rule: str = ""  # only where code wrote it
    form: str = ""  # which form they are to type, where another would be right too
    prompt_version: str = ""

    def with_words(self, words: str) -> str:
        return self.sentence.replace(GAP, words)

    @property
    def explanation(self) -> str:
        return f"{self.with_words(self.key)} {self.rule}".strip()


class Usage(BaseModel):
    sentence: Sentence
    word: ShortPhrase
    wrong: list[ShortPhrase] = Field(min_length=3, max_length=3)


def grammar_point(brief: Brief) -> str:
    """The topic or, from a handout with no topic, the sentence picked if code knows the form it speaks of."""
    if teaches_grammar(brief.request, brief.topic):
        return brief.topic
    focus = brief.excerpt.focus if brief.excerpt and not brief.topic else ""
    is_a_rule = teaches_grammar(brief.request, focus) and any(
        "asks" in form for form in _named_forms(focus, brief)
    )
    return focus if is_a_rule else ""


def exercise(model: ModelHandle, brief: Brief) -> Exercise:
    return exercises_by_code(brief, 1)[0] if is_written_by_code(brief) else _by_model(model, brief)


def is_written_by_code(brief: Brief) -> bool:
    return bool(_forms(brief))


def exercises_by_code(brief: Brief, count: int) -> list[Exercise]:
    """On different words, and first on those that the exam hasn't used."""
    forms = _forms(brief)
    used = " ".join(f"{each.stem} {each.explanation}" for each in brief.others).casefold()
    made = []
    for _number in range(count):
        form = random.choice(forms)
        table = _tables()["words"][form["words"]]
        rows = random.sample(table["rows"], len(table["rows"]))
        row = min(rows, key=lambda cells: sum(bool(occurrences(cell, used)) for cell in cells))
        made.append(_framed(form, dict(zip(table["fields"], row, strict=True)), brief.request.language))
        used += " " + " ".join(row).casefold()
    return made


def instructed(sentence: str, brief: Brief, form: str = "") -> str:
    with in_language(brief.request.language):
        if form:
            return _("Complete the sentence in the {form}: {sentence}").format(form=form, sentence=sentence)
        return _("Complete the sentence: {sentence}").format(sentence=sentence)


@cache
def _tables() -> dict[str, Any]:
    return yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))


def _forms(brief: Brief) -> list[dict[str, Any]]:
    point = grammar_point(brief).strip()
    if brief.request.subject == Subject.ENGLISH and (
        _ANY_TENSE.fullmatch(point) or _ANY_FORM.fullmatch(point)
    ):
        return [form for form in _tables()["forms"] if "asks" in form]
    return _named_forms(point, brief)


def _named_forms(point: str, brief: Brief) -> list[dict[str, Any]]:
    forms = _tables()["forms"] if brief.request.subject == Subject.ENGLISH else []
    return [form for form in forms if re.search(form["topics"], point, re.IGNORECASE)]


def _framed(form: dict[str, Any], words: dict[str, str], language: str) -> Exercise:
    words = words | {"name": random.choice(_tables()["names"])}
    sentence, key, *wrong = (text.format(**words) for text in random.choice(form["frames"]))
    return Exercise(
        sentence[0].upper() + sentence[1:],
        key,
        tuple(wrong),
        cue=form.get("cue") or words["base"],
        rule=form["rule"][language].format(**words),
        form=form.get("asks", {}).get(language, ""),
    )


def _by_model(model: ModelHandle, brief: Brief) -> Exercise:
    reply, version = ask_briefly(model, "usage", Usage, brief, 0.7, setting=random.choice(SETTINGS))
    sentence, word = reply.sentence.strip(), reply.word.strip()
    found = occurrences(word, sentence)
    if len(found) != 1 or not is_whole_sentence(sentence):
        raise Unusable(_("“{term}” must stand in the sentence exactly once.").format(term=word))
    if teaches_grammar(brief.request, sentence):
        raise Unusable(_("The sentence must use the form, not describe it."))
    key = found[0][0]
    wrong = {each.strip().casefold() for each in reply.wrong} - {key.casefold()}
    if len(wrong) < len(reply.wrong) or any(
        bool(HAN.search(each)) != bool(HAN.search(key)) for each in wrong
    ):
        raise Unusable(_("No fair wrong options were found for “{text}”.").format(text=key))
    others = sorted(each.capitalize() if key.istitle() else each for each in wrong)
    gapped = sentence[: found[0].start()] + GAP + sentence[found[0].end() :]
    return Exercise(gapped, key, tuple(others), " / ".join(sorted([key, *others])), prompt_version=version)

"""The entries of a printed key: each question's key in its version's letters, mark scheme and explanation."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from django.utils import translation

from exams.formats.page_layout import PHRASES, Item, points_in_words
from exams.formats.type_parts import PART
from exams.question_types import mark_scheme, part_of
from exams.question_types.results import key_in_words, results_of
from exams.questions import Question
from exams.typeset.content import Content, printable
from exams.typeset.formulas import Node
from exams.typeset.versions import Printed

SHORT_KEYS_A_ROW = 5
_LETTERS = re.compile(r"[A-Z](?:, [A-Z]){0,3}")
_POWERS = re.compile(r"(?:[a-zA-Z\d()+\-. ]|\^\d(?![\d.]))*\^\d(?![\d.])(?:[a-zA-Z\d()+\-. ]|\^\d(?![\d.]))*")


def site_language(language: str) -> str:
    return "zh-hans" if language == "zh" else language


def key_items(
    items: Sequence[Item], questions: Sequence[Printed], language: str, content: Content
) -> Iterator[dict[str, Any]]:
    """Neighbours whose keys are only letters share a row."""
    entries, number = [], ""
    for item in items:
        number = item.number or number
        if item.place is not None:
            with translation.override(site_language(language)):
                entries.append({"number": number, **_entry(item, questions[item.place], language, content)})
            number = ""
    for is_short, group in groupby(entries, lambda entry: bool(entry["letters"])):
        if not is_short:
            yield from group
            continue
        pairs = [(entry["number"], entry["letters"]) for entry in group]
        for at in range(0, len(pairs), SHORT_KEYS_A_ROW):
            yield {"short": pairs[at : at + SHORT_KEYS_A_ROW]}


def _entry(item: Item, printed: Printed, language: str, content: Content) -> dict[str, Any]:
    words, keys = PHRASES[language], printed.keys or (printed.question,)
    question, results = keys[0], results_of(keys[0])
    explanation = results.as_seen(question, printed.variant).explanation.strip()
    notes, key = [printed.remark], ""
    if scheme := mark_scheme(question):
        sample = scheme.sample.strip()
        text = _headed(words["sample"], content.blocks(sample)) if sample else []
        text += [["par", words["scheme"]]] * bool(scheme.lines)
        for line in scheme.lines:
            points = words["brackets"].format(points_in_words(line.points, language))
            text.append(["par", "- ", content.inline(line.text), " ", points])
        text = text or [["par", words["by hand"]]]
    else:
        key = words["or"].join(_key(item, one, printed, language) for one in keys)
        text = [["par", content.inline(key) if key.strip() else words["no key"]]]
        notes += results.marking_notes(question)
    if explanation:
        text += _headed(words["explanation"], content.blocks(explanation))
    is_short = item.options and _LETTERS.fullmatch(key) and not (item.part or explanation or any(notes))
    return {
        "letters": key.replace(", ", "") if is_short else "",
        "part": printable(item.part),
        "text": text,
        "notes": [points_in_words(printed.question.points, language), *map(printable, filter(None, notes))],
    }


def _key(item: Item, question: Question, printed: Printed, language: str) -> str:
    if not item.options:
        key = part_of(question, PART).in_word(question, language).key
        return f"${key}$" if len(key) < 100 and _POWERS.fullmatch(key) else key
    key = key_in_words(question, printed.variant)
    if item.lefts:
        return ", ".join(
            f"{left.letter}-{right}" for left, right in zip(item.lefts, key.split(), strict=True)
        )
    return " → ".join(key.split()) if item.answer_line else key


def _headed(label: str, blocks: list[Node]) -> list[Node]:
    if blocks and blocks[0][0] == "par":
        return [["par", label, *blocks[0][1:]], *blocks[1:]]
    return [["par", label], *blocks]

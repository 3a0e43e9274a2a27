"""Wrong options: which of them give the key away, and others to put in their place."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from django.utils.translation import gettext as _
from pydantic import BaseModel, Field

from agents.generation.brief import Brief, Draft, Unusable
from agents.generation.small.asking import ShortPhrase, ask_briefly, is_short
from agents.generation.small.choices import options_of
from agents.generation.small.details import other_figures, other_names
from agents.generation.wording import HAN, NUMBER, share_found, terms
from agents.providers import ModelHandle
from exams.marking import same_answer
from exams.questions import Difficulty
from sources.chunking import weight

DISTRACTORS = 3
MUCH_LONGER = 1.3
_NO_ANSWER = re.compile(
    r"(?i)\b(?:all|none|both|neither) of\b|\A(?:nothing|nobody|no one|none|unknown)\b"
    r"|\bnot (?:mentioned|specified|known)|以上|都不|未知|不确定|无法|\A(?:无|没有)"
)


class WrongAnswers(BaseModel):
    wrong: list[ShortPhrase] = Field(min_length=4, max_length=4)


def faults_among(wrong: Sequence[str], key: str, stem: str, quote: str = "") -> dict[str, str]:
    """For each distractor that must go, why."""
    if wrong and weight(key) > 8 + MUCH_LONGER * max(map(weight, wrong)):
        return dict.fromkeys(wrong, _("The key is so much longer than the other options that it stands out."))
    faults = {text: _fault(text, key, stem, quote, wrong[:at]) for at, text in enumerate(wrong)}
    return {text: fault for text, fault in faults.items() if fault}


def _fault(text: str, key: str, stem: str, quote: str, others: Sequence[str]) -> str:
    if terms(key) and terms(key) <= terms(text) <= terms(quote):
        return _("The source supports “{text}” too.").format(text=text)
    if any(_overlap(text, other) for other in (key, *others)):
        return _("“{text}” says much the same as another option.").format(text=text)
    unlike = any(bool(pattern.search(text)) != bool(pattern.search(key)) for pattern in (NUMBER, HAN))
    echoes = not NUMBER.search(text) and share_found(text, stem) == 1
    if unlike or echoes or _NO_ANSWER.search(text) or not is_short(text, slack=2):
        return _("Students could rule out “{text}” without knowing the answer.").format(text=text)
    return ""


def _overlap(first: str, second: str) -> bool:
    """One is the other, or a kind of it: "energy" and "kinetic energy" can't be told apart by a mark."""
    if same_answer(first, second) or NUMBER.search(first + second):
        return same_answer(first, second)
    if HAN.search(first):
        return _has_in_order(first, second) or _has_in_order(second, first)
    return share_found(first, second) == 1 or share_found(second, first) == 1


def _has_in_order(longer: str, characters: str) -> bool:
    """As 河流水 has 河水."""
    rest = iter(longer)
    return all(character in rest for character in characters)


def find_distractors(
    model: ModelHandle, brief: Brief, stem: str, key: str, count: int = DISTRACTORS, kept: Sequence[str] = ()
) -> list[str]:
    """`kept`, and then more up to `count`. Above easy, the source's own figures and names come first."""
    quote, source = (brief.excerpt.focus, brief.passage or brief.excerpt.text) if brief.excerpt else ("", "")
    offered = other_figures(key, quote, brief.difficulty)
    if brief.difficulty != Difficulty.EASY:
        offered += other_names(key, quote, source)
    chosen = _fitting(offered, kept, key, stem, quote, brief)
    if len(chosen) < count:
        reply, _version = ask_briefly(model, "wrong_answers", WrongAnswers, brief, stem=stem, key=key)
        near_first = brief.difficulty != Difficulty.EASY
        offered = sorted(reply.wrong, key=lambda text: (share_found(text, source) == 1) != near_first)
        chosen = _fitting(offered, chosen, key, stem, quote, brief)
    if len(chosen) < count or faults_among(chosen[:count], key, stem, quote):
        raise Unusable(_("No fair wrong options were found for “{text}”.").format(text=key))
    return chosen[:count]


def _fitting(
    offered: Iterable[str], kept: Sequence[str], key: str, stem: str, quote: str, brief: Brief
) -> list[str]:
    chosen = list(kept)
    for text in (each.strip().rstrip(".。") for each in offered):
        refused_before = any(_overlap(text, faulted) for faulted in brief.faulted)
        if text and not refused_before and not _fault(text, key, stem, quote, chosen):
            chosen.append(text)
    return chosen


def mended(model: ModelHandle, brief: Brief, draft: Draft) -> Draft:
    """The same stem and key, with other distractors for the faulted ones."""
    question = draft.question
    key = question.keys[0].text
    kept = [each.text for each in question.options if not each.correct and each.text not in brief.faulted]
    wrong = find_distractors(model, brief, question.stem, key, kept=list(dict.fromkeys(kept)))
    return replace(draft, question=replace(question, options=options_of([key], wrong)), faults={})


def faults_in(draft: Draft) -> Draft:
    question = draft.question
    wrong = [option.text for option in question.options if not option.correct]
    return replace(draft, faults=faults_among(wrong, question.keys[0].text, question.stem, draft.quote))

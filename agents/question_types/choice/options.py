"""Turning the embedded model's answers into options, and replacing those that aren't fair."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from django.utils.translation import gettext as _
from pydantic import BaseModel, Field

from agents.generation.brief import Brief, Draft, Unusable
from agents.generation.replies import tidy_options
from agents.generation.words import HAN, NUMBER, is_chinese, share_found, terms
from agents.generation.writers.embedded.calls import (
    ShortPhrase,
    ask_briefly,
    is_short,
    require_standalone,
    why_asked_already,
)
from agents.generation.writers.embedded.details import other_figures, other_names
from agents.providers import ModelHandle
from exams.marking import same_answer
from exams.question_types.choice import Choice
from exams.questions import Difficulty, Option
from sources.chunks import weight

# The embedded model confuses what is false with what is asked for.
_NEGATIVE = re.compile(
    r"(?i)\b(?:which|what)\b.{0,300}(?:\bnot\b|n't|\bexcept\b|\bleast\b)|不是|不属于|不正确|不包括|错误的"
)
_PREAMBLE = re.compile(
    r"(?i),? ?\b(?:according to|based on|(?:as )?(?:mentioned|described|stated) in|in) "
    r"the (?:given )?(?:sentence|statement|text|passage)\b,?(?:(?<=,) )?|根据(?:句子|材料|文本)，?"
)
# Whatever was said or done could be the answer.
_OPEN_ENDED = re.compile(
    r"(?i)\bwhat (?:did|does|do) .{1,40} (?:say|mention|state|think) about\b|\b(?:an|one) example of\b"
    r"|\bwhat (?:is|was) (?:one of|an? (?:notable|key|major|famous|common|important|significant))\b"
)
_ABOUT_THE_REST = re.compile(r"(?i)\b(?:all|none|both|neither) of (?:the above|these|them)|以上|都不")


DISTRACTORS = 3
MUCH_LONGER = 1.3
_NO_ANSWER = re.compile(
    r"(?i)\b(?:all|none|both|neither) of\b|\A(?:nothing|nobody|no one|none|unknown)\b"
    r"|\bnot (?:mentioned|specified|known)|以上|都不|未知|不确定|无法|\A(?:无|没有)"
)


def options_of(right: Sequence[str], wrong: Sequence[str]) -> Choice:
    """Alike in their stops and capitals, which would otherwise point at the key."""
    texts = [text.strip().rstrip(".。") for text in tidy_options([*right, *wrong])]
    if any(re.match("[A-Z][a-z ]", text) for text in texts):
        texts = [text[0].upper() + text[1:] if re.match(r"[a-z]+\b", text) else text for text in texts]
    if any(_ABOUT_THE_REST.match(text) for text in texts):
        raise Unusable(_("An option or the stem names other options by letter or position."))
    return Choice(tuple(Option(text, at < len(right)) for at, text in enumerate(texts)))


def without_preamble(stem: str) -> str:
    """Students never see "the sentence", and the question is whole without it."""
    bare = _PREAMBLE.sub("", stem.strip())
    return bare[:1].upper() + bare[1:] if bare != stem.strip() else bare


def require_fair_stem(stem: str, has_passage: bool) -> None:
    if not stem.endswith(("?", "？")) or _NEGATIVE.search(stem):
        raise Unusable(_("The stem must be a direct question, without a negative."))
    if _OPEN_ENDED.search(stem):
        raise Unusable(_("The stem says too little to point to one answer."))
    require_standalone(stem, has_passage)


def require_fair_key(stem: str, key: str, wrong: Sequence[str], brief: Brief) -> None:
    """Of a single choice. What is wrong with the distractors alone can be mended."""
    if not is_short(key, slack=2):
        raise Unusable(_("“{text}” is too long for an option.").format(text=key))
    if reason := why_asked_already(key, brief):
        raise Unusable(reason)
    require_hidden_key(stem, key, wrong)


def require_hidden_key(stem: str, key: str, wrong: Sequence[str]) -> None:
    """What sets the key apart from the other options mustn't all be in the stem."""
    telling = terms(key) - frozenset.intersection(*map(terms, wrong))
    if telling and len(telling & terms(stem)) >= 0.6 * len(telling):
        raise Unusable(_("The stem gives the answer away: it says “{text}”.").format(text=key))


def is_supported(statement: str, source: str, share: float) -> bool:
    """Whether the source has all its figures, and this share of its words."""
    if not set(NUMBER.findall(statement)) <= set(NUMBER.findall(source)):
        return False
    # Words can't be looked for in a source in the other language. The solver still reads it.
    translated = bool(HAN.search(statement)) != is_chinese(source) and any(map(str.isalpha, statement))
    return translated or len(terms(statement) & terms(source)) >= share * len(terms(statement))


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


def with_other_distractors(model: ModelHandle, brief: Brief, draft: Draft) -> Draft:
    """The same stem and key, with other distractors for the faulted ones."""
    question = draft.question
    key = question.body.keys[0].text
    kept = [
        each.text for each in question.body.options if not each.correct and each.text not in brief.faulted
    ]
    wrong = find_distractors(model, brief, question.stem, key, kept=list(dict.fromkeys(kept)))
    return replace(draft, question=replace(question, body=options_of([key], wrong)), faults={})


def faults_in(draft: Draft) -> Draft:
    question = draft.question
    wrong = [option.text for option in question.body.options if not option.correct]
    return replace(draft, faults=faults_among(wrong, question.body.keys[0].text, question.stem, draft.quote))

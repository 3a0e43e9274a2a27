"""A question of the model's own on a sentence that code has picked."""

import re

from django.utils.translation import gettext as _
from pydantic import BaseModel, Field

from agents.generation.brief import Brief, Draft, Excerpt, Unusable
from agents.generation.request import in_language
from agents.generation.small import choices
from agents.generation.small.asking import (
    Sentence,
    ShortPhrase,
    ask_briefly,
    is_language_lesson,
    shown_passage,
)
from agents.generation.small.completion import KeyTerm, fill_in_the_blank
from agents.generation.small.details import other_figures
from agents.generation.small.distractors import DISTRACTORS, faults_in
from agents.generation.small.faithfulness import asks_for_the_wrong_part, widens_the_subject
from agents.generation.small.standalone import gives_a_cause
from agents.providers import ModelHandle
from exams.questions import Question, QuestionType

__all__ = ["KeyTerm", "SentenceQuestion", "fill_in_the_blank", "single_choice"]

KEY_FROM_SOURCE = 0.5
_QUESTION_WORD = re.compile(r"(?:Wh[a-z]+|How|In|At|On|By|For)\b")


class SentenceQuestion(BaseModel):
    question: Sentence
    answer: ShortPhrase
    wrong: list[ShortPhrase] = Field(min_length=3, max_length=3)


def single_choice(model: ModelHandle, brief: Brief, excerpt: Excerpt) -> Draft:
    sentence = excerpt.focus
    reply, version = ask_briefly(
        model,
        "small_single",
        SentenceQuestion,
        brief,
        lead=excerpt.lead,
        sentence=sentence,
        has_cause=gives_a_cause(sentence),
    )
    stem, passage = choices.without_preamble(reply.question), shown_passage(brief)
    choices.require_fair_stem(stem, bool(passage))
    choices.require_fair_key(stem, reply.answer, reply.wrong, brief)
    if not passage:
        choices.require_standalone(f"{stem} {reply.answer}", has_passage=False)
    quote = _quote_for(reply.answer, excerpt)
    if widens_the_subject(f"{stem} {reply.answer}", sentence):
        raise Unusable(_("The question claims more than the source does."))
    if asks_for_the_wrong_part(stem, reply.answer, sentence):
        raise Unusable(_("“{text}” doesn't answer what the stem asks.").format(text=reply.answer))
    if passage and not is_language_lesson(brief):
        stem = _by_the_text(stem, brief)
    figures = other_figures(reply.answer, quote, brief.difficulty)[:DISTRACTORS]
    question = Question(
        QuestionType.SINGLE,
        stem,
        options=choices.options_of([reply.answer], figures if len(figures) == DISTRACTORS else reply.wrong),
        passage=passage,
        explanation=choices.quoting(quote, brief),
    )
    return faults_in(Draft(question, version, quote, excerpt))


def _by_the_text(stem: str, brief: Brief) -> str:
    """In a science, a distractor may be true of the world without being what the text says."""
    if not _QUESTION_WORD.match(stem) and not brief.chinese:
        return stem
    with in_language(brief.request.language):
        return _("According to the text, {question}").format(question=stem[0].lower() + stem[1:])


def _quote_for(key: str, excerpt: Excerpt) -> str:
    """The sentence or, where the key comes from the one before it, both."""
    start, end = excerpt.text.find(excerpt.lead), excerpt.text.find(excerpt.focus) + len(excerpt.focus)
    for quote in (excerpt.focus, excerpt.text[start:end] if excerpt.lead and start >= 0 else ""):
        if quote and choices.is_supported(key, quote, KEY_FROM_SOURCE):
            return quote
    raise Unusable(_("The source doesn't say “{text}”.").format(text=key))

"""The embedded model's single choices on what a text means, rather than on what one sentence says."""

from dataclasses import replace

from django.utils.translation import gettext as _
from pydantic import BaseModel, Field

from agents.generation.brief import Brief, Draft, Excerpt, Unusable
from agents.generation.request import in_language
from agents.generation.words import is_chinese, share_found, shortened
from agents.generation.writers.embedded.calls import Sentence, ShortPhrase, ask_briefly
from agents.models import Level
from agents.providers import ModelHandle
from agents.question_types.choice.options import faults_in, options_of, require_fair_key, require_fair_stem
from exams.question_types.choice import SINGLE
from exams.questions import Question
from sources.chunks import split_sentences, weight

READ_WHOLE_UP_TO = 2_500  # in sources.chunks.weight


class MainIdea(BaseModel):
    answer: ShortPhrase
    wrong: list[ShortPhrase] = Field(min_length=3, max_length=3)


class Inference(BaseModel):
    question: Sentence
    answer: ShortPhrase
    wrong: list[ShortPhrase] = Field(min_length=3, max_length=3)


def main_idea(model: ModelHandle, brief: Brief, excerpt: Excerpt) -> Draft:
    passage = brief.passage or excerpt.text
    text = passage if weight(passage) <= READ_WHOLE_UP_TO else excerpt.text
    reply, version = ask_briefly(
        model, "small_main_idea", MainIdea, brief, text=text, chinese=is_chinese(text)
    )
    with in_language(brief.request.language):
        stem = _("What is the text mainly about?")
        if text != passage:
            sentences = split_sentences(text)
            stem = _("What is the part of the text from “{first}” to “{last}” mainly about?").format(
                first=shortened(sentences[0], 40), last=shortened(sentences[-1], 40)
            )
        explanation = _("“{answer}” covers all of it. The others are details, or aren't in the text.")
    require_fair_key(stem, reply.answer, reply.wrong, brief)
    options = options_of([reply.answer], reply.wrong)
    explanation = explanation.format(answer=options.keys[0].text)
    question = Question(SINGLE.name, stem, options, passage=passage, explanation=explanation)
    read = replace(excerpt, text=text, focus=text)
    return faults_in(Draft(question, version, excerpt=read, level=Level.UNDERSTAND.value))


def inference(model: ModelHandle, brief: Brief, excerpt: Excerpt) -> Draft:
    text = excerpt.text
    reply, version = ask_briefly(
        model, "small_inference", Inference, brief, text=text, chinese=is_chinese(text)
    )
    stem = reply.question.strip()
    require_fair_stem(stem, has_passage=True)
    require_fair_key(stem, reply.answer, reply.wrong, brief)
    if any(share_found(reply.answer, sentence) == 1 for sentence in split_sentences(text)):
        raise Unusable(_("The text states “{text}”, so there is nothing to infer.").format(text=reply.answer))
    options = options_of([reply.answer], reply.wrong)
    with in_language(brief.request.language):
        explanation = _("The text doesn't state it, but of these only “{answer}” fits what it says.")
    explanation = explanation.format(answer=options.keys[0].text)
    question = Question(SINGLE.name, stem, options, passage=brief.passage or text, explanation=explanation)
    return faults_in(Draft(question, version, excerpt=excerpt, level=Level.ANALYSE.value))

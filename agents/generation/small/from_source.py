"""Questions on a sentence that code has picked."""

from django.utils.translation import gettext as _
from pydantic import BaseModel, Field

from agents.generation.brief import Brief, Draft, Excerpt, Unusable
from agents.generation.request import in_language
from agents.generation.small import choices
from agents.generation.small.asking import Phrase, Sentence, ask_briefly, shown_passage
from agents.generation.small.gaps import as_term, cut_gaps, sure_terms, why_unfair
from agents.generation.wording import HAN, terms
from agents.providers import ModelHandle
from exams.questions import Difficulty, Question, QuestionType

KEY_FROM_SOURCE = 0.5


class SentenceQuestion(BaseModel):
    question: Sentence
    answer: Phrase
    wrong: list[Phrase] = Field(min_length=3, max_length=3)


class KeyTerm(BaseModel):
    term: Phrase


def single_choice(model: ModelHandle, brief: Brief, excerpt: Excerpt) -> Draft:
    reply, version = ask_briefly(
        model, "small_single", SentenceQuestion, brief, lead=excerpt.lead, sentence=excerpt.focus
    )
    stem, passage = choices.without_preamble(reply.question), shown_passage(brief)
    choices.require_fair_stem(stem, bool(passage))
    choices.require_hidden_key(stem, reply.answer, reply.wrong)
    quote = _quote_for(reply.answer, excerpt)
    for wrong in reply.wrong:
        if terms(reply.answer) and terms(reply.answer) <= terms(wrong) and terms(wrong) <= terms(quote):
            raise Unusable(_("The source supports “{text}” too.").format(text=wrong))
    question = Question(
        QuestionType.SINGLE,
        stem,
        options=choices.options_of([reply.answer], reply.wrong),
        passage=passage,
        explanation=choices.quoting(quote, brief),
    )
    return Draft(question, version, quote, excerpt)


def _quote_for(key: str, excerpt: Excerpt) -> str:
    """The sentence or, where the key comes from the one before it, both."""
    start, end = excerpt.text.find(excerpt.lead), excerpt.text.find(excerpt.focus) + len(excerpt.focus)
    for quote in (excerpt.focus, excerpt.text[start:end] if excerpt.lead and start >= 0 else ""):
        if quote and choices.is_supported(key, quote, KEY_FROM_SOURCE):
            return quote
    raise Unusable(_("The source doesn't say “{text}”.").format(text=key))


def fill_in_the_blank(model: ModelHandle, brief: Brief, excerpt: Excerpt) -> Draft:
    """The sentence is the source's own, so the key can't be wrong; the model only says what to ask."""
    sentence, passage = excerpt.focus, shown_passage(brief)
    reply, version = ask_briefly(model, "small_term", KeyTerm, brief, sentence=sentence)
    term, sure = as_term(reply.term, sentence), sure_terms(sentence)
    if term not in sure and " " in term and not why_unfair(head := term.split()[-1], sentence):
        term = head  # of "natural rhythms", students would type either "rhythms" or both
    # From memory, a passing word has synonyms. One that the source keeps using is its term.
    is_a_term = (
        term in sure or passage or (brief.passage or excerpt.text).casefold().count(term.casefold()) > 1
    )
    if why_unfair(term, sentence) or not is_a_term:
        if not sure:
            vague = _("Other answers than “{term}” would fit the gap.").format(term=term)
            raise Unusable(why_unfair(term, sentence) or vague)
        term = sure[0]
    second = (
        [each for each in sure if each not in term and term not in each]
        if brief.difficulty == Difficulty.HARD
        else []
    )
    stem, blanks = cut_gaps(sentence, [term, *second[:1]], brief.passage or excerpt.text)
    with in_language(brief.request.language):
        if HAN.search(stem) and not stem.endswith(("。", "！", "”")):
            stem += "。"
        if passage:
            stem = _("Complete the sentence with words from the text: {sentence}").format(sentence=stem)
        elif HAN.search(excerpt.lead) and not terms(term) & terms(excerpt.lead):
            stem = _("On {subject}: {sentence}").format(subject=excerpt.lead, sentence=stem)
    explanation = choices.quoting(sentence, brief)
    question = Question(QuestionType.BLANK, stem, blanks=blanks, passage=passage, explanation=explanation)
    return Draft(question, version, sentence, excerpt)

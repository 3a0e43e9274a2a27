"""Questions on a topic, with no source. The model states a fact first, and asks about that."""

from django.utils.translation import gettext as _
from pydantic import BaseModel, Field

from agents.checking.solvers import solving_models
from agents.generation.brief import Brief, Draft, Unusable
from agents.generation.request import in_language
from agents.generation.small import choices
from agents.generation.small.asking import Phrase, Sentence, ShortPhrase, ask_briefly
from agents.generation.small.distractors import faults_among, faults_in
from agents.generation.small.gaps import as_term, cut_gaps, sure_terms, why_unfair
from agents.generation.wording import share_found
from agents.providers import ModelHandle
from exams.questions import Question, QuestionType


class FactQuestion(BaseModel):
    fact: Sentence
    question: Sentence
    answer: ShortPhrase
    wrong: list[ShortPhrase] = Field(min_length=3, max_length=3)


class Group(BaseModel):
    group: Phrase
    right: list[Phrase] = Field(min_length=2, max_length=3)
    wrong: list[Phrase] = Field(min_length=2, max_length=2)


class Definition(BaseModel):
    term: Phrase
    sentence: Sentence


def single_choice(model: ModelHandle, brief: Brief) -> Draft:
    reply, version = ask_briefly(model, "topic_single", FactQuestion, brief)
    stem = reply.question.strip()
    choices.require_fair_stem(stem, has_passage=False)
    choices.require_fair_key(stem, reply.answer, reply.wrong, brief)
    _require_stated(reply.answer, reply.wrong, reply.fact, stem)
    options = choices.options_of([reply.answer], reply.wrong)
    question = Question(QuestionType.SINGLE, stem, options, explanation=reply.fact.strip())
    return faults_in(Draft(question, version))


def multiple_choice(model: ModelHandle, brief: Brief) -> Draft:
    reply, version = ask_briefly(model, "topic_multiple", Group, brief)
    group, wrong = reply.group.strip().rstrip(".。?？"), reply.wrong[: 4 - len(reply.right)]
    options = choices.options_of(reply.right, wrong)
    with in_language(brief.request.language):
        stem = _("Which of these are {group}?").format(group=group)
        choices.require_fair_stem(stem, has_passage=False)
        right, others = (" / ".join(texts) for texts in (reply.right, wrong))
        explanation = _("These are {group}: {right}. These are not: {wrong}.")
        explanation = explanation.format(group=group, right=right, wrong=others)
        asked = _("{question} Choose all that apply.").format(question=stem)
    for key in reply.right:
        choices.require_hidden_key(stem, key, wrong)
        if faults := faults_among(wrong, key, stem):
            raise Unusable(next(iter(faults.values())))
    question = Question(QuestionType.MULTIPLE, asked, options, explanation=explanation)
    # It sorts the options the same wrong way when it solves: "the sun rises" out, "sunrise" in.
    unconfirmed = _("A small model sorted these options from memory, and no other model has checked them.")
    doubts = (unconfirmed,) if solving_models() == [model] else ()
    return Draft(question, version, doubts=doubts, doubts_its_kind=bool(doubts))


def fill_in_the_blank(model: ModelHandle, brief: Brief) -> Draft:
    reply, version = ask_briefly(model, "topic_blank", Definition, brief)
    sentence = reply.sentence.strip()
    choices.require_standalone(sentence, has_passage=False)
    term = as_term(reply.term, sentence)
    if why_unfair(term, sentence) and (sure := sure_terms(sentence)):
        term = sure[0]
    # The exam's title names its topics.
    if any(term.casefold() == topic.casefold() for topic in brief.request.topics):
        raise Unusable(_("The exam's title gives “{term}” away.").format(term=term))
    if reason := choices.why_asked_already(term, brief):
        raise Unusable(reason)
    stem, blanks = cut_gaps(sentence, [term], "")
    return Draft(Question(QuestionType.BLANK, stem, blanks=blanks, explanation=sentence), version)


def _require_stated(key: str, wrong: list[str], fact: str, stem: str) -> None:
    """The fact becomes the explanation, so it must bear out the key and nothing else."""
    if share_found(key, fact) < 0.5 or any(
        share_found(other, fact) == 1 and share_found(other, stem) < 1 for other in wrong
    ):
        raise Unusable(_("The explanation doesn't single out the key."))

"""How the embedded model writes a single or a multiple choice."""

import random
import re
from dataclasses import replace
from fractions import Fraction
from itertools import product
from math import floor

from django.utils.translation import gettext as _
from pydantic import BaseModel, Field

from agents.generation.brief import Brief, Draft, Excerpt, Unusable
from agents.generation.request import in_language
from agents.generation.words import HAN, is_chinese, share_found
from agents.generation.writers.embedded.calls import (
    Phrase,
    Sentence,
    ShortPhrase,
    ask_briefly,
    is_language_lesson,
    quoting,
    require_standalone,
    shown_passage,
    unconfirmed,
)
from agents.generation.writers.embedded.details import other_figures
from agents.generation.writers.embedded.drills import (
    Drill,
    four_sums,
    one_sum,
    results,
    shown_value,
    wrong_values,
)
from agents.generation.writers.embedded.faithfulness import asks_for_the_wrong_part, widens_the_subject
from agents.generation.writers.embedded.gaps import cut_gaps
from agents.generation.writers.embedded.grammar import (
    exercise,
    exercises_by_code,
    grammar_point,
    instructed,
    is_written_by_code,
)
from agents.generation.writers.embedded.key_terms import (
    fair_terms,
    introduced,
    named_terms,
    no_fair_gap,
)
from agents.generation.writers.embedded.recipes import INFERENCE, MAIN_IDEA, Recipe
from agents.generation.writers.embedded.standalone import gives_a_cause, leans_on_context
from agents.models import Level
from agents.providers import ModelHandle
from agents.question_types.choice import reading, statements
from agents.question_types.choice.options import (
    DISTRACTORS,
    faults_among,
    faults_in,
    find_distractors,
    is_supported,
    options_of,
    require_fair_key,
    require_fair_stem,
    require_hidden_key,
    with_other_distractors,
    without_preamble,
)
from exams.maths import show
from exams.question_types.choice import MULTIPLE, SINGLE, Choice
from exams.questions import GAP, Difficulty, Option, Question
from sources.chunks import split_sentences, weight

KEY_FROM_SOURCE = 0.5
FURTHEST = 20  # times the key
TRIES_IN_OWN_WORDS = 2
STATEMENTS_FROM = {"easy": 300, "medium": 360, "hard": 520}  # in sources.chunks.weight
_PERSON = re.compile(r"(?i)\b(?:he|she|him|her|his)\b")
_ARTICLE_BEFORE_A_GAP = re.compile(rf"\b([Aa])n? (?={GAP})")
CHINESE_BRACKETS = "（\u3000\u3000）"
_ASKS_WHY = re.compile(r"(?i)\b(?:why|how (?!many|much|long|far|old)|cause|reason|result|effect)|为什么|原因")
_QUESTION_WORD = re.compile(r"(?:Wh[a-z]+|How|In|At|On|By|For)\b")


class SentenceQuestion(BaseModel):
    question: Sentence
    answer: ShortPhrase
    wrong: list[ShortPhrase] = Field(min_length=3, max_length=3)


class FactQuestion(BaseModel):
    fact: Sentence
    question: Sentence
    answer: ShortPhrase
    wrong: list[ShortPhrase] = Field(min_length=3, max_length=3)


class Group(BaseModel):
    group: Phrase
    right: list[Phrase] = Field(min_length=2, max_length=3)
    wrong: list[Phrase] = Field(min_length=2, max_length=2)


class SingleChoiceRecipe(Recipe):
    tells_stories = infers = True

    def from_source(self, model: ModelHandle, brief: Brief, excerpt: Excerpt) -> Draft:
        if brief.tries < TRIES_IN_OWN_WORDS:
            with in_language(brief.request.language):
                meanings = {str(MAIN_IDEA): reading.main_idea, str(INFERENCE): reading.inference}
            if brief.objective in meanings:
                return meanings[brief.objective](model, brief, excerpt)
        write = _completion if self.quotes_source(brief, excerpt.text) else _in_own_words
        return write(model, brief, excerpt)

    def from_sums(self, model: ModelHandle, brief: Brief, drill: Drill) -> Draft:
        problem = one_sum(model, brief, drill)
        worked = problem.sum
        wrong = wrong_values(worked, brief)
        if problem.formula:  # a measure of another sign or size would be ruled out at sight
            wrong = [each for each in wrong if 1 / FURTHEST <= each / worked.value <= FURTHEST]
        values = [worked.value, *wrong[:DISTRACTORS]]
        options = Choice(tuple(Option(shown_value(worked, each), each == worked.value) for each in values))
        with in_language(brief.request.language):
            question = Question(SINGLE.name, problem.question, options, explanation=problem.solution)
        return Draft(question, problem.prompt_version)

    def from_grammar(self, model: ModelHandle, brief: Brief) -> Draft:
        made = exercise(model, brief)
        options = Choice(tuple(Option(text, text == made.key) for text in (made.key, *made.wrong)))
        question = Question(
            SINGLE.name, instructed(made.sentence, brief), options, explanation=made.explanation
        )
        return Draft(question, made.prompt_version, proof=made.rule)

    def from_memory(self, model: ModelHandle, brief: Brief) -> Draft:
        """It is recall whatever was asked for, so the model is asked for an easy one."""
        easy = replace(brief, difficulty=Difficulty.EASY.value)
        reply, version = ask_briefly(model, "topic_single", FactQuestion, easy)
        stem = reply.question.strip()
        require_fair_stem(stem, has_passage=False)
        require_fair_key(stem, reply.answer, reply.wrong, brief)
        _require_stated(reply.answer, reply.wrong, reply.fact, stem)
        options = options_of([reply.answer], reply.wrong)
        question = Question(SINGLE.name, stem, options, explanation=reply.fact.strip())
        return faults_in(Draft(question, version))

    def mended(self, model: ModelHandle, brief: Brief, draft: Draft) -> Draft:
        return with_other_distractors(model, brief, draft)

    def can_mend(self, model: ModelHandle, brief: Brief, draft: Draft) -> bool:
        """Not one with two gaps, whose options are pairs, nor one whose options are forms of a word."""
        is_hard = brief.difficulty == Difficulty.HARD
        if grammar_point(brief):
            return False
        return not (is_hard and brief.excerpt and self.quotes_source(brief, brief.excerpt.text))

    def level(self, brief: Brief, source: str) -> str:
        asks_why = brief.difficulty != Difficulty.EASY and not is_chinese(source) and gives_a_cause(source)
        return Level.UNDERSTAND.value if asks_why else Level.RECALL.value

    def quotes_source(self, brief: Brief, source: str) -> bool:
        """The model's Chinese stems are mostly unusable, and asked for a hard question it writes an easy one.
        Where two of its stems have failed, a third seldom does better. Across languages it can't quote."""
        own_words_fail = (
            brief.chinese or brief.difficulty == Difficulty.HARD or brief.tries >= TRIES_IN_OWN_WORDS
        )
        return brief.chinese == is_chinese(source) and own_words_fail


class MultipleChoiceRecipe(Recipe):
    clips = False

    def from_source(self, model: ModelHandle, brief: Brief, excerpt: Excerpt) -> Draft:
        return statements.multiple_choice(model, brief, excerpt)

    def from_sums(self, model: ModelHandle, brief: Brief, drill: Drill) -> Draft:
        """Which of four sums pass a bound: code picks the bound, so that two do."""
        sums, version = four_sums(model, brief, drill)
        bound = _round_number_between(*sorted(each.value for each in sums)[1:3])
        shown = shown_value(sums[0], bound) if "/" in sums[0].text else show(bound)
        with in_language(brief.request.language):
            if sums[0].is_equation:
                stem = _(
                    "Which of these equations have a solution greater than {bound}? Choose all that apply."
                )
            else:
                stem = _("Which of these are greater than {bound}? Choose all that apply.")
        options = Choice(tuple(Option(f"${each.tex}$", each.value > bound) for each in sums))
        return Draft(
            Question(MULTIPLE.name, stem.format(bound=shown), options, explanation=results(sums)), version
        )

    def from_grammar(self, model: ModelHandle, brief: Brief) -> Draft:
        by_code = is_written_by_code(brief)
        made = exercises_by_code(brief, 4) if by_code else [exercise(model, brief) for _each in range(4)]
        right = random.choice((2, 3))
        options = tuple(
            Option(each.with_words(each.key if at < right else random.choice(each.wrong)), at < right)
            for at, each in enumerate(made)
        )
        with in_language(brief.request.language):
            stem = _("Which of these sentences are correct? Choose all that apply.")
            explanation = _("The others should read: {sentences}")
        explanation = explanation.format(sentences=" ".join(each.explanation for each in made[right:]))
        question = Question(MULTIPLE.name, stem, Choice(options), explanation=explanation)
        return Draft(
            question, made[0].prompt_version, proof=" ".join(dict.fromkeys(each.rule for each in made))
        )

    def from_memory(self, model: ModelHandle, brief: Brief) -> Draft:
        reply, version = ask_briefly(model, "topic_multiple", Group, brief)
        group, wrong = reply.group.strip().rstrip(".。?？"), reply.wrong[: 4 - len(reply.right)]
        options = options_of(reply.right, wrong)
        with in_language(brief.request.language):
            stem = _("Which of these are {group}?").format(group=group)
            require_fair_stem(stem, has_passage=False)
            right, others = (" / ".join(texts) for texts in (reply.right, wrong))
            explanation = _("These are {group}: {right}. These are not: {wrong}.")
            explanation = explanation.format(group=group, right=right, wrong=others)
            asked = _("{question} Choose all that apply.").format(question=stem)
        for key in reply.right:
            require_hidden_key(stem, key, wrong)
            if faults := faults_among(wrong, key, stem):
                raise Unusable(next(iter(faults.values())))
        question = Question(MULTIPLE.name, asked, options, explanation=explanation)
        # It sorts the options the same wrong way when it solves: "the sun rises" out, "sunrise" in.
        doubt = _("A small model sorted these options from memory, and no other model has checked them.")
        return unconfirmed(Draft(question, version), model, doubt)

    def mended(self, model: ModelHandle, brief: Brief, draft: Draft) -> Draft | None:
        return statements.mended(brief, draft)

    def sentences(self, following: list[str], brief: Brief) -> list[str]:
        """Four statements need several."""
        runs = (following[:count] for count in range(1, len(following)))
        return next(
            (run for run in runs if weight("".join(run)) >= STATEMENTS_FROM[brief.difficulty]), following
        )

    def misfit(self, focus: str, sentences: list[str], brief: Brief) -> float:
        too_short = max(0, STATEMENTS_FROM[brief.difficulty] - weight(focus)) / 50
        return too_short + 2 * leans_on_context(sentences[0]) + len(_PERSON.findall(focus)) / 3


RECIPES = {SINGLE.name: SingleChoiceRecipe(), MULTIPLE.name: MultipleChoiceRecipe()}


def _in_own_words(model: ModelHandle, brief: Brief, excerpt: Excerpt) -> Draft:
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
    stem, passage = without_preamble(reply.question), shown_passage(brief)
    require_fair_stem(stem, bool(passage))
    require_fair_key(stem, reply.answer, reply.wrong, brief)
    if not passage:
        require_standalone(f"{stem} {reply.answer}", has_passage=False)
    quote = _quote_for(reply.answer, excerpt)
    if widens_the_subject(f"{stem} {reply.answer}", sentence):
        raise Unusable(_("The question claims more than the source does."))
    if asks_for_the_wrong_part(stem, reply.answer, sentence):
        raise Unusable(_("“{text}” doesn't answer what the stem asks.").format(text=reply.answer))
    if passage and not is_language_lesson(brief):
        stem = _by_the_text(stem, brief)
    figures = other_figures(reply.answer, quote, brief.difficulty)[:DISTRACTORS]
    question = Question(
        SINGLE.name,
        stem,
        options_of([reply.answer], figures if len(figures) == DISTRACTORS else reply.wrong),
        passage=passage,
        explanation=quoting(quote, brief),
    )
    level = Level.UNDERSTAND if _ASKS_WHY.search(stem) and gives_a_cause(quote) else Level.RECALL
    return faults_in(Draft(question, version, quote, excerpt, level=level.value))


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
        if quote and is_supported(key, quote, KEY_FROM_SOURCE):
            return quote
    raise Unusable(_("The source doesn't say “{text}”.").format(text=key))


def _completion(model: ModelHandle, brief: Brief, excerpt: Excerpt) -> Draft:
    """A hard one has two gaps, and two of its distractors are right but for one of them."""
    count = 2 if brief.difficulty == Difficulty.HARD else 1
    named, version = named_terms(model, brief, excerpt, must_be_typed=False)
    chosen = fair_terms(named, brief, excerpt, count)
    if len(chosen) < count:
        raise no_fair_gap(named, brief, excerpt)
    stem, keys = cut_gaps(excerpt.focus, chosen)
    gapped = [sentence for sentence in split_sentences(stem) for _gap in range(sentence.count(GAP))]
    alternatives = [
        [key, *find_distractors(model, brief, sentence, key, 3 if count == 1 else 1)]
        for key, sentence in zip(keys, gapped, strict=True)
    ]
    right, *wrong = (("；" if brief.chinese else "; ").join(each) for each in product(*alternatives))
    passage = shown_passage(brief)
    if len({option[0].lower() in "aeiou" for options in alternatives for option in options}) > 1:
        stem = _ARTICLE_BEFORE_A_GAP.sub(r"\1(n) ", stem)  # or the article would rule some out
    with in_language(brief.request.language):
        stem = introduced(stem.replace(GAP, CHINESE_BRACKETS) if HAN.search(stem) else stem, keys, excerpt)
        if count > 1:
            stem = _("Which pair fills the two gaps, in order? {text}").format(text=stem)
    options, explanation = options_of([right], wrong), quoting(excerpt.focus, brief)
    question = Question(SINGLE.name, stem, options, passage=passage, explanation=explanation)
    return Draft(question, version, excerpt.focus, excerpt)


def _require_stated(key: str, wrong: list[str], fact: str, stem: str) -> None:
    """The fact becomes the explanation, so it must bear out the key and nothing else."""
    if share_found(key, fact) < 0.5 or any(
        share_found(other, fact) == 1 and share_found(other, stem) < 1 for other in wrong
    ):
        raise Unusable(_("The explanation doesn't single out the key."))


def _round_number_between(low: Fraction, high: Fraction) -> Fraction:
    """Or `low` itself between neighbouring whole numbers, for a class that knows no others."""
    steps = [Fraction(step) for step in (1000, 100, 10, 5, 1)]
    if low.denominator > 1 or high.denominator > 1:
        steps += [Fraction(1, parts) for parts in (2, 4, 10, 100)]
    return next((above for step in steps if (above := (floor(low / step) + 1) * step) < high), low)

"""How the embedded model writes a fill-in-the-blank question."""

import re
from collections.abc import Sequence

from django.utils.translation import gettext as _
from pydantic import BaseModel

from agents.generation.brief import Brief, Draft, Excerpt, Unusable
from agents.generation.request import in_language
from agents.generation.words import HAN, terms
from agents.generation.writers.embedded.calls import (
    Phrase,
    Sentence,
    ask_briefly,
    quoting,
    require_standalone,
    shown_passage,
    why_asked_already,
)
from agents.generation.writers.embedded.drills import (
    Drill,
    one_sum,
)
from agents.generation.writers.embedded.gaps import (
    as_term,
    cut_gaps,
    is_whole_sentence,
    sure_terms,
    why_unfair,
)
from agents.generation.writers.embedded.grammar import exercise, instructed
from agents.generation.writers.embedded.key_terms import (
    closed,
    fair_terms,
    introduced,
    named_terms,
    no_fair_gap,
)
from agents.generation.writers.embedded.recipes import Recipe
from agents.providers import ModelHandle
from exams.question_types.blank import BLANK, Blanks
from exams.questions import GAP, Blank, Difficulty, Question

# The fewest gaps and the most.
GAPS = {Difficulty.EASY.value: (1, 1), Difficulty.MEDIUM.value: (1, 2), Difficulty.HARD.value: (2, 3)}
TERMS_FOR_EACH_GAP = 6


class Definition(BaseModel):
    term: Phrase
    sentence: Sentence


class BlankRecipe(Recipe):
    tells_stories = True

    def from_source(self, model: ModelHandle, brief: Brief, excerpt: Excerpt) -> Draft:
        named, version = named_terms(model, brief, excerpt, must_be_typed=True)
        if draft := _blanks(named, brief, excerpt, version):
            return draft
        raise no_fair_gap(named, brief, excerpt)

    def from_sums(self, model: ModelHandle, brief: Brief, drill: Drill) -> Draft:
        problem = one_sum(model, brief, drill)
        worked, story = problem.sum, problem.story
        with in_language(brief.request.language):
            if story:
                stem = f"{story} {GAP}"
            elif worked.is_equation:
                stem = _("If ${equation}$, then $x$ = {gap}.").format(equation=worked.tex, gap=GAP)
            else:
                stem = _("Calculate: ${sum}$ = {gap}").format(sum=worked.tex, gap=GAP)
            blanks = Blanks((Blank((worked.shown(worked.value),)),))
            question = Question(BLANK.name, stem, blanks, explanation=problem.solution)
        return Draft(question, problem.prompt_version)

    def from_grammar(self, model: ModelHandle, brief: Brief) -> Draft:
        made = exercise(model, brief)
        stem = instructed(made.with_words(f"{GAP} ({made.cue})"), brief, made.form)
        blanks = Blanks((Blank((made.key,), exact=True),))
        question = Question(BLANK.name, stem, blanks, explanation=made.explanation)
        return Draft(question, made.prompt_version, proof=made.rule)

    def from_memory(self, model: ModelHandle, brief: Brief) -> Draft:
        reply, version = ask_briefly(model, "topic_blank", Definition, brief)
        sentence = reply.sentence.strip()
        if not is_whole_sentence(closed(sentence)):
            raise Unusable(_("The sentence is broken off."))
        require_standalone(sentence, has_passage=False)
        term = as_term(reply.term, sentence)
        if why_unfair(term, sentence) and (sure := sure_terms(sentence)):
            term = sure[0]
        # The exam's title names its topics.
        if any(term.casefold() == topic.casefold() for topic in brief.request.topics):
            raise Unusable(_("The exam's title gives “{term}” away.").format(term=term))
        if reason := why_asked_already(term, brief):
            raise Unusable(reason)
        stem, blanks = cut_blanks(sentence, [term], "")
        return Draft(Question(BLANK.name, stem, blanks, explanation=sentence), version)

    def mended(self, model: ModelHandle, brief: Brief, draft: Draft) -> Draft | None:
        """A gap that the solver filled otherwise shrinks to its last word, or moves to a surer term."""
        keys = brief.type_writer.answers(draft.question.body)
        wanted = [key.split()[-1] if key in brief.faulted and key.islower() else key for key in keys]
        return _blanks(wanted, brief, brief.excerpt, draft.prompt_version) if brief.excerpt else None

    def quotes_source(self, brief: Brief, source: str) -> bool:
        return True


RECIPES = {BLANK.name: BlankRecipe()}


def _blanks(named: Sequence[str], brief: Brief, excerpt: Excerpt, version: str) -> Draft | None:
    fewest, most = GAPS[brief.difficulty]
    words = len(terms(excerpt.focus)) / (3 if HAN.search(excerpt.focus) else 1)
    chosen = fair_terms(named, brief, excerpt, max(fewest, min(most, int(words / TERMS_FOR_EACH_GAP))))
    if len(chosen) < fewest:
        return None
    stem, blanks = cut_blanks(excerpt.focus, chosen, brief.passage or excerpt.text)
    passage = shown_passage(brief)
    with in_language(brief.request.language):
        if passage:
            stem = _("Complete the sentence with words from the text: {sentence}").format(
                sentence=closed(stem)
            )
        else:
            stem = introduced(stem, chosen, excerpt)
    explanation = quoting(excerpt.focus, brief)
    question = Question(BLANK.name, stem, blanks, passage=passage, explanation=explanation)
    return Draft(question, version, excerpt.focus, excerpt)


def cut_blanks(sentence: str, chosen: Sequence[str], source: str) -> tuple[str, Blanks]:
    stem, keys = cut_gaps(sentence, chosen)
    return stem, Blanks(tuple(Blank(_variants(key, source)) for key in keys))


def _variants(term: str, source: str) -> tuple[str, ...]:
    """Marking knows the forms of a number. A name may be shortened where the source itself does so."""
    *given, family = term.split()
    alone = (
        given
        and family.istitle()
        and re.search(rf"(?<=[a-z,.”] )(?<!{re.escape(given[-1])} ){re.escape(family)}\b", source)
    )
    return tuple(
        dict.fromkeys(
            [term, *([family] if alone else []), *([term.replace("-", " ")] if term[0].isalpha() else [])]
        )
    )

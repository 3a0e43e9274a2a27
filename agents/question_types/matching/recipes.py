"""How the embedded model writes a matching. Given a source or sums, code makes the pairs."""

from collections.abc import Sequence
from dataclasses import replace

from django.utils.translation import gettext as _
from pydantic import BaseModel

from agents.generation.brief import Brief, Draft, Excerpt, Unusable
from agents.generation.request import in_language
from agents.generation.words import NUMBER, share_found
from agents.generation.writers.embedded.calls import (
    Phrase,
    ShortPhrase,
    ask_briefly,
    is_language_lesson,
    list_reply,
    quoting,
)
from agents.generation.writers.embedded.details import recurring_nouns
from agents.generation.writers.embedded.drills import Drill, four_sums, results, shown_value, wrong_values
from agents.generation.writers.embedded.gaps import as_term, cut_gaps
from agents.generation.writers.embedded.key_terms import closed, fair_terms, introduced
from agents.generation.writers.embedded.recipes import Recipe
from agents.generation.writers.embedded.sentences import LONGEST, clipped
from agents.generation.writers.embedded.standalone import AN_ORDER, NO_STATEMENT, SPEECH, is_plain_statement
from agents.generation.writers.embedded.sums import Sum, as_tex
from agents.providers import ModelHandle
from agents.question_types.matching.writer import FEWEST_PAIRS
from exams.question_types.matching import MATCHING, Pair, Pairs
from exams.questions import GAP_PATTERN, Question
from sources.chunks import split_sentences, weight

PAIRS = {"easy": 3, "medium": 4, "hard": 5}
SPARE_SENTENCES = 2
NOTHING_TO_MATCH = 30  # off a passage's score: more than anything else can take off


class Described(BaseModel):
    term: ShortPhrase
    description: Phrase


class MatchingRecipe(Recipe):
    clips = False

    def from_source(self, model: ModelHandle, brief: Brief, excerpt: Excerpt) -> Draft:
        """Each left is a sentence of the source, and its right the term that was cut out of it."""
        sentences = [
            each
            for each in (_quotable(s, brief, excerpt.text) for s in split_sentences(excerpt.focus))
            if each
        ]
        too_few = Unusable(_("The source has too few terms to match."))
        if len(sentences) < FEWEST_PAIRS:
            raise too_few
        shape = list_reply("KeyTerms", "terms", ShortPhrase, len(sentences))
        reply, version = ask_briefly(model, "small_terms", shape, brief, sentences=sentences)
        offered = {
            sentence: _terms([own, *reply.terms], brief, replace(excerpt, focus=sentence))
            for sentence, own in zip(sentences, reply.terms, strict=True)
        }
        # One figure among words would match itself.
        pairs = max(_pairs(offered, figures=False), _pairs(offered, figures=True), key=len)[
            : PAIRS[brief.difficulty]
        ]
        if len(pairs) < FEWEST_PAIRS:
            raise too_few
        with in_language(brief.request.language):
            stem = introduced(
                _("Match each sentence with what fills its gap."), [pair.right for pair in pairs], excerpt
            )
        passage = (brief.passage or excerpt.text) if is_language_lesson(brief) else ""
        explanation = quoting(excerpt.focus, brief)
        question = Question(
            MATCHING.name, stem, Pairs(tuple(pairs)), passage=passage, explanation=explanation
        )
        return Draft(question, version, excerpt.focus, excerpt)

    def from_sums(self, model: ModelHandle, brief: Brief, drill: Drill) -> Draft:
        """With one extra value, so that the last pair can't be had without working."""
        sums, version = four_sums(model, brief, drill)
        values = {each.value for each in sums}
        slips = [
            replace(each, value=slip)
            for each in sums
            for slip in wrong_values(each, brief)
            if slip not in values
        ]
        body = Pairs(
            tuple(Pair(f"${each.tex}$", _result(each)) for each in sums), tuple(map(_result, slips[:1]))
        )
        with in_language(brief.request.language):
            if sums[0].is_equation:
                stem = _("Match each equation with its solution.")
            else:
                stem = _("Match each calculation with its value.")
        return Draft(Question(MATCHING.name, stem, body, explanation=results(sums)), version)

    def from_memory(self, model: ModelHandle, brief: Brief) -> Draft:
        count = PAIRS[brief.difficulty]
        shape = list_reply("Descriptions", "pairs", Described, count + 1)
        reply, version = ask_briefly(model, "topic_matching", shape, brief, count=count + 1)
        pairs: list[Pair] = []
        for each in reply.pairs:
            pair = Pair(each.term.strip(), each.description.strip().rstrip(".。"))
            is_new = not any(
                _is_alike(pair.left, other.left) or _is_alike(pair.right, other.right) for other in pairs
            )
            if is_new and share_found(pair.left, pair.right) < 1 and len(pairs) < count:
                pairs.append(pair)
        if len(pairs) < FEWEST_PAIRS:
            raise Unusable(_("Too few descriptions fit one term without naming it."))
        with in_language(brief.request.language):
            stem = _("Match each term with its description.")
        explanation = "; ".join(f"{pair.left} → {pair.right}" for pair in pairs)
        return Draft(Question(MATCHING.name, stem, Pairs(tuple(pairs)), explanation=explanation), version)

    def sentences(self, following: list[str], brief: Brief) -> list[str]:
        quotable = _quotable_at(following, brief)[: PAIRS[brief.difficulty] + SPARE_SENTENCES]
        return following[: max(quotable, default=0) + 1]

    def misfit(self, focus: str, sentences: list[str], brief: Brief) -> float:
        quotable = _quotable_at(sentences, brief)
        return -len(quotable) if len(quotable) >= FEWEST_PAIRS and not quotable[0] else NOTHING_TO_MATCH

    def quotes_source(self, brief: Brief, source: str) -> bool:
        return True


RECIPES = {MATCHING.name: MatchingRecipe()}


def _quotable(sentence: str, brief: Brief, text: str) -> str:
    """As a left would show it, or "". Without the text before them, students need it to stand alone."""
    sentence = closed(clipped(sentence))
    if is_language_lesson(brief):
        is_fit = not any(pattern.search(sentence) for pattern in (NO_STATEMENT, AN_ORDER, SPEECH))
    else:
        is_fit = is_plain_statement(sentence, text)
    return sentence if is_fit and weight(sentence) <= LONGEST and not GAP_PATTERN.search(sentence) else ""


def _quotable_at(sentences: Sequence[str], brief: Brief) -> list[int]:
    return [at for at, sentence in enumerate(sentences) if _quotable(sentence, brief, "")]


def _terms(named: Sequence[str], brief: Brief, excerpt: Excerpt) -> list[str]:
    """Those that could be cut out of the excerpt's focus, the best first.

    The model loses count of the sentences, so every term that it named is tried.
    """
    nouns = recurring_nouns(excerpt.focus, brief.passage or excerpt.text)
    fair = fair_terms([as_term(each, excerpt.focus) for each in named], brief, excerpt, FEWEST_PAIRS)
    return fair or fair_terms(nouns, brief, excerpt, FEWEST_PAIRS)


def _pairs(offered: dict[str, list[str]], *, figures: bool) -> list[Pair]:
    pairs: list[Pair] = []
    for sentence, terms in offered.items():
        for term in terms:
            if bool(NUMBER.fullmatch(term)) == figures and not any(
                _is_alike(term, pair.right) for pair in pairs
            ):
                left, [right] = cut_gaps(sentence, [term])
                pairs.append(Pair(left, right))
                break
    return pairs


def _is_alike(first: str, second: str) -> bool:
    return 1 in (share_found(first, second), share_found(second, first))


def _result(worked: Sum) -> str:
    return (
        f"$x = {as_tex(worked.shown(worked.value))}$"
        if worked.is_equation
        else shown_value(worked, worked.value)
    )

"""The source's own words with a gap to fill in or to choose for. The key can't be misquoted."""

import re
from collections.abc import Sequence
from itertools import product

from django.utils.translation import gettext as _
from pydantic import BaseModel

from agents.generation.brief import Brief, Draft, Excerpt, Unusable
from agents.generation.request import in_language
from agents.generation.small import choices
from agents.generation.small.asking import (
    PROMPTS,
    ShortPhrase,
    ask_briefly,
    shown_passage,
)
from agents.generation.small.details import recurring_nouns
from agents.generation.small.distractors import find_distractors
from agents.generation.small.gaps import are_apart, as_term, cut_gaps, occurrences, sure_terms, why_unfair
from agents.generation.small.standalone import subject_of
from agents.generation.wording import HAN, terms
from agents.prompting import prompt_version
from agents.providers import ModelHandle
from exams.questions import GAP, GAP_PATTERN, Difficulty, Question, QuestionType
from sources.chunking import split_sentences

# The fewest gaps and the most.
GAPS = {Difficulty.EASY.value: (1, 1), Difficulty.MEDIUM.value: (1, 2), Difficulty.HARD.value: (2, 3)}
TERMS_FOR_EACH_GAP = 6
_ARTICLE_BEFORE_A_GAP = re.compile(rf"\b([Aa])n? (?={GAP})")
CHINESE_BRACKETS = "（\u3000\u3000）"


class KeyTerm(BaseModel):
    term: ShortPhrase


def fill_in_the_blank(model: ModelHandle, brief: Brief, excerpt: Excerpt) -> Draft:
    named, version = _named_terms(model, brief, excerpt, must_be_typed=True)
    if draft := _blanks(named, brief, excerpt, version):
        return draft
    raise _no_fair_gap(named, brief, excerpt)


def mended_blanks(brief: Brief, draft: Draft) -> Draft | None:
    """A gap that the solver filled otherwise shrinks to its last word, or moves to a surer term."""
    keys = [blank.answers[0] for blank in draft.question.blanks]
    wanted = [key.split()[-1] if key in brief.faulted and key.islower() else key for key in keys]
    return _blanks(wanted, brief, brief.excerpt, draft.prompt_version) if brief.excerpt else None


def single_choice(model: ModelHandle, brief: Brief, excerpt: Excerpt) -> Draft:
    """A hard one has two gaps, and two of its distractors are right but for one of them."""
    count = 2 if brief.difficulty == Difficulty.HARD else 1
    named, version = _named_terms(model, brief, excerpt, must_be_typed=False)
    chosen = _fair_terms(named, brief, excerpt, count)
    if len(chosen) < count:
        raise _no_fair_gap(named, brief, excerpt)
    stem, blanks = cut_gaps(excerpt.focus, chosen, "")
    keys = [blank.answers[0] for blank in blanks]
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
        stem = _introduced(stem.replace(GAP, CHINESE_BRACKETS) if HAN.search(stem) else stem, keys, excerpt)
        if count > 1:
            stem = _("Which pair fills the two gaps, in order? {text}").format(text=stem)
    options, explanation = choices.options_of([right], wrong), choices.quoting(excerpt.focus, brief)
    question = Question(QuestionType.SINGLE, stem, options, passage=passage, explanation=explanation)
    return Draft(question, version, excerpt.focus, excerpt)


def _named_terms(
    model: ModelHandle, brief: Brief, excerpt: Excerpt, *, must_be_typed: bool
) -> tuple[list[str], str]:
    """The model only says what is worth asking in each sentence."""
    if GAP_PATTERN.search(excerpt.focus):
        raise Unusable(_("The sentence has a gap of its own."))
    if _keeps_to_sure_terms(brief) and _fair_terms([], brief, excerpt, 1):
        return [], prompt_version(PROMPTS / "small_term.txt")  # whatever it named would come second
    named, version = [], ""
    source = (brief.passage or excerpt.text).casefold()
    for sentence in split_sentences(excerpt.focus)[:2]:
        reply, version = ask_briefly(model, "small_term", KeyTerm, brief, sentence=sentence)
        term, sure = as_term(reply.term, sentence), sure_terms(sentence)
        is_the_sources_term = source.count(term.casefold()) > 1
        if must_be_typed and term not in sure and " " in term and not is_the_sources_term:
            head = term.split()[-1]  # of "natural rhythms", students would type either "rhythms" or both
            term = term if why_unfair(head, sentence) else head
        # A passing word has synonyms, unless the text is shown. One that the source keeps using is its term.
        if term in sure or shown_passage(brief) or source.count(term.casefold()) > 1:
            named.append(term)
    # In Chinese it often names the one word that the sentence repeats, which would give itself away.
    if not _fair_terms(named, brief, excerpt, 1):
        named += recurring_nouns(excerpt.focus, source)
    return named, version


def _keeps_to_sure_terms(brief: Brief) -> bool:
    """A name or a figure is the easiest thing to recall, and the likeliest to pass after a failed draft."""
    return brief.difficulty == Difficulty.EASY or (brief.difficulty == Difficulty.MEDIUM and brief.tries > 0)


def _fair_terms(named: Sequence[str], brief: Brief, excerpt: Excerpt, most: int) -> list[str]:
    text, chosen = excerpt.focus, list[str]()
    sure = [term for sentence in split_sentences(text) for term in sure_terms(sentence)]
    for term in (*sure, *named) if _keeps_to_sure_terms(brief) else (*named, *sure):
        if not _objection(term, brief, excerpt) and all(are_apart(term, other, text) for other in chosen):
            chosen.append(term)
    return chosen[:most]


def _objection(term: str, brief: Brief, excerpt: Excerpt) -> str:
    if term in (*brief.faulted, excerpt.lead, subject_of(brief.passage)):
        return _("Other answers than “{term}” would fit the gap.").format(term=term)
    return why_unfair(term, excerpt.focus) or choices.why_asked_already(term, brief)


def _no_fair_gap(named: Sequence[str], brief: Brief, excerpt: Excerpt) -> Unusable:
    objections = filter(None, (_objection(term, brief, excerpt) for term in named))
    return Unusable(next(objections, _("The sentence has too few terms with one fair answer.")))


def _blanks(named: Sequence[str], brief: Brief, excerpt: Excerpt, version: str) -> Draft | None:
    fewest, most = GAPS[brief.difficulty]
    words = len(terms(excerpt.focus)) / (3 if HAN.search(excerpt.focus) else 1)
    chosen = _fair_terms(named, brief, excerpt, max(fewest, min(most, int(words / TERMS_FOR_EACH_GAP))))
    if len(chosen) < fewest:
        return None
    stem, blanks = cut_gaps(excerpt.focus, chosen, brief.passage or excerpt.text)
    passage = shown_passage(brief)
    with in_language(brief.request.language):
        if passage:
            stem = _("Complete the sentence with words from the text: {sentence}").format(
                sentence=_closed(stem)
            )
        else:
            stem = _introduced(stem, chosen, excerpt)
    explanation = choices.quoting(excerpt.focus, brief)
    question = Question(QuestionType.BLANK, stem, blanks=blanks, passage=passage, explanation=explanation)
    return Draft(question, version, excerpt.focus, excerpt)


def _introduced(stem: str, keys: Sequence[str], excerpt: Excerpt) -> str:
    """A Chinese sentence may leave its subject unsaid."""
    if HAN.search(excerpt.lead) and not any(occurrences(key, excerpt.lead) for key in keys):
        return _("On {subject}: {sentence}").format(subject=excerpt.lead, sentence=_closed(stem))
    return _closed(stem)


def _closed(stem: str) -> str:
    needs_a_stop = HAN.search(stem) and not stem.endswith(("！", "”"))
    return f"{stem.rstrip('。')}。" if needs_a_stop else stem

"""Code first, then the quote, then the solver. Only code can reject a question."""

import re
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

from django.utils.text import Truncator
from django.utils.translation import gettext as _

from agents.checking.excerpts import excerpt_for, supporting_sentences
from agents.checking.library_questions import library_check
from agents.checking.quotes import find_quote
from agents.checking.solvers import attributed, solving_models
from agents.checking.trial import Opinion, Probe, Trial, solver_part
from agents.parallel import in_parallel
from agents.providers.errors import FatalModelError, ModelError
from exams.checks import Finding, FindingKind, findings, to_check
from exams.copies import sample_copies
from exams.figures import description_of
from exams.questions import Check, Evidence, EvidenceKind, Image, Language, Question, Verdict, found_in

if TYPE_CHECKING:
    from agents.checking.solver import Solver


@dataclass(frozen=True)
class Examination:
    check: Check
    faulted: frozenset[str] = frozenset()  # see Opinion; empty unless every doubt is of that kind
    failure: str = ""  # the model's error, if failed calls are the only doubts


def check_question(
    question: Question,
    *,
    source: str = "",
    quote: str = "",
    grade: int | None = None,
    language: str = "",
    use_model: bool = True,
    solver: "Solver | None" = None,
    written_by_model: bool = False,
) -> Check:
    """`quote` is where the writer says the source supports the key. A `solver` stands in for the set models.

    A failed model call gives `needs_review`. Only FatalModelError, which no retry mends, is raised.
    """
    if not use_model:
        return _by_code(question, source, quote, grade)[0]
    return examine_question(
        question,
        source=source,
        quote=quote,
        grade=grade,
        language=language,
        solver=solver,
        written_by_model=written_by_model,
    ).check


def examine_question(
    question: Question,
    *,
    source: str,
    quote: str,
    grade: int | None,
    language: str,
    solver: "Solver | None" = None,
    written_by_model: bool = False,
) -> Examination:
    """The check, and what a writer could mend."""
    check, span, is_settled = _by_code(question, source, quote, grade)
    if is_settled or not solver_part(question):
        return Examination(check)
    if any(not image.figure for image in question.all_images) or any(found_in(question.body, Image)):
        reason = _("The solver can't see pictures, so the key isn't confirmed.")
        return Examination(check if check.verdict == Verdict.CHECKED else replace(check, reasons=(reason,)))
    solvers = [solver] if solver else _solvers()
    language = language_asked_in(question, language)

    def sit(copy: Question) -> Examination:
        read = with_figures_in_words(copy)
        excerpts = (excerpt_for(read, source, span, each.method.excerpt_size) for each in solvers)
        pairs = zip(excerpts, solvers, strict=True)
        return _sit(
            [Trial(read, text, language, each, written_by_model) for text, each in pairs], check, span
        )

    if not question.variables:
        return sit(question)
    count = min(each.method.copies for each in solvers)
    # Copies that differ only in their figures may repeat, so more are drawn than are needed.
    copies = list(dict.fromkeys(sample_copies(question, 3 * count, "solver")))[:count]
    if not any(each.method.in_turn for each in solvers):
        return _of_copies(copies, in_parallel(partial(sit, copy) for copy in copies))
    examined = []
    for copy in copies:
        examined.append(sit(copy))
        if examined[-1].check.verdict != Verdict.CHECKED:
            break
    return _of_copies(copies, examined)


def _sit(trials: list[Trial], check: Check, span: str) -> Examination:
    """`check` is what code found. It stands if no solver has anything to try."""
    sittings = in_parallel(partial(_opinions, trial) for trial in trials)
    if not any(sittings):
        return Examination(check)
    opinions = attributed([(trial.solver.model, said) for trial, said in zip(trials, sittings, strict=True)])
    if reasons := [opinion.text for opinion in opinions if not opinion.agrees]:
        doubts = [opinion for said in sittings for opinion in said if not opinion.agrees]
        mendable = all(doubt.faulted for doubt in doubts)
        faulted = frozenset(text for doubt in doubts for text in doubt.faulted if mendable)
        failure = doubts[0].failure if all(doubt.failure for doubt in doubts) else ""
        doubted = replace(check, verdict=Verdict.NEEDS_REVIEW, reasons=tuple(dict.fromkeys(reasons)))
        return Examination(doubted, faulted, failure)
    quoted = [span] if span else supporting_sentences(trials[0].question, trials[0].source)
    evidence = [Evidence(EvidenceKind.QUOTED, text) for text in quoted]
    evidence += [Evidence(EvidenceKind.SOLVED, opinion.text) for opinion in opinions if opinion.text]
    return Examination(Check(Verdict.CHECKED, (), tuple(dict.fromkeys(evidence)), check.advice))


def _of_copies(copies: list[Question], examined: list[Examination]) -> Examination:
    """All must agree. Nothing is `faulted`, as a copy's texts aren't the template's."""
    evidence: list[Evidence] = []
    for copy, each in zip(copies, examined, strict=False):
        if each.check.verdict != Verdict.CHECKED:
            reasons = tuple(_in_copy(copy, reason) for reason in each.check.reasons)
            return Examination(replace(each.check, reasons=reasons), failure=each.failure)
        evidence += [
            replace(item, text=_in_copy(copy, item.text)) if item.kind == EvidenceKind.SOLVED else item
            for item in each.check.evidence
        ]
    return Examination(replace(examined[0].check, evidence=tuple(dict.fromkeys(evidence))))


def _in_copy(copy: Question, text: str) -> str:
    wording = Truncator(" ".join(f"{copy.passage} {copy.stem}".split())).chars(300)
    return _("In the copy “{copy}”: {problem}").format(copy=wording, problem=text)


def with_figures_in_words(copy: Question) -> Question:
    told = (text for image in copy.all_images for text in (image.alt, description_of(image)) if text)
    return replace(copy, stem="\n".join([*dict.fromkeys(told), copy.stem]), images=(), passage_images=())


def _by_code(question: Question, source: str, quote: str, grade: int | None) -> tuple[Check, str, bool]:
    """The verdict, the quote as the source has it, and whether a solver could change nothing."""
    found = list(findings(question, grade=grade))
    span = ""
    if quote.strip():
        span = find_quote(quote, source) or find_quote(quote, question.passage) or ""
        if not span:
            message = _("The quote “{quote}” isn't in the source.")
            found.append(Finding.doubt(message.format(quote=quote.strip()[:200])))
    check = to_check(found)
    if span and check.verdict != Verdict.REJECTED:
        check = replace(check, evidence=(*check.evidence, Evidence(EvidenceKind.QUOTED, span)))
    is_settled = any(one.kind != FindingKind.ADVICE and one != Finding.no_key() for one in found)
    if not is_settled and (known := library_check(question)):
        return replace(known, advice=check.advice), span, True
    return check, span, is_settled


def _solvers() -> list["Solver"]:
    from agents.checking.solver import Solver  # loads Strands, which checks by code don't need

    return [Solver(model) for model in solving_models()]


def language_asked_in(question: Question, language: str) -> str:
    if language:
        return Language.CHINESE if language.startswith("zh") else Language.ENGLISH
    return Language.CHINESE if len(re.findall("[\u4e00-\u9fff]", question.stem)) > 1 else Language.ENGLISH


def _opinions(trial: Trial) -> list[Opinion]:
    probes = [partial(_opinion, probe) for probe in solver_part(trial.question).probes(trial)]
    if not trial.method.in_turn:
        return in_parallel(probes)
    # After a doubt no call can change the verdict.
    opinions = []
    for probe in probes:
        opinions.append(probe())
        if not opinions[-1].agrees:
            break
    return opinions


def _opinion(probe: Probe) -> Opinion:
    try:
        return probe()
    except FatalModelError:
        raise
    except ModelError as error:
        reason = _("The check by model failed: {error}").format(error=error)
        return Opinion(False, reason, failure=str(error) or type(error).__name__)

"""Code first, then the quote, then the solver. Only code can reject a question."""

import re
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

from django.utils.translation import gettext as _

from agents.checking.excerpts import excerpt_for, supporting_sentences
from agents.checking.quotes import find_quote
from agents.checking.solvers import attributed, solving_models
from agents.checking.trial import Opinion, Probe, Trial, solver_part
from agents.parallel import in_parallel
from agents.providers.errors import FatalModelError, ModelError
from exams.checks import Finding, FindingKind, findings, to_check
from exams.questions import Check, Evidence, EvidenceKind, Language, Question, Verdict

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
    if question.all_images:
        reason = _("The solver can't see pictures, so the key isn't confirmed.")
        return Examination(replace(check, reasons=(reason,)))
    trials = [
        Trial(
            question,
            excerpt_for(question, source, span, each.method.excerpt_size),
            _language(question, language),
            each,
            written_by_model,
        )
        for each in ([solver] if solver else _solvers())
    ]
    sittings = in_parallel(partial(_opinions, trial) for trial in trials)
    opinions = attributed([(trial.solver.model, said) for trial, said in zip(trials, sittings, strict=True)])
    if reasons := [opinion.text for opinion in opinions if not opinion.agrees]:
        doubts = [opinion for said in sittings for opinion in said if not opinion.agrees]
        mendable = all(doubt.faulted for doubt in doubts)
        faulted = frozenset(text for doubt in doubts for text in doubt.faulted if mendable)
        failure = doubts[0].failure if all(doubt.failure for doubt in doubts) else ""
        return Examination(replace(check, reasons=tuple(dict.fromkeys(reasons))), faulted, failure)
    quoted = [span] if span else supporting_sentences(question, trials[0].source)
    evidence = [Evidence(EvidenceKind.QUOTED, text) for text in quoted]
    evidence += [Evidence(EvidenceKind.SOLVED, opinion.text) for opinion in opinions if opinion.text]
    return Examination(Check(Verdict.CHECKED, (), tuple(dict.fromkeys(evidence)), check.advice))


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
    return check, span, any(finding.kind != FindingKind.ADVICE for finding in found)


def _solvers() -> list["Solver"]:
    from agents.checking.solver import Solver  # loads Strands, which checks by code don't need

    return [Solver(model) for model in solving_models()]


def _language(question: Question, language: str) -> str:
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

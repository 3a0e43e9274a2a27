"""Code first, then the quote, then the solver. Only code can reject a question."""

import re
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from django.utils.translation import gettext as _

from agents.checking.blanks import fill_blanks
from agents.checking.blind_solve import blind_solve
from agents.checking.each_option import each_option
from agents.checking.excerpts import EMBEDDED_EXCERPT, HOSTED_EXCERPT, excerpt_for, supporting_sentences
from agents.checking.quotes import find_quote
from agents.checking.trial import Opinion, Probe, Trial
from agents.checking.word_problems import is_word_problem, work_out
from agents.parallel import in_parallel
from agents.providers import model_for
from agents.providers.errors import FatalModelError, ModelError
from exams.checks import Finding, Kind, findings, to_check
from exams.questions import Check, Evidence, EvidenceKind, Language, Question, Verdict

if TYPE_CHECKING:
    from agents.checking.solver import Solver


def check_question(
    question: Question,
    *,
    source: str = "",
    quote: str = "",
    grade: int | None = None,
    language: str = "",
    use_model: bool = True,
    solver: "Solver | None" = None,
) -> Check:
    """`quote` is where the writer says the source supports the key.

    A failed model call gives `needs_review`. Only FatalModelError, which no retry mends, is raised.
    """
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
    if not use_model or any(finding.kind != Kind.ADVICE for finding in found):
        return check
    if question.all_images:
        return replace(check, reasons=(_("The solver can't see pictures, so the key isn't confirmed."),))

    solver = solver or _check_model()
    size = EMBEDDED_EXCERPT if solver.model.embedded else HOSTED_EXCERPT
    trial = Trial(question, excerpt_for(question, source, span, size), _language(question, language), solver)
    opinions = _opinions(trial)
    if doubts := [opinion.text for opinion in opinions if not opinion.agrees]:
        return replace(check, reasons=tuple(dict.fromkeys(doubts)))
    quoted = [span] if span else supporting_sentences(question, trial.source)
    evidence = [Evidence(EvidenceKind.QUOTED, text) for text in quoted]
    evidence += [Evidence(EvidenceKind.SOLVED, opinion.text) for opinion in opinions if opinion.text]
    return Check(Verdict.CHECKED, (), tuple(dict.fromkeys(evidence)), check.advice)


def _check_model() -> "Solver":
    from agents.checking.solver import Solver  # loads Strands, which checks by code don't need

    return Solver(model_for("check"))


def _language(question: Question, language: str) -> str:
    if language:
        return Language.CHINESE if language.startswith("zh") else Language.ENGLISH
    return Language.CHINESE if len(re.findall("[\u4e00-\u9fff]", question.stem)) > 1 else Language.ENGLISH


def _probes(trial: Trial) -> list[Probe]:
    if is_word_problem(trial.question, trial.source):
        return work_out(trial)
    if trial.question.has_options:
        return [*blind_solve(trial), *each_option(trial)]
    return fill_blanks(trial)


def _opinions(trial: Trial) -> list[Opinion]:
    probes = [partial(_opinion, probe) for probe in _probes(trial)]
    if not trial.embedded:
        return in_parallel(probes)
    # The embedded model answers one call at a time, and after a doubt no call can change the verdict.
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
        return Opinion.doubt(_("The check by model failed: {error}").format(error=error))

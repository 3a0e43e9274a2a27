"""Proposing a key for a question that came without one. Only a teacher makes it the key.

A type's `proposer` has `candidates(question)`, the bodies for code to try, and `propose(trial)`, which gives
a keyed body and how the solver reached it, or None.
"""

from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from agents.checking.excerpts import excerpt_for
from agents.checking.trial import Trial
from agents.checking.verdict import language_asked_in, with_figures_in_words
from agents.providers import model_for
from agents.providers.errors import BadReply
from exams.checks import check_by_code
from exams.question_types import part_of
from exams.questions import Image, Question, Verdict, found_in


@dataclass(frozen=True)
class Proposal:
    question: Question
    evidence: str


def propose_key(question: Question, language: str = "") -> Proposal | None:
    """None unless code computes a key, or the solver reaches one twice. ModelError if it can't be asked."""
    from agents.checking.solver import Solver  # loads Strands

    proposer = part_of(question, "proposer", "agents.question_types")
    has_pictures = any(not image.figure for image in question.all_images)
    if not proposer or question.variables or has_pictures or any(found_in(question.body, Image)):
        return None
    for body in proposer.candidates(question):
        check = check_by_code(keyed := replace(question, body=body))
        if check.verdict == Verdict.CHECKED:
            return Proposal(keyed, " ".join(each.text for each in check.evidence) or _("Computed"))
    solver, read = Solver(model_for("check")), with_figures_in_words(question)
    source = excerpt_for(read, "", "", solver.method.excerpt_size)
    try:
        found = proposer.propose(Trial(read, source, language_asked_in(question, language), solver))
    except BadReply:
        return None
    if not found or check_by_code(keyed := replace(question, body=found[0])).verdict == Verdict.REJECTED:
        return None
    return Proposal(keyed, found[1])

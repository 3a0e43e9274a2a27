"""The loop for one slot: write, check and review, then revise from all that was found."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from threading import Semaphore
from typing import Any

from django.utils.translation import gettext as _

from agents.checking.verdict import Examination, examine_question
from agents.generation.brief import Brief, Draft, Unusable, Unwritable, cited
from agents.generation.drafts.briefer import Briefer
from agents.generation.drafts.inspection import inspect
from agents.generation.duplicates import QuestionsSoFar
from agents.generation.giveaways import passage_tells
from agents.generation.planning.excerpts import around
from agents.generation.tools import WRITING_TOOLS
from agents.generation.type_writers import type_writers
from agents.generation.writers import checking_writers
from agents.generation.writers.protocol import REQUEST_MODIFICATION, Review
from agents.models import Level, Slot
from agents.parallel import in_parallel
from agents.providers.errors import BadReply, FatalModelError, ModelError
from agents.providers.tool_calls import call_tool
from exams.checks import Finding, findings, to_check
from exams.formats.exam_json import question_to_json
from exams.questions import Check, Difficulty, EvidenceKind, Question, Verdict
from exams.shown_copies import shown_copy

ROUNDS, ATTEMPTS = 3, 2
MOST_BAD_REPLIES = 2


class NoQuestion(Exception):
    """The slot stays empty, for the reason given."""


@dataclass(frozen=True)
class Round:
    attempt: int
    draft: Draft | None = None
    findings: tuple[str, ...] = ()
    check: Check | None = None
    review: Review = field(default_factory=lambda: Review(None, REQUEST_MODIFICATION))
    faulted: frozenset[str] = frozenset()

    @property
    def can_be_kept(self) -> bool:
        refused = self.review.decision == REQUEST_MODIFICATION
        return self.check is not None and self.check.verdict != Verdict.REJECTED and not refused

    @property
    def is_checked(self) -> bool:
        return self.can_be_kept and self.check is not None and self.check.verdict == Verdict.CHECKED

    @property
    def is_doubted_for_its_kind(self) -> bool:
        """And for nothing else that another draft could mend."""
        draft, check = self.draft, self.check
        if draft is None or check is None:
            return False
        needs_approval = type_writers()[draft.question.type].needs_approval
        return needs_approval or (draft.doubts_its_kind and check.reasons == draft.doubts)

    @property
    def is_the_best_possible(self) -> bool:
        """Another draft won't help if there is no reviewer, or if every such question is doubted."""
        return self.is_checked or (
            self.can_be_kept and (not self.review.decision or self.is_doubted_for_its_kind)
        )

    def to_json(self) -> dict[str, Any]:
        question = self.draft and replace(self.draft.question, check=self.check, images=(), passage_images=())
        return {
            "attempt": self.attempt,
            "question": question_to_json(question) if question else None,
            "findings": list(self.findings),
            "score": self.review.score,
            "decision": self.review.decision,
            "feedback": " ".join(self.review.feedback),
        }


@dataclass
class Refiner:
    slot: Slot
    briefer: Briefer
    asked: QuestionsSoFar
    # Shared by the exam: how many more rounds may be spent on questions that could be kept as they are.
    second_chances: Semaphore
    rounds: list[Round] = field(default_factory=list)
    _bad_replies: int = 0

    def refine(self) -> tuple[Draft, Check]:
        kept = None
        try:
            for attempt in range(1, ATTEMPTS + 1):
                self._attempt(attempt)
                if kept := self._best():
                    break
        except FatalModelError:
            raise
        except ModelError:
            if not (kept := self._best()):
                raise
        finally:
            self.asked.release(self.slot.pk, keep=kept.draft.question if kept and kept.draft else None)
        if kept and kept.draft and kept.check:
            return kept.draft, kept.check
        last = self.rounds[-1]
        message = _("No draft passed in {count} rounds. The last: {findings}")
        raise NoQuestion(message.format(count=len(self.rounds), findings=" ".join(_all_found(last))))

    def _attempt(self, attempt: int) -> None:
        brief = self._new_brief()
        for number in range(1, ROUNDS + 1):
            if number > 1:
                brief = self._next_brief(brief, self.rounds[-1])
            last = self._round(attempt, brief)
            self.rounds.append(last)
            if last.is_the_best_possible or (brief.pictures and last.can_be_kept):
                return
            if number < ROUNDS and self._best() and not self.second_chances.acquire(blocking=False):
                return

    def _new_brief(self) -> Brief:
        return self.briefer.brief(self.slot, self.asked, tries=len(self.rounds))

    def _next_brief(self, brief: Brief, last: Round) -> Brief:
        """The last draft to mend, if the writer can, or else new material and what was found."""
        found = _all_found(last)
        if last.faulted:
            faulted = (*brief.faulted, *sorted(last.faulted))
            repair = replace(brief, to_repair=last.draft, faulted=faulted, findings=found)
            if self.briefer.writer.can_mend(repair):
                return repair
        brief = self._new_brief()
        return replace(brief, previous=last.draft.question if last.draft else brief.previous, findings=found)

    def _best(self) -> Round | None:
        kept = [each for each in self.rounds if each.can_be_kept]
        return max(
            kept,
            key=lambda each: (each.is_checked, each.is_doubted_for_its_kind, each.review.score or 0),
            default=None,
        )

    def _round(self, attempt: int, brief: Brief) -> Round:
        try:
            draft = call_tool(WRITING_TOOLS[brief.type], brief=brief)
        except Unwritable as error:
            raise NoQuestion(str(error)) from error
        except Unusable as error:
            return Round(attempt, findings=(str(error),))
        except BadReply as error:
            self._bad_replies += 1
            if self._bad_replies >= MOST_BAD_REPLIES:
                raise
            return Round(attempt, findings=(str(error),))
        draft = replace(draft, question=brief.type_writer.worth(_labelled(draft), brief.points))
        if draft.faults:
            return Round(
                attempt, draft, tuple(dict.fromkeys(draft.faults.values())), faulted=frozenset(draft.faults)
            )
        if faults := inspect(draft.question, brief):
            return Round(attempt, draft, tuple(faults))
        # Before the checks, so that they are about the question as it will stand.
        draft = replace(draft, question=brief.type_writer.with_key_order(draft.question, self.slot.key_order))
        draft = _with_pictures(_with_short_source(self.briefer.on_its_page(draft)), brief)
        draft = _on_shown_passage(draft, self.asked.beside(self.slot.pk))
        if finding := self.asked.admit(self.slot.pk, draft.question):
            return Round(attempt, draft, (finding,))
        examined, review = _judged(draft, brief)
        check = examined.check
        reasons = () if check.verdict == Verdict.CHECKED else check.reasons
        return Round(attempt, draft, reasons, check, review, examined.faulted)


def _all_found(last: Round) -> tuple[str, ...]:
    advice = last.check.advice if last.check else ()
    return tuple(dict.fromkeys(map(str, (*last.findings, *last.review.feedback, *advice))))


def _labelled(draft: Draft) -> Question:
    """Never as harder than the thinking that it takes."""
    question = draft.question
    if draft.level == Level.RECALL:
        return replace(question, difficulty=Difficulty.EASY.value)
    if draft.level in (Level.UNDERSTAND, Level.APPLY) and question.difficulty == Difficulty.HARD:
        return replace(question, difficulty=Difficulty.MEDIUM.value)
    return question


def _on_shown_passage(draft: Draft, others: Sequence[Question]) -> Draft:
    """If the paper prints the text that it rests on, it is a question on that text."""
    if draft.question.passage or not draft.quote:
        return draft
    for passage in dict.fromkeys(other.passage for other in others):
        if draft.quote in passage and passage_tells(passage, draft.question):
            return replace(draft, question=replace(draft.question, passage=passage))
    return draft


def _with_pictures(draft: Draft, brief: Brief) -> Draft:
    """A rewrite keeps the pictures, and the passage that it may share with its neighbours."""
    if (old := brief.in_place_of) is None:
        return draft
    kept = replace(draft.question, images=old.images, passage_images=old.passage_images)
    draft = replace(draft, question=replace(kept, passage=old.passage or kept.passage))
    if not brief.pictures:
        return draft
    doubt = _("The writer can't see pictures. Check that the question still fits its picture.")
    return replace(draft, doubts=(*draft.doubts, doubt))


def _with_short_source(draft: Draft) -> Draft:
    if draft.excerpt is None:
        return draft
    return replace(draft, excerpt=around(draft.excerpt, draft.quote, checking_writers()[0].source_size))


def _judged(draft: Draft, brief: Brief) -> tuple[Examination, Review]:
    """The solver and the reviewer work at the same time, and neither hears the other."""
    source = draft.excerpt.text if draft.excerpt else ""
    question = checking_writers()[0].to_check(draft.question, source)

    def solve() -> Examination:
        request = brief.request
        if draft.proof:
            found = (*findings(question, request.grade or None), Finding.proof(draft.proof))
            return Examination(to_check(found))
        return examine_question(
            question,
            source=source,
            quote=draft.quote,
            grade=request.grade or None,
            language=request.language,
            written_by_model=True,
        )

    jobs: list[Any] = [solve, lambda: _reviewed(shown_copy(question), brief, source)]
    examined, review = in_parallel(jobs)
    check, doubts = examined.check, (*draft.doubts, *(() if review.decision else review.feedback))
    is_worked = any(each.kind == EvidenceKind.SOLVED for each in check.evidence)
    if brief.type_writer.needs_approval and check.verdict == Verdict.CHECKED and not is_worked:
        doubts = (*doubts, _("A model wrote the model answer and the rubric. Read them before approving."))
    if draft.level == Level.RECALL and brief.difficulty != Difficulty.EASY:
        note = _("This model could write only a recall question here, so it is labelled easy.")
        check = replace(check, advice=(*check.advice, note))
    if doubts and check.verdict != Verdict.REJECTED:
        check = replace(check, verdict=Verdict.NEEDS_REVIEW, reasons=(*check.reasons, *doubts))
    return replace(examined, check=cited(check, draft.excerpt.place if draft.excerpt else "")), review


def _reviewed(question: Question, brief: Brief, source: str) -> Review:
    try:
        return checking_writers()[-1].review(question, brief, source)
    except FatalModelError:
        raise
    except ModelError as error:
        return Review(None, "", (_("The review failed: {error}").format(error=error),))

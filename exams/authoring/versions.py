"""Making versions of a question, and recording what becomes known about them."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, fields, replace
from decimal import Decimal
from typing import Any
from uuid import UUID, uuid4

from django.db import transaction
from django.db.models import Max, Q
from django.utils import timezone
from django.utils.translation import gettext as _

from exams.authoring.images import store_images
from exams.checks import check_by_code, malformations
from exams.formats.exam_json import check_to_json, question_from_json, question_to_json
from exams.models import BankQuestion, CheckStage, Exam, ExamItem, Origin, QuestionVersion
from exams.question_types import mark_scheme, type_of
from exams.questions import Check, Question, Verdict, found_in
from exams.sharing.questions import keeper_for, versions_open_to
from exams.shown_copies import shown_copy
from schools.models import Membership
from textio.errors import BadInput

MAX_NOTE = 1000


@dataclass(frozen=True)
class Provenance:
    """Where a question came from.

    Each of `rounds` is {"question": its JSON, "findings": [text], "score", "decision", "feedback"}.
    """

    origin: str = Origin.TEACHER
    model: str = ""
    prompt_version: str = ""
    source_id: UUID | str | None = None
    source_name: str = ""
    source_page: int | None = None
    source_text: str = ""
    quote: str = ""
    objective: str = ""
    level: str = ""
    rounds: list[dict[str, Any]] = field(default_factory=list)
    cache_key: str = ""
    doubts: str = ""

    @classmethod
    def of(cls, version: QuestionVersion) -> "Provenance":
        return cls(**{each.name: getattr(version, each.name) for each in fields(cls)})


def searchable(text: str) -> str:
    """Folded here, because SQLite ignores case in ASCII only and neither database ignores width."""
    return unicodedata.normalize("NFKC", text).casefold()


def with_doubts(check: Check, doubts: Sequence[str]) -> Check:
    """A key that fits a misread question proves nothing, so such a question is never `checked`."""
    if not doubts:
        return check
    verdict = Verdict.REJECTED if check.verdict == Verdict.REJECTED else Verdict.NEEDS_REVIEW
    return replace(check, verdict=verdict, reasons=tuple(dict.fromkeys([*doubts, *check.reasons])))


def draft_version(
    owner: BankQuestion,
    question: Question,
    provenance: Provenance,
    by: Membership | None,
    *,
    check: Check | None = None,
    earlier_body: Any = None,
    keeper_id: UUID | None = None,
) -> QuestionVersion:
    """An unsaved version. Without a finished `check`, it gets the checks by code."""
    body = type_of(question).with_ids(question.body, earlier_body)
    fixed = type_of(question).fixed_points(body)
    content = question_to_json(
        replace(question, body=body, points=Decimal(1) if fixed is None else fixed), stored=True
    )
    question = question_from_json(content, stored=True)  # refuses now what could not be read back later
    stage = CheckStage.DONE if check or mark_scheme(question) else CheckStage.CODE
    # The library's tests have drawn its templates, which is slow.
    is_tested = bool(question.skill and check and check.verdict == Verdict.CHECKED)
    check = with_doubts(check or check_by_code(question, owner.grade), provenance.doubts.splitlines())
    shown = shown_copy(question)
    texts = [shown.stem, shown.passage, shown.topic, shown.explanation, provenance.objective]
    texts += found_in(shown.body, str)
    return QuestionVersion(
        question=owner,
        author=by,
        keeper_id=keeper_id,
        may_have_pictures=bool(question.all_images),
        content=content,
        type=question.type,
        difficulty=question.difficulty,
        topic=question.topic,
        search_text=searchable("\n".join(texts)),
        is_malformed=not is_tested and bool(malformations(question)),
        check_json=check_to_json(check),
        verdict=check.verdict,
        check_stage=stage,
        **vars(provenance),
    )


def revise(
    version: QuestionVersion,
    question: Question,
    *,
    by: Membership | None = None,
    provenance: Provenance | None = None,
    check: Check | None = None,
    as_new_question: bool = False,
    written_in: Exam | None = None,
) -> QuestionVersion:
    """The question's next version. Approval doesn't carry over, and unchanged options keep their ids.

    `as_new_question` makes it a question of its own, and leaves the old one in the bank as it is.
    So does an exam, `written_in`, whose questions have another keeper: its edits are not for everyone.
    The doubts of its import stay until a teacher has approved it.
    """
    # The cache key and the rounds describe the text that the model wrote, which this no longer is.
    provenance = provenance or replace(Provenance.of(version), cache_key="", rounds=[])
    if version.approved_at:
        provenance = replace(provenance, doubts="")
    earlier = version.as_question().body
    keeper_id = keeper_for(written_in) if written_in else version.keeper_id
    revised = draft_version(
        version.question, question, provenance, by, check=check, earlier_body=earlier, keeper_id=keeper_id
    )
    with transaction.atomic():
        versions = BankQuestion.objects.select_for_update().get(pk=version.question_id).versions
        store_images(question.all_images)
        revised.number = versions.aggregate(last=Max("number"))["last"] + 1
        if as_new_question or not versions.filter(pk=version.pk, keeper=keeper_id).exists():
            revised.question = _made_from(version.question)
        else:
            versions.update(is_latest=False)
        revised.save()
    return revised


def separate_copy(version: QuestionVersion, keeper_id: UUID | None) -> QuestionVersion:
    """The same wording, check and approval, as a question of its own."""
    own = QuestionVersion.objects.get(pk=version.pk)
    own.pk, own._state.adding, own.created_at = uuid4(), True, timezone.now()
    own.question, own.keeper_id = _made_from(version.question), keeper_id
    own.is_latest, own.cache_key = True, ""
    own.save()
    return own


def _made_from(old: BankQuestion) -> BankQuestion:
    return BankQuestion.objects.create(
        subject=old.subject, grade=old.grade, language=old.language, made_from=old
    )


def other_versions(item: ExamItem, person: Membership) -> list[QuestionVersion]:
    """Those that an editor of its exam may see: not what another exam keeps private."""
    found = [each for each in versions_of(item.version.question) if each != item.version]
    listed = QuestionVersion.objects.filter(pk__in=[each.pk for each in found])
    drafts = listed.filter(
        Q(number__lt=item.version.number) | Q(author=person), keeper=item.exam.owner_id, items=None
    )
    seen = {*drafts.values_list("pk", flat=True)}
    seen |= {*versions_open_to(person).filter(pk__in=listed).values_list("pk", flat=True)}
    return [each for each in found if each.pk in seen]


def versions_of(question: BankQuestion) -> list[QuestionVersion]:
    """Newest first, and then those that the questions whose place it took had by then."""
    found = list(question.versions.select_related("author").order_by("-number"))
    while question.made_from:
        question = question.made_from
        earlier = question.versions.filter(number__lt=found[-1].number)
        found += earlier.select_related("author").order_by("-number")
    return found


def says_the_same(version: QuestionVersion, question: Question) -> bool:
    def wording(question: Question) -> Question:
        return replace(question, id="", points=Decimal(1), check=None, section="", part="")

    return wording(version.as_question()) == wording(question)


def await_check(versions: Iterable[QuestionVersion]) -> None:
    """Note that the checks by model are on their way. A finished check stands until another replaces it."""
    waiting = [version for version in versions if version.check_stage != CheckStage.DONE]
    QuestionVersion.objects.filter(pk__in=[v.pk for v in waiting]).update(check_stage=CheckStage.PENDING)
    for version in waiting:
        version.check_stage = CheckStage.PENDING


@transaction.atomic
def record_check(version: QuestionVersion, check: Check) -> None:
    row = QuestionVersion.objects.filter(pk=version.pk)
    check = with_doubts(check, version.doubts.splitlines())
    if check.verdict == Verdict.REJECTED:  # an earlier approval can't overrule a fault that nobody had seen
        unsuspected = row.exclude(verdict=Verdict.REJECTED)
        unsuspected.update(approved_by=None, approved_at=None, approval_note="")
        ExamItem.objects.filter(version__in=unsuspected).update(own_approval=None)
    row.update(check_json=check_to_json(check), verdict=check.verdict, check_stage=CheckStage.DONE)
    version.refresh_from_db()


def approve(version: QuestionVersion, by: Membership, note: str = "") -> None:
    """For the bank, and every exam that has no approval of its own. `approve_question` is for one exam."""
    QuestionVersion.objects.filter(pk=version.pk).update(**new_approval(version, by, note))
    version.refresh_from_db()


def new_approval(version: QuestionVersion, by: Membership, note: str) -> dict[str, Any]:
    """The record that this teacher has approved this version's key, whatever its verdict."""
    if version.is_malformed:
        faults = " ".join(malformations(version.as_question()))
        raise BadInput(_("This question must be mended first. {faults}").format(faults=faults))
    if len(note) > MAX_NOTE or "\0" in note:
        raise BadInput(_("A note is plain text of at most {limit} characters.").format(limit=MAX_NOTE))
    return {"approved_by": by, "approved_at": timezone.now(), "approval_note": note.strip()}

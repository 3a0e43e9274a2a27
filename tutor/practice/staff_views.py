"""The teacher's pages: the heat map, one student's profile, remedial exams and the exams on offer."""

from collections import Counter
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Count, F, Max
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from exams.models import Access, Exam
from exams.sharing.access import exam_to_edit, exams_for
from schools.access import SchoolRequest, classes_of, staff_page
from schools.people import people_of
from textio.errors import BadInput
from tutor.models import OfferedExam, PracticeItem
from tutor.practice.candidates import standing_alone, trusted
from tutor.practice.heat_map import heat_map_of, mastery_by_student
from tutor.practice.remedial import make_remedial_exam
from tutor.profile.evidence import unmarked_answers
from tutor.profile.language_mistakes import commonest_mistakes
from tutor.profile.mastery import page_of_topics
from tutor.profile.preferences import profile_of
from tutor.profile.words import words_to_learn

EXAMS_PER_PAGE = 30
WORDS_SHOWN = 50


@staff_page
@require_safe
def heat_map(request: SchoolRequest, class_id: UUID) -> HttpResponse:
    school_class = get_object_or_404(classes_of(request.membership), pk=class_id)
    subject = request.GET.get("subject", "")
    found = heat_map_of(school_class, request.membership, subject, request.GET.get("page", ""))
    context: dict[str, Any] = {"class": school_class, "subject": subject, "map": found}
    context["left_out"] = unmarked_answers([student for student, _cells in found.rows], request.membership)
    return render(request, "practice/heat_map.html", context)


@staff_page
@require_safe
def student_profile(request: SchoolRequest, class_id: UUID, student_id: UUID) -> HttpResponse:
    school_class = get_object_or_404(classes_of(request.membership), pk=class_id)
    student = get_object_or_404(school_class.students, pk=student_id)
    mastery = mastery_by_student([student], request.membership)[student.pk]
    topics = page_of_topics(mastery, request.GET.get("page"))
    context: dict[str, Any] = {"class": school_class, "student": student, "topics": topics}
    context["left_out"] = unmarked_answers([student], request.membership)
    if people_of(request.membership).filter(pk=student.pk).exists():
        practised = PracticeItem.objects.filter(practice_set__student=student)
        context |= {
            "practised": practised.aggregate(count=Count("answered_at"), last=Max("answered_at")),
            "profile": profile_of(student),
            "language_mistakes": commonest_mistakes(student),
            "words": words_to_learn(student)[:WORDS_SHOWN],
        }
    return render(request, "practice/student.html", context)


@staff_page
@require_POST
def remedial(request: SchoolRequest, class_id: UUID) -> HttpResponse:
    school_class = get_object_or_404(classes_of(request.membership), pk=class_id)
    ticked = request.POST.getlist("students")
    students = [one for one in school_class.students.filter(is_active=True) if str(one.pk) in ticked]
    try:
        if len(students) < len(set(ticked)):
            raise BadInput(_("Someone whom you ticked has left the class. Tick the students again."))
        subject = request.POST.get("subject", "")
        made = make_remedial_exam(school_class, students, by=request.membership, subject=subject)
    except BadInput as error:
        messages.error(request, str(error))
        return redirect("mastery:class", class_id)
    message = _("From the bank: {found}. Being written: {new}. Publishing will offer just these students.")
    messages.success(request, message.format(found=made.from_bank, new=made.being_written))
    if made.refusal:
        messages.warning(request, made.refusal)
    return redirect(made.exam)


@staff_page
@require_safe
def offers(request: SchoolRequest) -> HttpResponse:
    exams = exams_for(request.membership, Access.EDIT).select_related("practice_offer")
    page = Paginator(exams, EXAMS_PER_PAGE).get_page(request.GET.get("page"))
    held = Exam.objects.filter(pk__in=[exam.pk for exam in page])
    versions = trusted(also=held).filter(items__exam__in=held).annotate(held_by=F("items__exam"))
    usable = Counter(one.held_by for one in standing_alone(versions))  # type: ignore[attr-defined]
    rows = [(exam, usable.get(exam.pk, 0)) for exam in page]
    return render(request, "practice/offers.html", {"page": page, "rows": rows})


@staff_page
@require_POST
def offer(request: SchoolRequest, exam_id: UUID) -> HttpResponse:
    exam = exam_to_edit(request.membership, exam_id)
    if "withdraw" in request.POST:
        OfferedExam.objects.filter(exam=exam).delete()
        messages.success(request, _("“{title}” is no longer offered for practice.").format(title=exam))
    else:
        OfferedExam.objects.get_or_create(exam=exam)
        messages.success(request, _("“{title}” is offered for practice.").format(title=exam))
    return redirect("mastery:offers")

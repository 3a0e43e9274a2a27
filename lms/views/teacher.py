"""What a teacher does after a launch: connect their login, choose the class, and pick an exam."""

from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.db import transaction
from django.db.models import Q
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from exams.assignments.publication import publish_exam
from exams.authoring.edits import items_of
from exams.authoring.readiness import publishing_obstacles
from exams.sharing.access import exam_to_read, exams_for
from lms import courses
from lms.forms import ClassForm, PublishInCourseForm
from lms.messages import Message
from lms.models import Launch
from lms.people import changes_in, read_roster, tie_staff
from lms.views.launch import UNTIED_COOKIE, posting_to_lms
from schools.access import SchoolRequest, staff_page
from schools.forms import errors_on
from textio.errors import BadInput

PER_PAGE = 20


def my_launch(request: SchoolRequest, launch_id: UUID | None) -> Launch:
    launches = Launch.objects.select_related("platform", "course__school_class")
    return get_object_or_404(launches, pk=launch_id, teacher=request.membership)


@staff_page
@require_http_methods(["GET", "POST"])
def connect(request: SchoolRequest) -> HttpResponse:
    launch = Launch.objects.filter(Q(pk=request.get_signed_cookie(UNTIED_COOKIE, None))).first()
    if not launch or launch.teacher not in (None, request.membership):
        return render(request, "lms/refused.html", {"reason": _("Open Examgen from your course in the LMS.")})
    person = Message.from_json(launch.message).person
    if request.POST.get("launch") == str(launch.pk):  # and not a later one, from another tab
        try:
            tie_staff(launch.platform, person, request.membership)
            launch.teacher = request.membership
            launch.save(update_fields=["teacher"])
        except BadInput as error:
            messages.error(request, str(error))
    if launch.teacher:
        return redirect("lms:launch", launch.pk)
    return render(request, "lms/connect.html", {"launch": launch, "person": person})


@staff_page
@require_http_methods(["GET", "POST"])
def launch_page(request: SchoolRequest, launch_id: UUID) -> HttpResponse:
    """Leads to whatever is still to do."""
    launch, teacher = my_launch(request, launch_id), request.membership
    course, message = launch.course, Message.from_json(launch.message)
    assert course
    if not (school_class := courses.current_class(course)):
        form = ClassForm(request.POST if request.method == "POST" else None, by=teacher, title=course.title)
        if form.is_valid():
            courses.choose_class(course, form.cleaned_data["school_class"], teacher)
            return redirect("lms:launch", launch.pk)
        earlier = courses.link_opened(course, message) if message.activity_id else None
        return render(request, "lms/choose_class.html", {"course": course, "form": form, "earlier": earlier})
    school_class.teachers.add(teacher)
    if message.activity_id:
        courses.link_opened(course, message)
    try:
        if course.members_url:
            read_roster(course)
    except BadInput as error:
        messages.warning(request, _("The course's students couldn't be read. {error}").format(error=error))
    if changes_in(course, school_class, teacher):
        return redirect(f"{reverse('lms:course', args=[course.pk])}?launch={launch.pk}")
    return redirect("lms:pick", launch.pk)


@staff_page
@require_http_methods(["GET", "POST"])
def pick(request: SchoolRequest, launch_id: UUID) -> HttpResponse:
    launch = my_launch(request, launch_id)
    course, message = launch.course, Message.from_json(launch.message)
    assert course
    if not (school_class := courses.current_class(course)) or not _teaches(request, launch):
        return redirect("lms:launch", launch.pk)
    published = courses.assignments_in(course)
    if request.method == "POST":
        assignment = get_object_or_404(published, pk=courses.as_id(request.POST.get("assignment", "")))
        try:
            courses.pick(launch, assignment)
        except BadInput as error:
            messages.error(request, str(error))
        return redirect("lms:pick", launch.pk)
    if message.activity_id and (link := courses.link_opened(course, message)):
        return redirect(link.assignment)
    if launch.picked and not message.activity_id:
        reply = None if launch.frame else courses.reply_to_pick(launch)
        return posting_to_lms(render(request, "lms/picked.html", {"launch": launch, "reply": reply}))
    words = request.GET.get("q", "").replace("\0", "").strip()
    exams, named = exams_for(request.membership), courses.as_id(message.named)
    listed = exams.filter(title__icontains=words) if words else exams.filter(archived_in=None)
    context = {
        "launch": launch,
        "class": school_class,
        "words": words,
        "published": published.filter(title__icontains=words)[:PER_PAGE],
        "page": Paginator(listed, PER_PAGE).get_page(request.GET.get("page")),
        "original": named and exams.filter(assignments=named).first(),
    }
    return render(request, "lms/pick.html", context)


@staff_page
@require_http_methods(["GET", "POST"])
def publish(request: SchoolRequest, launch_id: UUID, exam_id: UUID) -> HttpResponse:
    launch, exam = my_launch(request, launch_id), exam_to_read(request.membership, exam_id)
    assert launch.course
    school_class = courses.current_class(launch.course)
    if not school_class or launch.picked_id or not _teaches(request, launch):
        return redirect("lms:pick", launch.pk)
    form = PublishInCourseForm(
        request.POST if request.method == "POST" else None,
        by=request.membership,
        questions=[item.as_question() for item in items_of(exam)],
        sections=exam.sections,
        initial={"title": str(exam)},
    )
    if form.is_valid():
        with errors_on(form), transaction.atomic():
            settings = form.settings()
            courses.pick(
                launch,
                publish_exam(exam, school_class, by=request.membership, points=form.points(), **settings),
            )
            return redirect("lms:pick", launch.pk)
    context = {"launch": launch, "class": school_class, "exam": exam, "form": form}
    return render(request, "lms/publish.html", context | {"obstacles": publishing_obstacles(exam)})


def _teaches(request: SchoolRequest, launch: Launch) -> bool:
    assert launch.course
    return request.membership.classes_taught.filter(Q(pk=launch.course.school_class_id)).exists()

"""A course's students, an assignment's marks in the LMS, and the files for an LMS to import."""

from uuid import UUID

from django.contrib import messages
from django.db.models import Q
from django.http import FileResponse, Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from exams.results.gradebook import class_gradebook
from exams.results.views.downloads import title_of
from exams.results.views.lookups import my_assignment, my_results
from lms import people
from lms.courses import check_soon, current_class, disconnect
from lms.downloads import marks_file
from lms.models import Course, Launch, Product
from lms.reports import links_of, rows_of
from schools.access import SchoolRequest, classes_of, staff_page
from schools.audit import record
from schools.classes import own_people
from schools.models import Action
from schools.views.classes import my_class
from textio.downloads import file_download
from textio.errors import BadInput
from textio.ids import as_id


@staff_page
@require_http_methods(["GET", "POST"])
def course_page(request: SchoolRequest, course_id: UUID) -> HttpResponse:
    teacher, posted = request.membership, request.POST
    course = get_object_or_404(Course, pk=course_id, school_class__in=classes_of(teacher))
    launch = Launch.objects.filter(Q(pk=as_id(request.GET.get("launch", ""))), teacher=teacher).first()
    tied = course.learners.filter(member__in=own_people(teacher)).select_related("member")
    chosen = {pk: value for name, value in posted.dict().items() if (pk := as_id(name))}
    if request.method == "POST":
        try:
            if "disconnect" in posted:
                disconnect(course)
                return redirect("schools:class", course.school_class_id)
            if "read" in posted:
                people.read_roster(course)
            elif "untie" in posted:
                people.untie(get_object_or_404(tied, pk=as_id(posted.get("untie", ""))))
            else:
                people.apply_changes(course, teacher, chosen, posted.getlist("remove"))
                messages.success(request, _("Saved."))
                if launch and len(chosen) < people.CONFIRMED_AT_ONCE:
                    return redirect("lms:pick", launch.pk)
            check_soon(course.links.all())
            return redirect(request.get_full_path())
        except BadInput as error:
            messages.error(request, str(error))
    school_class = current_class(course)
    changes = people.changes_in(course, school_class, teacher) if school_class else None
    shown = changes.strangers[: people.CONFIRMED_AT_ONCE] if changes else []
    strangers = [(one, chosen.get(one.account.pk, one.suggested)) for one in shown]
    context = {"course": course, "launch": launch, "changes": changes, "strangers": strangers, "tied": tied}
    return render(request, "lms/course.html", context)


@staff_page
@require_http_methods(["GET", "POST"])
def marks(request: SchoolRequest, assignment_id: UUID) -> HttpResponse:
    assignment = my_assignment(request, assignment_id)
    links = links_of(assignment, request.membership)
    if request.method == "POST":
        if "remove" in request.POST:
            link = get_object_or_404(links, pk=as_id(request.POST.get("remove", "")))
            record(Action.CHANGED_LMS, f"{link.course} ✕ {assignment}")
            link.delete()
        else:
            check_soon(links)
            messages.success(request, _("Marks that wait will be sent in a few seconds."))
        return redirect("lms:marks", assignment.pk)
    tables = [(link, rows_of(link, request.membership)) for link in links]
    return render(request, "lms/marks.html", {"assignment": assignment, "tables": tables})


@staff_page
@require_safe
def assignment_file(request: SchoolRequest, assignment_id: UUID, product: str) -> FileResponse:
    book, _context = my_results(request, assignment_id)
    results = {one.student: [one] for one in book.results}
    return _download(marks_file(_known(product), [book.assignment], results), title_of(book), product)


@staff_page
@require_safe
def class_file(request: SchoolRequest, class_id: UUID, product: str) -> FileResponse:
    school_class = my_class(request, class_id)
    return _download(marks_file(_known(product), *class_gradebook(school_class)), school_class.name, product)


def _known(product: str) -> str:
    if product not in (Product.CANVAS, Product.MOODLE):
        raise Http404
    return product


def _download(data: bytes, title: str, product: str) -> FileResponse:
    record(Action.EXPORTED_MARKS, title)
    return file_download(data, f"{title} {Product(product).label}", "csv", untitled="marks")

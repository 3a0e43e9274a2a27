from uuid import UUID

from django.http import FileResponse, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from exams.reports.comparison import compare_classes
from exams.reports.projector import slides_of
from exams.reports.slips import slips_of
from exams.reports.workbook import report_sheets
from exams.results.mistakes import mistakes_made
from exams.results.summary import summary_of
from exams.results.views.downloads import title_of
from exams.results.views.lookups import my_results
from schools.access import SchoolRequest, staff_page
from schools.audit import record
from schools.models import Action
from textio.downloads import file_download
from textio.tables import write_xlsx


@staff_page
@require_safe
def report(request: SchoolRequest, assignment_id: UUID) -> HttpResponse:
    book, context = my_results(request, assignment_id)
    context |= {"comparison": compare_classes(book, request.school), "summary": summary_of(book)}
    context["mistakes_by_question"] = [
        (number, made, sum(bool(result.answers[place]) for result in book.handed_in))
        for place, number in enumerate(book.numbers)
        if (made := mistakes_made(book, place))
    ]
    return render(request, "reports/report.html", context)


@staff_page
@require_safe
def workbook(request: SchoolRequest, assignment_id: UUID) -> FileResponse:
    book, _context = my_results(request, assignment_id)
    data = write_xlsx(report_sheets(compare_classes(book, request.school), book))
    record(Action.EXPORTED_MARKS, title_of(book))
    return file_download(data, f"{title_of(book)} {_('Report')}", "xlsx", untitled="report")


@staff_page
@require_safe
def slips(request: SchoolRequest, assignment_id: UUID) -> HttpResponse:
    book, context = my_results(request, assignment_id)
    return render(request, "reports/slips.html", context | {"slips": list(slips_of(book))})


@staff_page
@require_safe
def projector(request: SchoolRequest, assignment_id: UUID) -> HttpResponse:
    book, context = my_results(request, assignment_id)
    return render(request, "reports/projector.html", context | {"slides": slides_of(book)})

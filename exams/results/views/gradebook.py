from uuid import UUID

from django.http import FileResponse, HttpResponse
from django.shortcuts import get_list_or_404, render

from exams.results import charts
from exams.results.exports import assignment_table, class_table
from exams.results.gradebook import class_gradebook
from exams.results.item_reports import item_reports, past_uses
from exams.results.other_classes import regraded_elsewhere
from exams.results.subtotals import section_parts, section_subtotals
from exams.results.summary import summary_of
from exams.results.views.downloads import download, title_of
from exams.results.views.lookups import my_results
from exams.sharing.questions import versions_open_to
from schools.access import SchoolRequest, staff_page
from schools.audit import record
from schools.models import Action
from schools.views.classes import my_class


@staff_page
def gradebook(request: SchoolRequest, assignment_id: UUID) -> HttpResponse:
    book, context = my_results(request, assignment_id)
    numbers = dict(zip(book.items, book.numbers, strict=True))
    context |= {
        "summary": summary_of(book),
        "numbers": numbers,
        "sections": section_parts(book),
        "rows": section_subtotals(book),
        "distribution": charts.score_distribution(book),
        "topics": charts.mastery_by_topic(book),
        "elsewhere": [(numbers[one.item], one) for one in regraded_elsewhere(book.items)],
        "suspects": [report for report in item_reports(book) if report.statistics.suggested_key],
    }
    return render(request, "results/gradebook.html", context)


@staff_page
def export(request: SchoolRequest, assignment_id: UUID, extension: str) -> FileResponse:
    book, _context = my_results(request, assignment_id)
    record(Action.EXPORTED_MARKS, title_of(book))
    return download(assignment_table(book), title_of(book), extension)


@staff_page
def questions(request: SchoolRequest, assignment_id: UUID) -> HttpResponse:
    book, context = my_results(request, assignment_id)
    context["reports"] = reports = item_reports(book)
    context["left_out"] = sum(report.statistics.unmarked for report in reports)
    return render(request, "results/questions.html", context)


@staff_page
def of_class(request: SchoolRequest, class_id: UUID) -> HttpResponse:
    school_class = my_class(request, class_id)
    assignments, results = class_gradebook(school_class)
    context = {"class": school_class, "assignments": assignments, "rows": results.items()}
    return render(request, "results/class.html", context)


@staff_page
def export_class(request: SchoolRequest, class_id: UUID, extension: str) -> FileResponse:
    school_class = my_class(request, class_id)
    record(Action.EXPORTED_MARKS, school_class)
    return download(class_table(*class_gradebook(school_class)), school_class.name, extension)


@staff_page
def question_statistics(request: SchoolRequest, question_id: UUID) -> HttpResponse:
    versions = get_list_or_404(versions_open_to(request.membership).only("pk"), question=question_id)
    return render(request, "results/past_uses.html", {"uses": past_uses(versions)})

from uuid import UUID

from django.http import FileResponse, HttpResponse
from django.shortcuts import get_object_or_404, render

from exams.models import BankQuestion
from exams.results import charts
from exams.results.exports import assignment_table, class_table
from exams.results.gradebook import class_gradebook, gradebook_of
from exams.results.item_reports import item_reports, past_uses
from exams.results.other_classes import regraded_elsewhere
from exams.results.views.downloads import download
from exams.results.views.lookups import my_assignment
from schools.access import SchoolRequest, staff_page
from schools.views.classes import my_class


@staff_page
def gradebook(request: SchoolRequest, assignment_id: UUID) -> HttpResponse:
    book = gradebook_of(my_assignment(request, assignment_id))
    context = {
        "assignment": book.assignment,
        "book": book,
        "distribution": charts.score_distribution(book),
        "topics": charts.mastery_by_topic(book),
        "elsewhere": regraded_elsewhere(book.items),
        "suspects": [report for report in item_reports(book) if report.statistics.suggested_key],
    }
    return render(request, "results/gradebook.html", context)


@staff_page
def export(request: SchoolRequest, assignment_id: UUID, extension: str) -> FileResponse:
    assignment = my_assignment(request, assignment_id)
    table = assignment_table(gradebook_of(assignment))
    return download(table, f"{assignment.school_class} {assignment}", extension)


@staff_page
def questions(request: SchoolRequest, assignment_id: UUID) -> HttpResponse:
    book = gradebook_of(my_assignment(request, assignment_id))
    context = {"assignment": book.assignment, "book": book, "reports": item_reports(book)}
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
    return download(class_table(*class_gradebook(school_class)), school_class.name, extension)


@staff_page
def question_statistics(request: SchoolRequest, question_id: UUID) -> HttpResponse:
    question = get_object_or_404(BankQuestion, pk=question_id)
    return render(request, "results/past_uses.html", {"uses": past_uses(question.pk)})

from django.urls import include, path

from exams.results.views import gradebook, grid, marks, paper, printing

one_assignment = [
    path("gradebook/", gradebook.gradebook, name="gradebook"),
    path("gradebook.<slug:extension>", gradebook.export, name="export"),
    path("questions/", gradebook.questions, name="questions"),
    path("questions/<uuid:item_id>/regrade/", marks.regrade_page, name="regrade"),
    path("questions/<uuid:item_id>/variant/", marks.decide, name="variant"),
    path("review/", marks.review, name="review"),
    path("log/", marks.log, name="log"),
    path("attempts/<uuid:attempt_id>/", marks.attempt_page, name="attempt"),
    path("paper/", paper.paper, name="paper"),
    path("grid/", grid.grid, name="grid"),
    path("paper/sheet.xlsx", paper.sheet, name="sheet"),
    path("paper/<slug:version>/", printing.printed, name="printed"),
    path("paper/<slug:version>/keys/", printing.printed, {"key": True}, "key_sheet"),
    path("paper/<slug:version>/<uuid:student_id>/", paper.enter, name="enter"),
]

app_name = "results"
urlpatterns = [
    path("assignments/<uuid:assignment_id>/", include(one_assignment)),
    path("classes/<uuid:class_id>/gradebook/", gradebook.of_class, name="class"),
    path("classes/<uuid:class_id>/gradebook.<slug:extension>", gradebook.export_class, name="export_class"),
    path("exams/<uuid:exam_id>/print/", printing.print_exam, name="print"),
    path("exams/<uuid:exam_id>/print/key.pdf", printing.exam_paper, {"key": True}, "exam_key"),
    path("exams/<uuid:exam_id>/print/paper.pdf", printing.exam_paper, name="exam_paper"),
    path("bank/<uuid:question_id>/statistics/", gradebook.question_statistics, name="question_statistics"),
]

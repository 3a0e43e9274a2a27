from exams.results.printing import Printing, assignment_pdf
from exams.scans.papers import sheets_to_print


def test_a_student_keeps_their_version_when_the_class_changes(publish, enrol, student, teacher):
    assignment, bo = publish(), enrol("bo")
    assignment_pdf(assignment, "AB", Printing(), by=teacher)
    sheets = sheets_to_print(assignment, teacher, "AB", [enrol("al"), bo, student], 0)
    assert [(one.name, one.paper.version) for one in sheets] == [("Al", "A"), ("Bo", "A"), ("Student", "B")]

import re
from dataclasses import replace

import pytest

from exams.assignments.roster import students_by_class
from exams.authoring.edits import create_exam
from exams.questions import ExamContent, Section
from exams.results import printing
from exams.results.mark_grid import TypedCell, save_cells
from exams.results.paper import OWN, paper_version, publish_on_paper
from exams.results.paper_answers import enter_paper_answers, read_sheet
from tests.browser import assert_accessible
from tests.exams.results.pages import Tab, pdf_pages
from tests.exams.results.templates import PAPER, template
from textio.errors import BadInput

POOL = ExamContent(
    tuple(
        replace(
            template("blank", f"Sum {name}: [[a]] + [[b]] = ______", blanks=[{"answers": ["[[a+b]]"]}]),
            section="p",
        )
        for name in "klmnop"
    ),
    "Sums",
    sections=(Section("p", "Pool", draw=4),),
)


@pytest.fixture
def pages(teacher, client_of):
    return lambda address: pdf_pages(client_of(teacher).get(address).getvalue())


def test_the_exams_own_pdf_is_version_a_of_its_assignment(in_school, teacher, school_class, pages):
    exam = create_exam(replace(POOL, questions=POOL.questions + PAPER[:3]), by=teacher)
    draft = pages(f"/admin/exams/{exam.pk}/print/paper.pdf")
    assignment = publish_on_paper(exam, school_class, by=teacher)
    printed = pages(f"/admin/assignments/{assignment.pk}/paper/A/")
    assert [page.replace(" Version A", "") for page in printed] == draft


@pytest.fixture
def pooled(in_school, teacher, school_class, enrol):
    enrol("ann", name="Ann Ito", number="41")
    enrol("bo", name="Bo Li")
    return publish_on_paper(create_exam(POOL, by=teacher), school_class, by=teacher)


def sums_on(page):
    return [int(a) + int(b) for a, b in re.findall(r"(\d+) \+ (\d+) =", page)]


def test_own_papers_are_marked_as_printed(pooled, pages, teacher, client_of):
    address = f"/admin/assignments/{pooled.pk}/paper/{OWN}/"
    printed = pages(address)
    assert printed[1::2] == ["", "", ""]  # each starts on a sheet of its own
    ann, bo = (next(page for page in printed if name in page) for name in ("Ann Ito", "Bo Li"))
    assert sums_on(ann) != sums_on(bo)
    assert pages(address) == printed
    key = next(page for page in pages(f"{address}keys/") if "Ann Ito" in page)
    assert all(f"{number}. {value}" in key for number, value in enumerate(sums_on(ann), 1))
    sheet = f"id,1,2,3,4\n41,{','.join(map(str, sums_on(ann)))}".encode()
    enter_paper_answers(pooled, OWN, read_sheet(pooled, OWN, sheet, "sheet.csv", teacher), by=teacher)
    student = pooled.classes[0].school_class.students.get(name="Bo Li")
    typed = {f"q{number}": value for number, value in enumerate(sums_on(bo), 1)}
    Tab(client_of(teacher), f"{address}{student.pk}/").press("Save and mark", typed)
    assert [one.score for one in pooled.attempts.all()] == [4, 4]


def test_a_mark_goes_only_to_a_question_that_the_student_had(pooled, student, teacher, tab):
    theirs = {one.item.pk for one in paper_version(pooled, OWN, student)}
    cells = [TypedCell(student.pk, item.pk, "1", "") for item in pooled.items.all()]
    save_cells(pooled, OWN, cells, by=teacher)
    assert {cell.item for cell in cells if not cell.error} == theirs
    save_cells(pooled, "A", cells, by=teacher)
    assert (pooled.attempts.get().paper, pooled.attempts.get().score) == (OWN, 4)
    row = tab(pooled, f"grid/?version={OWN}").page.xpath(f"//tr[@data-student='{student.pk}']")[0]
    assert len(row.xpath(".//input[not(@readonly)]")) == 4
    pooled.attempts.get().answers.first().delete()  # so that A can't have the same four by chance
    with pytest.raises(BadInput, match="other questions"):
        enter_paper_answers(pooled, "A", {student: [("1",)] * 4}, by=teacher, replace=True)


def test_named_copies_alternate_and_one_may_be_in_large_print(pooled, teacher, monkeypatch):
    pooled.classes[0].school_class.students.filter(name="Bo Li").update(larger_text=True)
    monkeypatch.setattr(printing, "typeset", lambda exam, copies, *more, **named: copies)
    copies = printing.assignment_pdf(pooled, printing.IN_TURN, printing.Printing(), by=teacher)
    (listed,) = students_by_class(pooled).values()
    assert [(one.name, one.version) for one in copies] == list(zip(map(str, listed), "ABA", strict=True))
    assert [one.name for one in copies if one.large_print] == ["Bo Li"]
    assert [one.question for one in copies[1].questions] == [
        one.question for one in paper_version(pooled, "B")
    ]


def test_a_paper_that_cannot_be_printed_says_why(in_school, teacher, client_of):
    client, exam = client_of(teacher), create_exam(ExamContent((), "Empty"), by=teacher)
    for query, cause in (("", "nothing to print"), ("?size=a9", "Paper size: Select a valid choice")):
        assert cause in client.get(f"/admin/exams/{exam.pk}/print/paper.pdf{query}", follow=True).text


@pytest.mark.browser
def test_printing_in_the_browser(pooled, page_of, teacher):
    page = page_of(teacher)

    def downloaded(role, name):
        with page.expect_download() as download:
            page.get_by_role(role, name=name, exact=True).click()
        return pdf_pages(download.value.path().read_bytes())[0]

    page.goto(f"/admin/assignments/{pooled.pk}/paper/")
    assert_accessible(page)
    page.get_by_label("Paper size").select_option("a3")
    page.get_by_label("Time allowed").fill("40")
    assert "Version B Time: 40 minutes" in downloaded("button", "Version B")
    assert "Answer key · Version B" in downloaded("button", "Key sheet B")
    page.goto(pooled.exam.get_absolute_url())
    assert "beyond this line" in downloaded("link", "Paper as PDF")  # in the size last used

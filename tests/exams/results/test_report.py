"""One paper with sections, a pool, parts and a written answer, given to two classes."""

import io
from decimal import Decimal

import openpyxl
import pytest

from exams.assignments.publication import publish_exam
from exams.authoring.edits import create_exam
from exams.hand_marks.marks import HandMark, give_marks
from exams.models import QuestionVersion
from exams.question_types.written import Scheme
from exams.questions import ExamContent, Question, RubricLine, Section
from exams.results.paper import paper_version
from exams.sitting.new_attempts import start_attempt
from exams.sitting.saves import save_answer
from schools.forms import SchoolForm
from schools.models import School, SchoolClass
from tests.browser import assert_accessible
from tests.classroom import blank, single, sit
from tests.exams.results.pages import Tab
from tutor.practice.candidates import standing_alone
from tutor.profile.evidence import evidence_of

FIELD = {"passage": "A field is 30 m by 40 m.", "section": "c", "topic": "=Shapes"}
RUBRIC = (RubricLine("Names the inequality", Decimal(4)), RubricLine("Compares the lengths", Decimal(2)))
PAPER = ExamContent(
    (
        single("Which is prime?", "Nine", "Seven", key="Seven", id="prime", section="a"),
        *(blank(f"Spare {n}: ______", "x", id=f"pool{n}", section="b") for n in range(3)),
        blank("Its diagonal is ______ m.", "50", id="long", part="(1)", points=Decimal(2), **FIELD),
        Question("written", "Why?", Scheme(RUBRIC, "A line."), "why", part="(2)", points=Decimal(6), **FIELD),
    ),
    "Mid-term",
    instructions="No calculators.",
    sections=(
        Section("a", "Choice"),
        Section("b", "Pool", draw=1),
        Section("c", "Problems", "Show working."),
    ),
)


@pytest.fixture
def sat(in_school, school_class, teacher, colleague, add_member):
    """Out of 10. One class: Ann 9, Bob 4, and Cat, whose essay is unmarked. The other: Dan 6."""
    other = SchoolClass.objects.create(name="Other")
    other.teachers.add(teacher, colleague)
    assignment = publish_exam(create_exam(PAPER, by=teacher), [school_class, other], by=teacher)
    for name, own, prime, long, lines in [
        ("Ann", school_class, "Seven", "50", [0, 1]),
        ("Bob", school_class, "Nine", "70", [0]),
        ("Cat", school_class, "Seven", "70", []),
        ("Dan", other, "Nine", "50", [0]),
    ]:
        own.students.add(student := add_member(name.lower(), name=f"{name} Lee"))
        save_answer(student, start_attempt(assignment, student).pk, "why", [f"Essay by {name}"], 1)
        attempt = sit(assignment, student, prime=[prime], long=[long])
        if lines:
            mark = HandMark(attempt.answers.get(item__label="why").pk, lines=lines, comment=f"Good, {name}")
            give_marks(assignment, [mark], by=teacher)
    return assignment


def test_results_leave_out_what_is_unmarked_or_not_drawn(sat, teacher, school_class, client_of, api_of, tab):
    client = client_of(teacher)
    data = client.get(f"/admin/assignments/{sat.pk}/report.xlsx").getvalue()
    workbook = openpyxl.load_workbook(io.BytesIO(data))
    assert not [cell for sheet in workbook for row in sheet.rows for cell in row if cell.data_type == "f"]
    summary = {label: values for label, *values in workbook["Summary"].values}
    assert summary.pop("Summary") == [school_class.name, "Other", "All classes"]
    assert summary["Incomplete, and left out"] == [1, 0, 1]
    assert (summary["Mean score"], summary["Median score"]) == ([6.5, 6, 6.33], [6.5, 6, 6])
    assert summary["Pass rate (≥ 60%)"] == [50, 100, 66.67]
    assert summary["Excellence rate (≥ 85%)"] == [50, 0, 33.33]
    assert [row[-1] for row in workbook["Students in each band"].values][1:] == [1, 0, 0, 1, 0, 1, 0, 0, 0, 0]
    assert list(workbook["Sections"].values)[-1][:5] == ("Problems", 6, 75, 2, 1)
    questions = list(workbook["Questions"].values)[1:]
    assert [row[0] for row in questions] == ["1", "2a", "2b", "2c", "3 (1)", "3 (2)"]
    assert sum(row[-2] for row in questions[1:4]) == 4
    header, *rows = workbook["Gradebook"].values
    cat = next(dict(zip(header, row, strict=True)) for row in rows if "cat" in row)
    shown = ("Status", "Out of", "Percent", "Q3 (2) mark", "Choice", "Problems", "Answers not yet marked")
    assert [cat[name] for name in shown] == ["Incomplete", 10, None, None, 1, None, 1]

    results = api_of(teacher).get(f"/api/v1/assignments/{sat.pk}/results/").json()
    assert (results["incomplete"], results["items"][-1]["p"]) == (["cat"], pytest.approx(7 / 9, abs=1e-6))
    assert "6.33 / 10" in tab(sat, "gradebook/").text
    assert "Compares the lengths [2] 2/3" in tab(sat, "questions/").text
    for page in ("gradebook/", "questions/", "report/"):
        assert "Incomplete" in tab(sat, page).text
    for page in ("gradebook/", "gradebook.csv", "mastery/"):
        assert b"Incomplete" in client.get(f"/admin/classes/{school_class.pk}/{page}").getvalue()

    assert "Marking 1 Gradebook" in tab(sat, "report/").text
    assert "Its totals are incomplete." in client.get("/", follow=True).text

    students = list(school_class.students.filter(name__endswith="Lee").order_by("name"))
    assert [len(own) for own in evidence_of(students).values()] == [4, 4, 3]
    practised = {one.as_question().stem[:5] for one in standing_alone(QuestionVersion.objects.all())}
    assert practised == {"Which", "Spare", "Its d"}


def test_each_reader_sees_only_what_is_theirs(sat, colleague, school_class, client_of, api_of, tab):
    slips = [
        " ".join(one.text_content().split()) for one in tab(sat, "report/slips/").page.find_class("slip")
    ]
    assert [[name for name in ("Ann", "Bob", "Cat", "Dan") if name in slip] for slip in slips] == [
        ["Ann"], ["Bob"], ["Cat"], ["Dan"],
    ]  # fmt: skip
    assert ("9 / 10 (90%)" in slips[0], "(1 + ?) / 10 This total is incomplete" in slips[2]) == (True, True)
    projected = tab(sat, "report/projector/")
    order = [one.text for one in projected.page.xpath("//section/div/h2")]
    assert order[-3:] == ["Question 1", "Question 3 (1)", "Question 3 (2)"]
    assert not [word for word in ("Lee", "Essay by", "Good,") if word in projected.reply.text]
    assert "Common wrong answers 70 2" in projected.text

    client, address = client_of(colleague), f"/admin/assignments/{sat.pk}/"
    for page in ("gradebook/", "gradebook.csv", "questions/", "report/slips/", "paper/"):
        text = client.get(address + page).getvalue().decode()
        assert ("Dan Lee" in text, "Ann Lee" in text) == (True, False), page
    assert "Marking Gradebook" in tab(sat, "report/", colleague).text
    assert "Its totals are incomplete." not in client.get("/", follow=True).text
    assert client.get(f"{address}report/?class={school_class.pk}").status_code == 404
    results = api_of(colleague).get(f"/api/v1/assignments/{sat.pk}/results/").json()
    assert [one["id"] for one in results["students"]] == ["dan"]
    assert "Dan Lee" not in tab(sat, f"gradebook/?class={school_class.pk}").text


def test_the_printed_paper_is_whole_and_reprints_the_same(in_school, school_class, teacher, client_of):
    assignment = publish_exam(create_exam(PAPER, by=teacher), school_class, by=teacher)
    paper, key = (
        Tab(client_of(teacher), f"/admin/assignments/{assignment.pk}/paper/A/{page}")
        for page in ("", "keys/")
    )
    for text in (
        "Total: 10 points",
        "No calculators.",
        "Problems (8 points) Show working. 3. (8 points) A field",
    ):
        assert text in paper.text
    assert [paper.text.count(text) for text in ("A field", "Spare", "A line.", "inequality")] == [1, 1, 0, 0]
    assert "(2) Model answer: A line. Mark scheme: - Names the inequality (4 points)" in key.text
    first, second = ({one.item.label for one in paper_version(assignment, version)} for version in "AB")
    assert (first, len(first)) == (second, 4)
    assert f"Spare {next(label for label in first if 'pool' in label)[-1]}" in paper.text


def test_the_schools_thresholds(school):
    def saved(passing, excellent):
        data = {"name": "A", "time_zone": "UTC", "pass_percent": passing, "excellent_percent": excellent}
        form = SchoolForm(data, instance=School.objects.get(pk=school.pk))
        return form.is_valid() and (form.instance.pass_percent, form.instance.excellent_percent)

    tried = [saved(50, 90), saved("", ""), saved(90, 50), saved(60, 101), saved(-1, 85)]
    assert tried == [(50, 90), (60, 85), False, False, False]


@pytest.mark.browser
def test_the_projector_goes_by_keyboard(page_of, sat, teacher):
    page = page_of(teacher)
    page.goto(f"/admin/assignments/{sat.pk}/report/projector/")
    slide = page.locator(".slide:visible")
    page.keyboard.press("End")
    assert "Why?" in slide.inner_text()
    assert "A line." not in slide.inner_text()
    page.keyboard.press("Space")
    assert "A line." in slide.inner_text()
    assert_accessible(page)
    page.keyboard.press("ArrowLeft")
    assert "Its diagonal" in slide.inner_text()
    assert "Common wrong answers" not in slide.inner_text()

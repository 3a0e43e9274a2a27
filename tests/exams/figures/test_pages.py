import io
from dataclasses import replace
from html import escape
from zipfile import ZipFile

from exams.assignments.hand_in import submit_attempt
from exams.assignments.publication import publish_exam
from exams.authoring.edits import create_exam
from exams.figures import alt_of, figure_faults, svg_address
from exams.formats.catalogue import write_exam
from exams.models import QuestionImage
from exams.models.assignment import Release
from exams.questions import ExamContent
from exams.sitting.new_attempts import start_attempt
from exams.templatetags.authoring import shown_picture
from tests.exams.figures.test_figures import AXES, SAMPLES, TRIANGLE, image, question
from tests.exams.sitting.test_pages import url

ASKED = replace(question(TRIANGLE), passage="A graph.", passage_images=(image(AXES),))
PAPER = ExamContent((ASKED,), "Shapes")


def test_figures_reach_students_and_teachers(in_school, school_class, teacher, student, client_of, api_of):
    exam = create_exam(PAPER, by=teacher)
    attempt = start_attempt(
        publish_exam(exam, school_class, by=teacher, release_keys=Release.ON_SUBMIT), student
    )
    [served] = api_of(student).get(f"/api/v1/attempts/{attempt.pk}/").json()["questions"]
    shown = [{"url": svg_address(each), "alt": alt_of(each)} for each in ASKED.all_images]
    assert served["passage_images"] + served["images"] == shown
    pages = [client_of(student).get(url("attempt", attempt)), client_of(teacher).get(exam.get_absolute_url())]
    submit_attempt(attempt)
    pages.append(client_of(student).get(url("attempt", attempt), follow=True))
    tags = [f'src="{each["url"]}" alt="{escape(each["alt"])}"' for each in shown]
    assert [sum(tag in page.text for tag in tags) for page in pages] == [2, 2, 2]
    assert not QuestionImage.objects.exists()


def test_figures_are_exported_as_pictures():
    for name in ("docx", "qti21"):
        files = ZipFile(io.BytesIO(write_exam(PAPER, name).data)).namelist()
        assert sum(file.endswith(".png") for file in files) == 2


def test_a_figure_without_its_values_is_a_fault_and_breaks_no_page():
    template = question(**SAMPLES["triangle"])
    assert not list(figure_faults(template))
    assert "There is no variable" in next(figure_faults(replace(template, variables=())))
    assert shown_picture(template.images[0]).url == ""

import io
import json
from importlib.resources import files

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from PIL import Image as Pillow

from exams.authoring.edits import create_exam, exam_content
from exams.formats import FORMATS, read_exam, write_exam
from exams.models import Exam
from exams.question_types import all_types
from exams.questions import ExamContent, Image
from tests.classroom import QUESTIONS, single
from tests.exams.formats.test_whole_papers import PAPER

GIFT = b"Is a whale a fish? {F}\n\nWhales are large.\n"


def upload(data, name="bank.gift"):
    return {"file": SimpleUploadedFile(name, data)}


@pytest.fixture
def exam(in_school, teacher):
    return create_exam(ExamContent(QUESTIONS, "动物 quiz"), by=teacher)


def test_a_preview_names_the_losses_and_stores_nothing_until_agreed(teacher, outsider, client_of, in_school):
    client = client_of(teacher)
    preview = client.post("/admin/exams/import/", upload(GIFT), follow=True)
    assert ("Is a whale a fish?" in preview.text, "Line 3" in preview.text) == (True, True)
    agreed = preview.context["form"].initial
    assert (
        "Choose the file again"
        in client_of(outsider).post("/admin/exams/import/confirm/", agreed, follow=True).text
    )
    assert not Exam.objects.exists()

    assert "Check the keys" in client.post("/admin/exams/import/confirm/", agreed, follow=True).text
    client.post("/admin/exams/import/confirm/", agreed)
    [question] = exam_content(Exam.objects.get(title="bank")).questions
    assert question.body.keys[0].text == "False"


def test_a_picture_is_previewed_imported_and_exported(teacher, client_of, in_school):
    Pillow.new("RGB", (2, 2)).save(png := io.BytesIO(), "PNG")
    picture = Image.of(png.getvalue(), "image/png", "A black square")
    data = write_exam(
        ExamContent((single("Which shape?", "Square", "Ring", key="Square", images=(picture,)),)), "json"
    ).data
    client = client_of(teacher)
    preview = client.post("/admin/exams/import/", upload(data, "a.json"), follow=True)
    assert 'alt="A black square"' in preview.text
    client.post("/admin/exams/import/confirm/", preview.context["form"].initial)

    exported = client.get(f"/admin/exams/{Exam.objects.get().pk}/export/", {"format": "json"}).getvalue()
    assert read_exam(exported, "a").exam.questions[0].images[0].data == picture.data


def test_text_that_holds_no_question_is_refused_and_kept(teacher, client_of):
    page = client_of(teacher).post("/admin/exams/import/", {"text": "Just a note to myself"})
    assert (bool(page.context["form"].errors), "Just a note to myself" in page.text) == (True, True)


@pytest.mark.parametrize("extension", ["xlsx", "csv"])
@pytest.mark.parametrize("language", ["en", "zh-CN"])
def test_the_template_reads_back(teacher, client_of, extension, language):
    file = client_of(teacher).get(
        f"/admin/exams/import/template.{extension}", headers={"Accept-Language": language}
    )
    reading = read_exam(file.getvalue(), "template")
    assert (len({question.type for question in reading.exam.questions}), reading.problems) == (
        len(all_types()),
        (),
    )


def test_losses_are_shown_before_the_download(exam, teacher, client_of):
    client, page = client_of(teacher), f"/admin/exams/{exam.pk}/export/"
    assert "Question 3" in client.get(page, {"format": "aiken"}).text
    assert b"ANSWER: B" in client.get(page, {"format": "aiken", "anyway": 1}).getvalue()


@pytest.mark.parametrize("name", [name for name, entry in FORMATS.items() if entry.reads and entry.writes])
def test_out_and_back_in_through_the_api(exam, teacher, api_of, name):
    api = api_of(teacher)
    data = api.get(f"/api/v1/exams/{exam.pk}/export/{name}/?anyway").getvalue()
    imported = api.post("/api/v1/imports/", upload(data, "file"), format="multipart")
    assert (imported.status_code, imported.json()["format"]) == (201, name)
    assert imported.json()["exam"]["questions"][0]["stem"] == QUESTIONS[0].stem


def test_the_api_says_what_it_cannot_carry(exam, teacher, api_of):
    api = api_of(teacher)
    refused = api.get(f"/api/v1/exams/{exam.pk}/export/aiken/")
    assert (refused.status_code, refused.json()["problems"][-1]["effect"]) == (409, "left_out")
    assert api.get(f"/api/v1/exams/{exam.pk}/export/pdf/").status_code == 400
    preview = api.post("/api/v1/imports/?preview", upload(GIFT), format="multipart")
    assert (preview.status_code, len(preview.json()["problems"]), Exam.objects.count()) == (200, 1, 1)


def test_keys_go_out_only_to_the_schools_staff(exam, student, outsider, client_of, api_of):
    for person, status in [(student, 403), (outsider, 404)]:
        assert client_of(person).get(f"/admin/exams/{exam.pk}/export/?format=json").status_code == status
        assert api_of(person).get(f"/api/v1/exams/{exam.pk}/export/json/").status_code == status


def test_every_type_shows_in_both_previews(teacher, client_of, in_school):
    sample = json.loads(files("examgen.samples").joinpath("en.json").read_bytes())["to_sit"]
    sample["questions"] += [{"type": "written", "stem": "Why?", "id": "why"}]
    client = client_of(teacher)
    preview = client.post("/admin/exams/import/", upload(json.dumps(sample).encode(), "a.json"), follow=True)
    assert all(f"· {each.label}" in preview.text for each in all_types().values())
    client.post("/admin/exams/import/confirm/", preview.context["form"].initial)
    as_student = client.get(reverse("authoring:preview", args=[Exam.objects.get().pk]))

    for text in ("35%", "hexagon"):
        assert text in preview.text and text in as_student.text
    assert "The right order" in preview.text and "The right order" not in as_student.text


def test_a_papers_outline_is_previewed_and_stored(teacher, client_of, in_school):
    client, data = client_of(teacher), write_exam(PAPER, "markdown").data
    preview = client.post("/admin/exams/import/", upload(data, "paper.md"), follow=True)
    for text in ("No calculators.", "<h2>Problems</h2>", "gets 2 of these", "Question 3 (2)", "Compares"):
        assert text in preview.text
    client.post("/admin/exams/import/confirm/", preview.context["form"].initial)
    stored = exam_content(Exam.objects.get())
    places = [(one.section, one.part) for one in stored.questions]
    assert places == [(one.section, one.part) for one in PAPER.questions]
    assert (stored.sections, stored.instructions, stored.target_points) == (
        PAPER.sections,
        PAPER.instructions,
        7,
    )

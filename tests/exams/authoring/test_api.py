import base64

import pytest

from tests.drafts import png

EXAMS = "/api/v1/exams/"
HEXAGON = {
    "id": "first",
    "type": "single",
    "stem": "How many sides has a hexagon?",
    "images": [{"media_type": "image/png", "alt": "A box", "data": base64.b64encode(png()).decode()}],
    "options": [{"text": "5", "correct": False}, {"text": "6", "correct": True}],
    "points": 0.25,
}
SQUARE = {
    "id": "q2",
    "type": "blank",
    "stem": "周长是 ______。",
    "blanks": [{"answers": ["24"], "tolerance": 0.1}],
}
SHAPES = {
    "format": "examgen/1",
    "title": "Shapes",
    "language": "en",
    "grade": 4,
    "questions": [HEXAGON, SQUARE],
}


def test_an_exam_comes_back_as_posted_to_those_it_is_shared_with(api_of, teacher, colleague):
    created = api_of(teacher).post(EXAMS, SHAPES)
    assert created.status_code == 201
    api_of(teacher).put(f"{EXAMS}{created.json()['id']}/sharing/", {"school": "read"})
    exam = api_of(colleague).get(f"{EXAMS}{created.json()['id']}/").json()
    assert exam == created.json()
    listed = api_of(colleague).get(EXAMS).json()
    assert (listed["results"], listed["next"]) == ([exam], None)

    for question in exam["questions"]:
        assert question.pop("check")["verdict"]
    assert exam == SHAPES | {"id": exam["id"]}


def test_a_posted_exam_is_published_with_no_model(api_of, teacher, school_class):
    api = api_of(teacher)
    exam = api.post(EXAMS, SHAPES).json()
    published = api.post(f"{EXAMS}{exam['id']}/assignments/", {"class": str(school_class.pk), "minutes": 10})
    assert published.status_code == 201


def test_a_malformed_question_loads_whatever_check_it_claims_but_is_not_published(
    api_of, teacher, school_class
):
    api = api_of(teacher)
    keyless = HEXAGON | {"options": [{"text": "5"}, {"text": "6"}], "check": {"verdict": "checked"}}
    exam = api.post(EXAMS, SHAPES | {"questions": [keyless]}).json()
    assert exam["questions"][0]["check"]["verdict"] == "rejected"
    refused = api.post(f"{EXAMS}{exam['id']}/assignments/", {"class": str(school_class.pk), "minutes": 10})
    assert refused.status_code == 400 and "Question 1" in refused.json()["detail"]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ([], "JSON object"),
        ({"questions": []}, "format"),
        (SHAPES | {"questions": [HEXAGON, HEXAGON]}, "same id"),
        (SHAPES | {"questions": [HEXAGON, SQUARE | {"stem": "a\0"}]}, "Question 2"),
    ],
)
def test_a_bad_exam_is_refused_whole(api_of, teacher, body, cause):
    api = api_of(teacher)
    refused = api.post(EXAMS, body)
    assert refused.status_code == 400 and cause in refused.json()["detail"]
    assert api.get(EXAMS).json()["results"] == []


def test_students_and_other_schools_see_no_exam(api_of, client, teacher, student, outsider):
    address = f"{EXAMS}{api_of(teacher).post(EXAMS, SHAPES).json()['id']}/"
    pupil, stranger = api_of(student), api_of(outsider)
    assert {
        pupil.get(EXAMS).status_code,
        pupil.get(address).status_code,
        pupil.post(EXAMS, SHAPES).status_code,
    } == {403}
    assert stranger.get(address).status_code == 404
    assert stranger.get(EXAMS).json()["results"] == []
    assert client.get(address).status_code == 401


def test_a_rejected_question_is_published_once_a_teacher_approves_it(
    api_of, teacher, student, outsider, school_class
):
    api = api_of(teacher)
    miskeyed = HEXAGON | {"id": "part 1/a", "stem": "What is 2 + 3?", "images": []}
    exam = f"{EXAMS}{api.post(EXAMS, SHAPES | {'questions': [miskeyed]}).json()['id']}/"
    approval, terms = f"{exam}questions/part 1/a/approve/", {"class": str(school_class.pk)}
    assert api_of(student).post(approval).status_code == 403
    assert api_of(outsider).post(approval).status_code == 404
    assert api.post(f"{exam}questions/%00/approve/").status_code == 404
    assert api.post(approval, {"note": ["?"]}).status_code == 400
    assert api.post(f"{exam}assignments/", terms).status_code == 400

    recorded = api.post(approval, {"note": "On purpose."}).json()
    assert (recorded["verdict"], recorded["approved_by"], recorded["note"]) == (
        "rejected",
        "teacher",
        "On purpose.",
    )
    assert api.post(approval).status_code == 200
    assert api.post(f"{exam}assignments/", terms).status_code == 201


def test_a_malformed_question_cannot_be_approved(api_of, teacher):
    api = api_of(teacher)
    keyless = HEXAGON | {"options": [{"text": "5"}, {"text": "6"}]}
    exam = api.post(EXAMS, SHAPES | {"questions": [keyless]}).json()
    refused = api.post(f"{EXAMS}{exam['id']}/questions/first/approve/")
    assert refused.status_code == 400 and "mended" in refused.json()["detail"]


def test_a_refusal_can_quote_half_a_character(api_of, teacher):
    api = api_of(teacher)
    exam = api.post(EXAMS, SHAPES).json()
    refused = api.post(
        f"{EXAMS}{exam['id']}/assignments/", rb'{"counted": "\ud83d"}', content_type="application/json"
    )
    assert refused.status_code == 400 and "counted" in refused.json()


def test_a_damaged_cursor_is_not_found(api_of, teacher):
    assert api_of(teacher).get(EXAMS, {"cursor": base64.b64encode(b"p=2026-1").decode()}).status_code == 404


def test_an_unknown_export_format_is_refused(api_of, teacher):
    api = api_of(teacher)
    exam = api.post(EXAMS, SHAPES).json()
    assert {api.get(f"{EXAMS}{exam['id']}/export/{name}/").status_code for name in ("pdf", "text")} == {400}


def test_a_number_used_as_a_text_keeps_its_spelling(api_of, teacher):
    body = '{"format": "examgen/1", "questions": [{"type": "ordering", "stem": "Up.", "items": [0.50, 1.0]}]}'
    reply = api_of(teacher).generic("POST", EXAMS, body, content_type="application/json")
    assert '"items":["0.50","1.0"]' in reply.text.replace(" ", "")

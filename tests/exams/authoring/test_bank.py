from dataclasses import replace

import pytest
from django.urls import reverse

from exams.authoring import edits
from exams.models import Exam, QuestionVersion
from exams.questions import Check, Verdict
from tests.drafts import PERIMETER, PLANET, RIVER, WRONG_SUM, choice, exam_of, generated

pytestmark = pytest.mark.usefixtures("in_school")
ACCENTED = choice("Who was ÉMILE Zola?", "A writer", "A king")


@pytest.fixture
def client(client_of, teacher):
    return client_of(teacher)


def found(client, **query):
    page = client.get(reverse("authoring:bank"), query).context["page_of_versions"]
    return {version.content["stem"] for version in page}


@pytest.mark.parametrize(
    ("query", "questions"),
    [
        ({"words": "河流"}, [RIVER]),
        ({"words": "江"}, [RIVER]),
        ({"words": "sun MERCURY"}, [PLANET]),
        ({"words": "ｓｕｎ"}, [PLANET]),
        ({"words": "émile"}, [ACCENTED]),
        ({"words": "sun 长江"}, []),
        ({"words": "%"}, []),
        ({"words": "\0"}, []),
        ({"type": "blank"}, [PERIMETER]),
        ({"subject": "地理", "grade": 8, "language": "zh"}, [RIVER]),
        ({"state": "rejected"}, [WRONG_SUM]),
        ({"state": "trusted", "type": "single"}, [PLANET]),
        ({"grade": "x"}, []),
    ],
)
def test_searching(client, query, questions):
    exam_of(RIVER, subject="地理", grade=8, language="zh")
    generated(exam_of(PERIMETER, WRONG_SUM, ACCENTED), PLANET, Check(Verdict.CHECKED))
    assert found(client, **query) == {question.stem for question in questions}


def test_only_the_newest_version_is_offered(client):
    [item] = edits.items_of(exam_of(PLANET))
    edits.edit_question(item, replace(PLANET, stem="Which planet is smallest?"))
    assert found(client) == {"Which planet is smallest?"}


def test_a_question_is_added_to_an_exam_once_with_its_check(client):
    version = generated(exam_of(), PLANET, Check(Verdict.CHECKED)).version
    exam = exam_of(RIVER)
    data = {"exam": exam.pk, "version": [version.pk]}
    client.post(reverse("authoring:use"), data)
    again = client.post(reverse("authoring:use"), data, follow=True)
    assert [item.version for item in edits.items_of(exam)][1:] == [version]
    assert "Already in the exam: 1" in again.text


def test_a_new_exam_takes_what_its_questions_share(client):
    exam_of(PLANET, subject="science", grade=4)
    exam_of(RIVER, subject="science", grade=5)
    client.post(reverse("authoring:use"), {"version": QuestionVersion.objects.values_list("pk", flat=True)})
    exam = Exam.objects.get(title="")
    assert (exam.subject, exam.grade, exam.items.count()) == ("science", None, 2)


def test_a_retired_question_leaves_the_bank_but_not_its_exam(client):
    [item] = edits.items_of(exam_of(PLANET))
    client.post(reverse("authoring:retire"), {"version": item.version_id})
    assert (found(client), found(client, state="retired")) == (set(), {PLANET.stem})
    assert item.exam.items.exists()
    client.post(reverse("authoring:bring_back"), {"version": item.version_id})
    assert found(client) == {PLANET.stem}


def test_ticking_nothing_makes_no_exam(client):
    assert "Tick some questions" in client.post(reverse("authoring:use"), follow=True).text
    assert not Exam.objects.exists()

import json
from datetime import datetime, timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from exams.assignments.clock import close_assignment
from exams.models import Assignment
from schools.models import SchoolClass
from tests.classroom import QUESTIONS, blank, single

API = "/api/v1"


@pytest.fixture
def api(api_of, student):
    return api_of(student)


def start(api, assignment):
    return api.post(f"{API}/assignments/{assignment.pk}/attempts/").json()


def put(api, attempt, question_id, value, revision):
    body = json.dumps({"value": value, "revision": revision})
    return api.put(
        f"{API}/attempts/{attempt['id']}/answers/{question_id}/", body, content_type="application/json"
    )


def read(api, attempt):
    return api.get(f"{API}/attempts/{attempt['id']}/").json()


def test_from_publishing_to_a_score(api_of, api, teacher, exam, school_class):
    published = api_of(teacher).post(
        f"{API}/exams/{exam.pk}/assignments/", {"class": school_class.pk, "minutes": 20}
    )
    assert published.status_code == 201
    assignment = Assignment.objects.get(pk=published.json()["id"])
    assert [one["id"] for one in api.get(f"{API}/assignments/").json()["results"]] == [str(assignment.pk)]

    attempt = start(api, assignment)
    left = datetime.fromisoformat(attempt["deadline"]) - timezone.now()
    assert timedelta(minutes=19) < left <= timedelta(minutes=20)
    assert [(one["id"], one["type"], len(one["options"])) for one in attempt["questions"]] == [
        ("q1", "single", 3), ("q2", "multiple", 3), ("q3", "blank", 0),
    ]  # fmt: skip
    frog = attempt["questions"][0]["options"][1]["id"]
    assert put(api, attempt, "q1", [frog], 0).status_code == 200
    assert put(api, attempt, "q3", [" canberra"], 7).status_code == 200
    assert start(api, assignment) == attempt
    assert read(api, attempt)["answers"] == {
        "q1": {"value": [frog], "revision": 0},
        "q3": {"value": [" canberra"], "revision": 7},
    }

    first, again = (api.post(f"{API}/attempts/{attempt['id']}/submit/") for _ in range(2))
    assert (first.status_code, first.json()["score"], first.json()["total"]) == (200, 2, 3)
    assert again.json() == first.json()
    assert put(api, attempt, "q3", ["Perth"], 8).status_code == 409
    assert api.post(f"{API}/assignments/{assignment.pk}/attempts/").json()["code"] == "no_attempts_left"


def test_a_late_old_save_never_replaces_a_newer_one(api, publish):
    attempt = start(api, publish())
    saves = [("Canberra", 5), ("Sydney", 4), ("Sydney", 5), ("Canberra", 5)]
    assert [put(api, attempt, "q3", [text], revision).status_code for text, revision in saves] == [
        200,
        409,
        409,
        200,
    ]
    assert read(api, attempt)["answers"]["q3"] == {"value": ["Canberra"], "revision": 5}


@pytest.mark.parametrize(
    ("value", "revision"),
    [
        (["x" * 1001], 2), (["a", "b"], 2), ("Perth", 2), ([24], 2), ([["a"]], 2), (None, 2), (["a\0"], 2),
        (["\ud800"], 2), (["a"], -1), (["a"], "2"), (["a"], 2.5), (["a"], True), (["a"], None),
        (["a"], 2**63),
    ],
)  # fmt: skip
def test_a_bad_save_is_refused_and_the_earlier_answer_kept(api, publish, value, revision):
    attempt = start(api, publish())
    put(api, attempt, "q3", ["Canberra"], 0)
    response = put(api, attempt, "q3", value, revision)
    assert (response.status_code, bool(response.json()["detail"])) == (400, True)
    assert read(api, attempt)["answers"]["q3"]["value"] == ["Canberra"]


def test_only_the_questions_own_options_can_be_chosen(api, publish):
    attempt = start(api, publish())
    animals, shapes = ([option["id"] for option in one["options"]] for one in attempt["questions"][:2])
    assert [put(api, attempt, "q1", value, 1).status_code for value in (shapes[:1], animals[:2], ["B"])] == [
        400
    ] * 3
    assert put(api, attempt, "q2", [shapes[0]] * 4, 1).json()["value"] == shapes[:1]
    assert put(api, attempt, "q2", [], 2).status_code == 200
    assert [put(api, attempt, name, [], 1).status_code for name in ("q9", "%00")] == [404, 404]
    assert api.put(f"{API}/attempts/{attempt['id']}/answers/q1/", []).status_code == 400


def test_a_question_keeps_the_id_that_it_was_given(api, publish):
    attempt = start(api, publish(blank("中国的首都是______。", "北京", id="第1题/a")))
    assert put(api, attempt, attempt["questions"][0]["id"], ["北京"], 1).status_code == 200
    assert list(read(api, attempt)["answers"]) == ["第1题/a"]


def test_an_overdue_attempt_is_closed_without_any_sweep(api, publish, wait):
    attempt = start(api, publish(minutes=1))
    put(api, attempt, "q3", ["Canberra"], 1)
    wait(seconds=120)
    assert put(api, attempt, "q3", ["Perth"], 2).json()["code"] == "attempt_closed"
    assert (read(api, attempt)["status"], read(api, attempt)["score"]) == ("time_up", 1)


def test_keys_appear_only_once_released(api, publish):
    assignment = publish()
    attempt = start(api, assignment)
    replies = [attempt, read(api, attempt), api.post(f"{API}/attempts/{attempt['id']}/submit/").json()]
    for secret in ("correct", "Canberra", "ponds", "key"):
        assert secret not in json.dumps(replies)
    close_assignment(assignment)
    feedback = read(api, attempt)["feedback"]
    assert (feedback["q3"]["key"], feedback["q1"]["explanation"]) == ([["Canberra"]], "It breeds in ponds.")


def test_an_attempt_is_its_students_alone(
    api, api_of, publish, enrol, add_member, other_school, teacher, outsider
):
    assignment = publish()
    attempt = start(api, assignment)
    strangers = [
        add_member("other-class"),
        add_member("other-school", school=other_school),
        teacher,
        outsider,
    ]
    for person in [enrol("classmate"), *strangers]:
        other = api_of(person)
        assert other.get(f"{API}/attempts/{attempt['id']}/").status_code == 404
        assert other.post(f"{API}/attempts/{attempt['id']}/submit/").status_code == 404
        assert put(other, attempt, "q3", ["Perth"], 1).status_code == 404
    for person in strangers:
        assert api_of(person).post(f"{API}/assignments/{assignment.pk}/attempts/").status_code == 404
    assert (read(api, attempt)["status"], read(api, attempt)["answers"]) == ("open", {})


def test_who_may_publish_and_what(api_of, exam, school_class, teacher, colleague, student, outsider):
    def status(person, **body):
        return (
            api_of(person)
            .post(f"{API}/exams/{exam.pk}/assignments/", {"class": school_class.pk} | body)
            .status_code
        )

    assert [status(person) for person in (student, colleague, outsider)] == [403, 404, 404]
    assert status(teacher, **{"class": SchoolClass.objects.create(name="5C").pk}) == 404
    bad = [
        {"class": "4B"},
        {"minutes": 0},
        {"minutes": "soon"},
        {"minutes": 10**30},
        {"closes_at": "9999-12-31T00:00Z"},
    ]
    assert [status(teacher, **body) for body in bad] == [400] * len(bad)
    assert not Assignment.objects.exists()
    assert status(teacher, minutes=None, shuffle_options=True, attempts_allowed=2) == 201


def test_a_save_takes_three_queries_whatever_the_size(api, api_of, publish, enrol):
    large = publish(*QUESTIONS, *(single(f"Is {n} odd?", "Yes", "No", key="Yes") for n in range(1, 60, 2)))
    for number in range(5):
        start(api_of(enrol(f"pupil{number}")), large)
    for assignment in (publish(), large):
        attempt = start(api, assignment)
        with CaptureQueriesContext(connection) as queries:
            assert put(api, attempt, "q3", ["Canberra"], 1).status_code == 200
        assert len(queries) == 3  # who is calling, what may be saved, the update

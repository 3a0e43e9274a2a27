"""The hand-written queries give what the ORM gives, and every change of rights holds at once."""

from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.db import connection
from django.forms.models import model_to_dict
from django.utils import timezone

from exams.models import Answer
from exams.sitting.new_attempts import start_attempt
from exams.sitting.sheets import Sheet, own_attempt
from schools.models import ApiToken, Membership, User
from schools.sign_in import memberships_of
from tests.classroom import QUESTIONS, RIGHT, exam, fresh, publish, sit  # noqa: F401


def test_rows_equal_the_orms(publish, student):  # noqa: F811
    attempt = own_attempt(student, sit(publish(minutes=20), student, **RIGHT).pk)
    (member,), first = memberships_of(student.user_id), Sheet(attempt).answers[0]
    for row in (attempt, attempt.assignment, first, first.item, member, member.user, member.school):
        assert model_to_dict(row) == model_to_dict(fresh(row))
        assert row.pk == fresh(row).pk


def test_a_new_attempts_answers_are_what_the_orm_would_make(publish, student):  # noqa: F811
    attempt = start_attempt(publish(), student)
    for answer in attempt.answers.all():
        own = {name: getattr(answer, name) for name in ("attempt", "item", "position", "variant")}
        assert model_to_dict(answer) == model_to_dict(Answer(**own))
        assert (answer.school_id, answer.created_at) == (student.school_id, attempt.created_at)
    assert [answer.position for answer in attempt.answers.all()] == list(range(len(QUESTIONS)))


def test_changed_points_reach_a_student_who_has_seen_the_questions(publish, student):  # noqa: F811
    attempt = start_attempt(publish(), student)
    assert Sheet(attempt).shown[0].points != "7"
    attempt.assignment.items.update(points=7)
    assert Sheet(attempt).shown[0].points == "7"


@pytest.mark.skipif(connection.vendor != "postgresql", reason="needs PostgreSQL")
@pytest.mark.parametrize("has_pooler", [False, True])
def test_only_quick_statements_are_prepared_and_none_behind_a_pooler(db, settings, has_pooler):
    settings.EXAMGEN_DATABASE_POOLER = has_pooler
    own = connection.copy("apart")  # with a pool of its own
    try:
        own.prepared_cursor().execute("SELECT %s + 1", [1])
        cursor = own.cursor()
        cursor.execute("SELECT %s + 2", [1])
        cursor.execute("SELECT statement FROM pg_prepared_statements")
        assert cursor.fetchall() == ([] if has_pooler else [("SELECT $1 + 1",)])
    finally:
        own.close()
        own.close_pool()


CHANGES = {
    "left the school": lambda: Membership.objects.update(is_active=False),
    "login disabled": lambda: User.objects.update(is_active=False),
    "expired or revoked": lambda: (
        Session.objects.update(expire_date=timezone.now() - timedelta(seconds=1)),
        ApiToken.objects.all().delete(),
    ),
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_save_takes_few_queries_and_every_check(
    publish,  # noqa: F811
    student,
    client_of,
    api_of,
    django_assert_num_queries,
    change,
):
    attempt, browser, api = start_attempt(publish(), student), client_of(student), api_of(student)

    def save(revision):
        sent = {"value": ["x"], "revision": revision}
        batch = {"changes": [{"kind": "answer", "question": "q3", **sent}]}
        by_page = browser.post(f"/attempts/{attempt.pk}/save/", batch, content_type="application/json")
        return by_page.status_code, api.put(
            f"/api/v1/attempts/{attempt.pk}/answers/q3/", sent | {"revision": revision + 1}
        ).status_code

    with django_assert_num_queries(4 + 3):
        assert save(1) == (200, 200)
    CHANGES[change]()
    assert save(3) in [(302, 401), (403, 401)]
    assert attempt.answers.get(item__label="q3").revision == 2

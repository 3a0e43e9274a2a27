import re
from dataclasses import replace
from decimal import Decimal

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from exams.authoring import edits
from exams.authoring.versions import record_check
from exams.models import Exam, ExamItem, QuestionVersion
from exams.questions import Check, Evidence, EvidenceKind, Verdict
from tests.drafts import DOUBT, KEYLESS, PERIMETER, PLANET, RIVER, WRONG_SUM, choice, exam_of, generated

pytestmark = pytest.mark.usefixtures("in_school")
HTMX = {"HX-Request": "true"}


@pytest.fixture
def client(client_of, teacher):
    return client_of(teacher)


def act(client, name, item, **data):
    return client.post(reverse(f"authoring:{name}", args=[item.exam_id, item.pk]), data, follow=True)


def test_a_question_shows_its_key_evidence_and_rounds(client):
    quote = Evidence(EvidenceKind.QUOTED, "Mercury is nearest.", "space.pdf, page 7")
    check = Check(Verdict.NEEDS_REVIEW, ("The solver chose Venus.",), (quote,), ("The key is the longest.",))
    draft = {"type": "single", "stem": "An early draft", "options": [{"text": "Pluto", "correct": True}]}
    rounds = [{"question": draft, "findings": ["Pluto is no planet."], "score": 3, "feedback": "Try again."}]
    item = generated(exam_of(), replace(PLANET, explanation="It orbits nearest."), check, rounds=rounds)

    page = client.get(item.exam.get_absolute_url()).text

    assert re.search(r'class="is-key">\s*<div>Mercury', page)
    for text in (
        "It orbits nearest.",
        *check.reasons,
        *check.advice,
        quote.text,
        quote.place,
        "Needs review",
    ):
        assert text in page
    for text in ("An early draft", "Pluto is no planet.", "Try again."):
        assert text in page


def test_markup_in_any_field_stays_text(client):
    markup = "<script>alert(1)</script>"
    question = choice(markup, markup, "b", topic=markup, passage=markup, explanation=markup)
    check = Check(
        Verdict.NEEDS_REVIEW, (markup,), (Evidence(EvidenceKind.QUOTED, markup, markup),), (markup,)
    )
    item = generated(exam_of(title=markup, subject=markup), question, check, objective=markup, model=markup)
    pages = [reverse("authoring:exams"), reverse("authoring:bank"), item.exam.get_absolute_url()]
    for address in [*pages, reverse("authoring:edit_question", args=[item.exam_id, item.pk])]:
        page = client.get(address).text
        assert "alert(1)" in page and markup not in page


def test_approval_records_who_and_why_and_opens_publishing(client, teacher):
    item = generated(exam_of(), PLANET, DOUBT)
    assert 'id="publish"' not in client.get(item.exam.get_absolute_url()).text

    page = act(client, "approve", item, version=item.version_id, verdict="needs_review", note="Looked it up.")

    version = QuestionVersion.objects.get()
    assert (version.approved_by, version.approval_note) == (teacher, "Looked it up.")
    assert 'id="publish"' in page.text
    assert 'id="publish"' not in act(client, "withdraw", item).text


@pytest.mark.parametrize("change", ["edited", "rejected"])
def test_only_what_the_teacher_saw_is_approved(client, change):
    item = generated(exam_of(), PLANET, DOUBT)
    seen = {"version": item.version_id, "verdict": "needs_review"}
    if change == "edited":
        edits.edit_question(item, RIVER)
    else:
        record_check(item.version, Check(Verdict.REJECTED))

    assert "Read it again" in act(client, "approve", item, **seen).text
    assert not QuestionVersion.objects.exclude(approved_at=None).exists()


def test_moving_points_and_removing(client):
    first, second, third = edits.items_of(exam_of(PLANET, RIVER, PERIMETER))
    act(client, "move", third, number=1)
    act(client, "points", first, points="2.5")
    act(client, "remove", second)
    assert list(ExamItem.objects.values_list("pk", "points")) == [(third.pk, 1), (first.pk, Decimal("2.5"))]

    assert "0 to 1000" in act(client, "points", first, points="many").text
    assert "has been removed" in act(client, "move", second, number=1).text


def test_the_review_view_keeps_the_numbers_of_the_whole_exam(client):
    exam = exam_of(PLANET, WRONG_SUM, RIVER, KEYLESS)
    page = client.get(exam.get_absolute_url(), {"show": "review"}).text
    assert re.findall(r">Question (\d+)</h2>", page) == ["2", "4"]


def test_a_long_exam_is_paged_and_an_action_returns_to_its_page(client):
    last = edits.items_of(exam_of(*[PLANET] * 101))[-1]
    page = act(client, "points", last, points=2)
    assert re.findall(r">Question (\d+)</h2>", page.text) == ["101"]


def test_a_poll_sends_the_cards_only_when_they_changed_and_stops_with_the_work(client):
    item = edits.add_question(exam_of(), PLANET)
    address = reverse("authoring:poll", args=[item.exam_id])
    first = client.get(address, headers=HTMX)
    seen = HTMX | {"X-Seen-Stamp": first.context["stamp"]}
    assert "Being checked" in first.text and "every 2s" in first.text
    assert "Mercury" not in client.get(address, headers=seen).text

    record_check(item.version, DOUBT)
    assert "The solver chose Venus." in client.get(address, headers=seen).text

    idle = client.get(reverse("authoring:poll", args=[exam_of(RIVER).pk]), headers=HTMX)
    assert "every 2s" not in idle.text


@pytest.mark.parametrize("page", ["home", "exams", "bank", "exam"])
def test_queries_do_not_grow_with_the_school(client, teacher, page):
    exam = exam_of(PLANET, by=teacher)
    address = reverse(f"authoring:{page}", args=[exam.pk] if page == "exam" else [])

    def queries():
        with CaptureQueriesContext(connection) as captured:
            assert client.get(address).status_code == 200
        return len(captured)

    before = queries()
    for _ in range(5):
        edits.add_from_bank(exam, [exam_of(RIVER, by=teacher).items.get().version])
    for _ in range(3):
        exam_of(PERIMETER, by=teacher)
    assert queries() == before


def test_home_sorts_my_exams_by_what_comes_next(client, teacher, colleague):
    assert "Try the sample handout" in client.get(reverse("authoring:home")).text
    edits.add_question(exam_of(by=teacher, title="being_written"), PLANET)
    exam_of(WRONG_SUM, by=teacher, title="to_review")
    exam_of(PLANET, RIVER, by=teacher, title="ready")
    exam_of(by=teacher, title="unfinished")
    exam_of(PLANET, by=colleague)

    context = client.get(reverse("authoring:home")).context

    for group in ("being_written", "to_review", "ready", "unfinished"):
        assert [standing.exam.title for standing in context[group]] == [group]
    assert context["ready"][0].questions == 2


def test_an_exam_of_ones_own_subject_is_created_copied_and_deleted(client, client_of, colleague):
    data = {"title": "Scales", "subject": "other", "own_subject": "", "grade": "7", "language": "zh"}
    assert "Type the name of the subject" in client.post(reverse("authoring:create"), data).text
    client.post(reverse("authoring:create"), data | {"own_subject": "Music"})
    exam = Exam.objects.get()
    assert (exam.subject, exam.grade, exam.language) == ("Music", 7, "zh")
    assert 'value="Music"' in client.get(reverse("authoring:details", args=[exam.pk])).text

    client.post(reverse("sharing:share", args=[exam.pk]), {"school_access": "read"})
    client_of(colleague).post(reverse("authoring:duplicate", args=[exam.pk]))
    client.post(reverse("authoring:delete", args=[exam.pk]))
    assert list(Exam.objects.values_list("title", "owner")) == [("Copy of Scales", colleague.pk)]


def test_a_published_exam_is_not_deleted(client, api_of, teacher, school_class):
    exam = exam_of(PLANET, by=teacher)
    api_of(teacher).post(
        f"/api/v1/exams/{exam.pk}/assignments/", {"class": str(school_class.pk), "minutes": 5}
    )
    page = client.post(reverse("authoring:delete", args=[exam.pk]), follow=True)
    assert "Delete its assignments first" in page.text and Exam.objects.exists()


def test_the_students_preview_shows_no_key(client):
    exam = exam_of(replace(PLANET, explanation="It orbits nearest."), PERIMETER)
    page = client.get(reverse("authoring:preview", args=[exam.pk])).text
    assert "Mercury" in page and "It orbits nearest." not in page and "is-key" not in page

"""A page that was opened before a colleague's change overwrites nothing unseen."""

import re

import pytest
from django.urls import reverse
from django.utils import translation

from exams.authoring import edits
from exams.models import Exam
from exams.questions import Check, Verdict
from telemetry.models import Workflow
from tests.drafts import PERIMETER, PLANET, RIVER, exam_of, generated

pytestmark = pytest.mark.usefixtures("in_school")
FIELD = re.compile(r'<input [^>]*?name="([\w-]+)" value="([^"]*)"')


@pytest.fixture
def client(client_of, teacher):
    return client_of(teacher)


def shown_form(client, page, address, number=0):
    """Opens the page now, and gives a function that sends that form later."""
    forms = re.findall(rf'action="{address}[?"].*?</form>', client.get(page).text, re.DOTALL)
    fields = dict(FIELD.findall(forms[number]))
    return lambda **typed: client.post(address, fields | typed, follow=True).text


def card_form(client, name, item, number=0):
    address = reverse(name, args=[item.exam_id, item.pk])
    return shown_form(client, item.exam.get_absolute_url(), address, number)


@pytest.mark.parametrize("name", ["authoring:remove", "agents:regenerate"])
def test_a_question_edited_since_is_left_alone(client, name):
    [item] = edits.items_of(exam_of(PLANET))
    send = card_form(client, name, item)
    edits.edit_question(item, RIVER, check=Check(Verdict.CHECKED))
    assert "Read it again" in send()
    assert item.exam.items.exists() and not Workflow.objects.exists()


def test_putting_a_version_back_does_not_replace_an_unseen_one(client):
    [item] = edits.items_of(exam_of(PLANET))
    edits.edit_question(item, RIVER)
    editor, restore = (
        reverse(f"authoring:{n}", args=[item.exam_id, item.pk]) for n in ("edit_question", "restore")
    )
    send = shown_form(client, editor, restore)
    edits.edit_question(item, PERIMETER)
    assert "Read it again" in send(number=1)
    assert item.exam.items.get().as_question().stem == PERIMETER.stem


def test_a_move_is_made_only_past_the_neighbour_that_was_shown(client):
    first, second, third = edits.items_of(exam_of(PLANET, RIVER, PERIMETER))
    move_up = card_form(client, "authoring:move", third)
    edits.move_question(third, 1)
    assert "nothing was moved" in move_up()
    assert edits.items_of(first.exam) == [third, first, second]
    card_form(client, "authoring:move", third, 1)()
    assert edits.items_of(first.exam) == [first, third, second]


def test_points_changed_since_are_not_overwritten(client):
    [item] = edits.items_of(exam_of(PLANET))
    send = card_form(client, "authoring:points", item)
    edits.set_points(item, item.points + 4)
    assert "Someone changed these points" in send(points=2)
    assert item.exam.items.get().points == 5
    card_form(client, "authoring:points", item)(points=2)
    assert item.exam.items.get().points == 2


def test_details_keep_a_colleagues_changes(client):
    exam = exam_of(PLANET, subject="science", grade=4, language="en")
    address = reverse("authoring:details", args=[exam.pk])
    shown = dict(FIELD.findall(client.get(address).text)) | {
        "subject": "science",
        "grade": 4,
        "language": "en",
    }
    edits.describe_exam(exam, title="Theirs", subject="Music", grade=4, language="en")

    client.post(address, shown | {"grade": 5})
    assert "changed to “Theirs”" in client.post(address, shown | {"title": "Mine"}).text
    assert Exam.objects.values_list("title", "subject", "grade").get() == ("Theirs", "Music", 5)


def test_an_exam_changed_since_is_not_deleted(teacher, client):
    exam = exam_of(PLANET)

    def shown():
        return {"updated_at": dict(FIELD.findall(client.get(exam.get_absolute_url()).text))["updated_at"]}

    Exam.objects.update(owner=teacher)
    address, stale = reverse("authoring:delete", args=[exam.pk]), shown()
    edits.add_question(exam, RIVER)
    assert "has changed since" in client.post(address, stale, follow=True).text
    client.post(address, shown())
    assert not Exam.objects.exists()


def test_a_reason_stored_in_chinese_is_read_in_english(client):
    with translation.override("zh-hans"):
        reason = translation.gettext("The question has no explanation.")
    exam = generated(exam_of(), PLANET, Check(Verdict.NEEDS_REVIEW, (reason,))).exam
    assert not reason.isascii()
    for address in (exam.get_absolute_url(), reverse("authoring:bank")):
        page = client.get(address).text
        assert "The question has no explanation." in page and reason not in page

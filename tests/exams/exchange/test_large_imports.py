from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from exams.authoring.bank import search_bank
from exams.authoring.edits import exam_content
from exams.exchange import background, batches, files
from exams.formats import read_exam, write_exam
from exams.models import BankQuestion, Exam
from telemetry.models import Workflow
from telemetry.workflows import cancel_workflow
from tests.browser import assert_accessible

pytestmark = pytest.mark.usefixtures("transactional_db", "in_school")
STEMS = [f"Is {number} whales a school?" for number in range(7)]
BANK = "".join(f"{stem} {{F}}\n\n" for stem in STEMS) + "Whales are large.\n"
START, CONFIRM = "/admin/exams/import/", "/admin/exams/import/confirm/"


class Killed(BaseException):
    pass


@pytest.fixture(autouse=True)
def small_limits(monkeypatch):
    monkeypatch.setattr(files, "SMALL_FILE", 100)
    monkeypatch.setattr(batches, "BATCH", 3)
    monkeypatch.setattr(background, "BATCH", 3)


@pytest.fixture
def client(client_of, teacher):
    return client_of(teacher)


@pytest.fixture
def agreed(client, run_waiting):
    page = client.post(START, {"file": SimpleUploadedFile("whales.gift", BANK.encode())}).url
    assert "Reading the file" in client.get(page).text
    run_waiting()
    assert client.get(page, headers={"HX-Request": "true"})["HX-Refresh"] == "true"
    preview = client.get(page)
    assert all(text in preview.text for text in ("7 questions will come in", STEMS[6], "Line 15"))
    return preview.context["form"].initial


@pytest.fixture
def midway(monkeypatch):
    """midway(action) does it once, when six of the seven questions are stored."""

    def arrange(action):
        actions, store = [action], batches._store_batch

        def interrupted(exam, questions, first, *rest):
            if first == 6 and actions:
                actions.pop()()
            store(exam, questions, first, *rest)

        monkeypatch.setattr(batches, "_store_batch", interrupted)

    return arrange


def raising(error):
    def action():
        raise error

    return action


def stored_stems():
    return [question.stem for question in exam_content(Exam.objects.get()).questions]


def test_it_shows_progress_and_appears_only_when_whole(
    client, client_of, colleague, teacher, agreed, run_waiting, midway
):
    page, seen = client.post(CONFIRM, agreed).url, []
    assert client.post(CONFIRM, agreed).url == page
    assert (client_of(colleague).get(page).status_code, Exam.objects.count()) == (404, 0)
    midway(
        lambda: seen.extend(
            [
                "6 of 7" in client.get(page).text,
                search_bank(seen_by=teacher).count(),
                Exam.objects.filter(is_practice=False).count(),
            ]
        )
    )
    run_waiting()
    assert seen == [True, 0, 0]
    assert "7 questions were imported" in client.get(page, follow=True).text
    exam = Exam.objects.get(is_practice=False)
    assert (exam.title, exam.owner, stored_stems(), search_bank(seen_by=teacher).count()) == (
        "whales",
        teacher,
        STEMS,
        7,
    )


@pytest.mark.parametrize("cause", ["The disk is full", "Cancelled"])
def test_a_failure_or_a_cancel_leaves_nothing(client, agreed, run_waiting, midway, cause):
    page = client.post(CONFIRM, agreed).url
    workflow = Workflow.objects.get(name=background.STORE)
    midway((lambda: cancel_workflow(workflow)) if cause == "Cancelled" else raising(OSError(cause)))
    run_waiting()
    assert (Exam.objects.count(), BankQuestion.objects.count()) == (0, 0)
    assert f"Nothing was imported.</strong> {cause}" in client.get(page).text


def test_another_worker_carries_on(client, agreed, run_waiting, midway):
    client.post(CONFIRM, agreed)
    midway(raising(Killed))
    with pytest.raises(Killed):
        run_waiting()
    Workflow.objects.filter(status="running").update(status="pending")
    run_waiting()
    assert (stored_stems(), BankQuestion.objects.count()) == (STEMS, 7)


def test_what_a_killed_request_left_goes_at_a_later_import(api_of, teacher, midway):
    midway(raising(Killed))
    with pytest.raises(Killed):
        api_of(teacher).post("/api/v1/imports/", {"text": BANK}, format="multipart")
    Exam.objects.update(updated_at=timezone.now() - timedelta(hours=2))
    with CaptureQueriesContext(connection) as made:
        reply = api_of(teacher).post("/api/v1/imports/", {"text": BANK}, format="multipart")
    assert (reply.status_code, stored_stems(), BankQuestion.objects.count()) == (201, STEMS, 7)
    assert sum(query["sql"].startswith('INSERT INTO "exams_examitem"') for query in made) == 3


def test_pasted_text_that_cannot_be_read_comes_back(client, run_waiting):
    text = "Just a note to myself. " * 9 + "The end"
    page = client.post(START, {"text": text}).url
    run_waiting()
    assert all(part in client.get(page).text for part in (text, "no question that can be read"))


def test_a_small_file_of_many_questions_is_stored_in_the_background(client, run_waiting, monkeypatch):
    monkeypatch.setattr(files, "SMALL_FILE", 1000)
    client.post(CONFIRM, client.post(START, {"text": BANK}, follow=True).context["form"].initial)
    assert not Exam.objects.exists()
    run_waiting()
    assert stored_stems() == STEMS


def test_an_archive_is_judged_by_what_it_unpacks_to(monkeypatch):
    data = write_exam(read_exam(BANK.encode(), "a.gift").exam, "xlsx").data
    monkeypatch.setattr(files, "SMALL_FILE", len(data))
    assert files.Upload.of([(data, "a.xlsx")]).is_quick
    monkeypatch.setattr(files, "SMALL_UNPACKED", len(data))
    assert not files.Upload.of([(data, "a.xlsx")]).is_quick


def test_the_pages_follow_the_work_on_a_phone(page_of, live_server, teacher, run_waiting):
    page = page_of(teacher, phone=True)
    page.goto(live_server.url + START)
    page.fill("#id_text", BANK)
    for button, result in (("Preview", "7 questions will come in"), ("Import", "7 questions were imported")):
        page.get_by_role("button", name=button, exact=True).click()
        page.wait_for_selector("#import-progress")
        assert_accessible(page)
        run_waiting()
        page.get_by_text(result).wait_for()

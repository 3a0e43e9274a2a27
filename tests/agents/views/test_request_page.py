from dataclasses import replace
from types import SimpleNamespace

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from agents.local import ModelStatus, State
from agents.models import Generation
from evals.scripted import Fault
from exams.authoring.edits import items_of
from exams.models import Exam, ExamItem, QuestionVersion
from exams.question_types.choice import Choice
from exams.questions import Image
from schools.models import SchoolClass
from schools.tenancy import school_scope
from telemetry.models import Workflow
from tests.drafts import PLANET, exam_of, form_data, png
from tests.sources.files import pdf_of

pytestmark = pytest.mark.usefixtures("in_school")
ASK = {
    "subject": "science",
    "grade": 5,
    "count": 3,
    "types": ["single"],
    "difficulty": "easy",
    "topics": "Nature",
}


@pytest.fixture
def client(client_of, teacher):
    return client_of(teacher)


def ask(client, **fields):
    return client.post(reverse("agents:new"), ASK | fields)


def page(client):
    return client.get(Exam.objects.get().get_absolute_url()).text


def test_every_field_reaches_the_request(client, teacher, school_class):
    response = ask(
        client,
        subject="other",
        own_subject="音乐",
        types=["blank", "multiple"],
        language="zh",
        topics="节拍，音阶\r\n和弦",
        notes="Short.",
        focus="Mistakes",
        title="Quiz",
        reuse="yes",
        plan_first="on",
        school_class=school_class.pk,
        file=SimpleUploadedFile("讲义.txt", "音阶有七个音。".encode("gbk")),
    )

    generation = Generation.objects.get()
    assert response.url == generation.exam.get_absolute_url()
    assert generation.request_json == {
        "subject": "音乐",
        "grade": 5,
        "count": 3,
        "types": ["blank", "multiple"],
        "difficulty": "easy",
        "language": "zh",
        "topics": ["节拍", "音阶", "和弦"],
        "notes": "Short.",
        "focus": "Mistakes",
        "title": "Quiz",
        "reuse": True,
        "use_library": False,
        "plan_first": True,
    }
    assert (generation.source.name, generation.school_class) == ("讲义.txt", school_class)
    assert generation.started_by == teacher


@pytest.mark.parametrize(
    ("fields", "field", "cause"),
    [
        ({"count": 101}, "count", "100"),
        ({"count": "few"}, "count", "whole number"),
        ({"grade": 13}, "grade", "13"),
        ({"types": []}, "types", "at least one"),
        ({"types": ["essay"]}, "types", "essay"),
        ({"subject": "other"}, "own_subject", "name of the subject"),
        ({"topics": "x" * 201}, "topics", "200"),
        ({"url": "ftp://example.org/a"}, "url", "http"),
        ({"text": "Words.", "file": ("a.txt", b"Words.")}, "file", "one reference"),
        ({"file": ("empty.txt", b"")}, "file", "empty.txt is empty"),
        ({"file": ("scan.pdf", png())}, "file", "scan.pdf shows no text"),
        ({"file": ("noise.txt", bytes(range(256)) * 4)}, "file", "noise.txt"),
        ({"file": ("fine.txt", b"Words."), "count": 0}, "file", "Choose fine.txt again"),
    ],
)
def test_bad_input_is_named_before_any_work_and_the_form_keeps_the_rest(client, fields, field, cause):
    files = {"file": SimpleUploadedFile(*fields["file"])} if "file" in fields else {}
    response = ask(client, notes="Keep me", **fields | files)
    [error] = response.context["form"].errors[field]
    assert cause in error
    assert form_data(response)["notes"] == ["Keep me"]
    assert not Workflow.objects.exists() and not Exam.objects.exists()


def test_only_my_classes_can_be_chosen(client, other_school):
    with school_scope(other_school):
        theirs = SchoolClass.objects.create(name="Lake 9Z")
    response = ask(client, school_class=theirs.pk)
    assert "school_class" in response.context["form"].errors and "Lake 9Z" not in response.text


def test_the_embedded_models_limits_and_download_are_shown_only_when_it_is_used(
    client, settings, monkeypatch
):
    fetching = ModelStatus(State.DOWNLOADING, 10**9, 2 * 10**9)
    monkeypatch.setattr("agents.templatetags.generation.model_status", lambda spec: fetching)
    hosted = client.get(reverse("agents:new")).text
    assert "small built-in" not in hosted and "50%" not in hosted

    settings.EXAMGEN_MODEL = "local"
    assert "ask your operator" in client.get(reverse("agents:new")).text
    for name in ("authoring:home", "agents:new", "agents:model"):
        assert "50% of 2.0 GB" in client.get(reverse(name)).text

    ready = SimpleNamespace(busy=False, message="")
    monkeypatch.setattr("agents.templatetags.generation.model_status", lambda spec: ready)
    assert "The model is ready" in client.get(reverse("agents:model")).text
    assert "The model is ready" not in client.get(reverse("agents:new")).text


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_sample_handout_starts_with_one_click(client, language):
    client.post(reverse("agents:sample"), {"language": language})
    generation = Generation.objects.get()
    assert generation.exam.language == language and generation.source.name.endswith(".md")


def test_a_long_handout_is_read_by_the_worker_before_it_plans(client, writer, run_waiting):
    book = pdf_of(*(f"Chapter {number} says that iron rusts in damp air." for number in range(21)))
    ask(client, file=SimpleUploadedFile("book.pdf", book))
    Workflow.objects.update(status="running")
    assert "Reading the handout: 0 of 21 pages done" in page(client)
    Workflow.objects.update(status="pending")
    run_waiting()
    generation = Generation.objects.get()
    assert (generation.source.pages_read, len(generation.source.pages)) == (None, 21)
    assert generation.slots.count() == 3 and "Reading the handout" not in page(client)


def test_a_partial_run_says_what_is_missing_and_tries_the_rest(client, writer, run_waiting):
    spare, writer.facts = writer.facts[2:], writer.facts[:2]
    ask(client)
    assert "Waiting for its turn" in page(client)
    run_waiting()
    assert "Partly done: 2 of 3" in page(client) and "What is missing" in page(client)

    writer.facts = spare
    client.post(reverse("agents:try_again", args=[Generation.objects.get().pk]))
    run_waiting()
    assert "3 checked" in page(client) and "Partly done" not in page(client)


def test_a_dropped_call_costs_no_question(client, writer, run_waiting):
    writer.facts = writer.facts[:3]
    writer.server.inject(None, Fault.DROPPED_CONNECTION)  # the blueprint comes first
    ask(client)
    run_waiting()
    assert "3 checked" in page(client)


def test_a_failed_run_says_why(client, writer, run_waiting):
    writer.server.inject(*[Fault.REFUSED_KEY] * 10)
    ask(client)
    run_waiting()
    assert "No question could be written" in page(client) and "OPENAI_API_KEY" in page(client)


def test_a_cancelled_run_calls_no_model(client, writer, run_waiting):
    ask(client)
    generation = Generation.objects.get()
    client.post(reverse("agents:cancel", args=[generation.exam_id, generation.workflow_id]))
    run_waiting()
    assert "Cancelled: 0 of 3" in page(client) and not writer.server.requests


def test_the_edited_blueprint_is_what_gets_written(client, writer, run_waiting):
    ask(client, plan_first="on")
    run_waiting()
    assert "The blueprint is ready" in page(client) and not ExamItem.objects.exists()
    address = reverse("agents:blueprint", args=[Generation.objects.get().pk])
    data = form_data(client.get(address)) | {"form-0-objective": "Name a planet", "form-1-DELETE": "on"}

    data = form_data(client.post(address, data | {"add": ""}))
    client.post(address, data | {"form-2-objective": "Name an organ"})
    run_waiting()

    objectives = [item.version.objective for item in items_of(Exam.objects.get())]
    assert objectives == ["Name a planet", "Recall fact 3", "Name an organ"]
    assert "accepted already, so your changes" in client.post(address, data, follow=True).text


def test_a_blueprint_cannot_be_emptied(client, writer, run_waiting):
    ask(client, plan_first="on", count=1)
    run_waiting()
    address = reverse("agents:blueprint", args=[Generation.objects.get().pk])
    response = client.post(address, form_data(client.get(address)) | {"form-0-DELETE": "on"})
    assert "from 1 to 100" in response.text and Generation.objects.get().status == "planned"


def test_more_questions_join_the_same_exam(client, writer, run_waiting):
    exam = exam_of(PLANET)
    del writer.facts[0]
    client.post(reverse("agents:more", args=[exam.pk]), ASK | {"count": 2})
    run_waiting()
    assert [item.version.origin for item in items_of(exam)] == ["teacher", "generated", "generated"]


def test_regenerating_follows_the_instruction_and_a_failure_keeps_the_question(client, writer, run_waiting):
    [item] = items_of(exam_of(PLANET, subject="science", grade=5))
    address = reverse("agents:regenerate", args=[item.exam_id, item.pk])
    spare, writer.facts = writer.facts[2:], []
    assert "is being written" in client.post(address, follow=True).text
    run_waiting()
    assert "so this one stays" in page(client) and PLANET.stem in page(client)

    writer.facts = spare
    client.post(address, {"instruction": "Ask about the body"})
    run_waiting()
    assert "pumps blood" in page(client) and "so this one stays" not in page(client)
    assert any("Ask about the body" in request.text for request in writer.server.requests)


@pytest.mark.parametrize(
    ("solver_chooses", "shown"), [("Mercury", "1 checked"), ("Venus", "doubt some keys")]
)
def test_checking_a_teachers_keys_never_blocks_on_a_doubt(client, writer, run_waiting, solver_chooses, shown):
    exam = exam_of(PLANET)
    assert "Key not confirmed" in page(client)
    writer.is_right = solver_chooses.__eq__
    assert (
        "Checking the keys: 0 of 1" in client.post(reverse("agents:check", args=[exam.pk]), follow=True).text
    )
    run_waiting()
    assert shown in page(client) and 'id="publish"' in page(client)


@pytest.mark.parametrize("fault", [Fault.SERVER_ERROR, Fault.GARBAGE, Fault.REFUSED_KEY])
def test_a_check_during_an_outage_keeps_the_verdicts_and_says_that_it_failed(
    client, writer, run_waiting, fault
):
    ask(client, count=1)
    run_waiting()
    before = QuestionVersion.objects.values("verdict", "check_json", "check_stage").get()
    assert before["verdict"] == "checked" and before["check_json"]["evidence"]

    writer.server.inject(*[fault] * 200)
    client.post(reverse("agents:check", args=[Exam.objects.get().pk]))
    run_waiting()

    assert QuestionVersion.objects.values(*before).get() == before
    assert "couldn't check the keys" in page(client) and 'id="publish"' in page(client)


def test_regenerating_keeps_the_picture_and_leaves_the_old_question_in_the_bank(client, writer, run_waiting):
    picture = Image.of(png(), "image/png", "A diagram of the body")
    [item] = items_of(exam_of(replace(PLANET, images=(picture,)), subject="science", grade=5))
    writer.facts = writer.facts[2:]
    client.post(reverse("agents:regenerate", args=[item.exam_id, item.pk]))
    run_waiting()

    [new] = items_of(item.exam)
    assert "pumps blood" in str(new.version) and new.as_question().images == (picture,)
    assert new.version.needs_approval and "still fits its picture" in page(client)
    assert any(picture.alt in request.text for request in writer.server.requests)
    assert PLANET.stem in client.get(reverse("authoring:bank"), {"words": "mercury"}).text

    client.post(reverse("authoring:restore", args=[item.exam_id, item.pk]), {"number": 1})
    assert items_of(item.exam)[0].version == item.version


def test_options_with_pictures_are_not_regenerated(client):
    options = (
        replace(PLANET.body.options[0], images=(Image.of(png(), "image/png", "Grey"),)),
        *PLANET.body.options[1:],
    )
    [item] = items_of(exam_of(replace(PLANET, body=Choice(options))))
    response = client.post(reverse("agents:regenerate", args=[item.exam_id, item.pk]), follow=True)
    assert "Edit this question instead" in response.text and not Workflow.objects.exists()


@pytest.mark.parametrize(
    ("changed", "handout"),
    [({}, "tides.txt"), ({"without_handout": "on"}, None), ({"text": "Other words."}, "Pasted text")],
)
def test_asking_for_more_remembers_the_topics_and_the_handout(client, changed, handout):
    ask(
        client,
        topics="Tides, Winds",
        notes="Short.",
        file=SimpleUploadedFile("tides.txt", b"The moon pulls."),
    )
    first = Generation.objects.get()
    address = reverse("agents:more", args=[first.exam_id])
    form = client.get(address)
    assert "tides.txt" in form.text
    client.post(address, form_data(form) | changed)

    more = Generation.objects.exclude(pk=first.pk).get()
    assert (more.request.topics, more.request.notes) == (("Tides", "Winds"), "Short.")
    assert (more.request.types, more.request.difficulty) == (("single",), "easy")
    assert (more.source and more.source.name) == handout


def test_a_failure_is_not_shown_above_a_later_success(client, writer, run_waiting):
    spare, writer.facts = writer.facts, []
    ask(client, count=1)
    run_waiting()
    assert "No question could be written" in page(client)

    writer.facts = spare
    client.post(reverse("agents:more", args=[Exam.objects.get().pk]), ASK | {"count": 1})
    run_waiting()
    assert "1 checked" in page(client) and "card stopped" not in page(client)

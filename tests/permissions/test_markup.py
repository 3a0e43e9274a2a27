"""Markup that people and models write is shown as text, on every page that shows it."""

import re

import pytest
from django.apps import apps
from lxml import html

from agents.assistant.conversations import ask_assistant
from evals.scripted.exam_writer import ExamWriter, role_of
from evals.scripted.tutor import is_turn, tutor, whole_turn
from exams.assignments.publication import publish_exam
from exams.authoring.edits import create_exam
from exams.formats.exam_json import check_to_json
from exams.models import QuestionVersion
from exams.questions import Check, Evidence, EvidenceKind, ExamContent, Verdict
from tests.classroom import blank, single, sit
from tests.permissions.test_routes import API, address_of, stated_rules
from tests.permissions.world import build_world
from tests.tutor.practising import AT_ONCE
from tutor.catalogue import save_scenario
from tutor.conversation.lifecycle import end_conversation, start_conversation
from tutor.conversation.turns import take_turn

# Short enough for every field. The quotes leave an attribute, and the braces tempt a second rendering.
MARKUP = "\"'><img src=x onerror=z()>{{7*7}}"
KINDS = ("name", "title", "topic", "stem", "option", "why", "reason", "typed", "goal", "reply", "error")


def marked(kind):
    return f"{kind} {MARKUP}"


def model_that_writes_markup(request):
    if is_turn(request):
        return whole_turn(request) | {"reply": marked("reply")} if request.schema else marked("reply")
    if "start_exam" in request.tools:
        return marked("reply")
    if role_of(request) == "write":
        return ExamWriter()(request) | {"explanation": marked("reply")}
    return tutor(request) if request.user.startswith("Sentence: ") else ExamWriter()(request)


def sat_exam(teacher, student, school_class):
    check = Check(Verdict.CHECKED, (marked("reason"),), (Evidence(EvidenceKind.QUOTED, MARKUP, MARKUP),))
    fields = {"topic": marked("topic"), "explanation": marked("why"), "passage": MARKUP}
    questions = (
        blank(f"{marked('stem')} is ______.", marked("key"), **fields),
        single(marked("stem"), marked("option"), "No", key="No", **fields),
    )
    exam = create_exam(ExamContent(questions, marked("title"), subject=MARKUP), by=teacher)
    QuestionVersion.objects.filter(items__exam=exam).update(check_json=check_to_json(check))
    assignment = publish_exam(exam, school_class, by=teacher, **AT_ONCE)
    attempt = sit(assignment, student, q1=[marked("typed")], q2=[marked("option")])
    return {
        "exam_id": exam,
        "item_id": exam.items.first(),
        "assignment_id": assignment,
        "item_id@admin/assignments/": assignment.items.first(),
        "attempt_id": attempt,
    }


def finished_conversation(teacher, student):
    stage = dict.fromkeys(("title", "flow", "opening", "entry_condition", "exit_condition"), MARKUP)
    scenario = dict.fromkeys(("title", "title_zh", "tutor_role", "student_role", "setting"), MARKUP) | {
        "id": "shop",
        "level": "A2",
        "goals": [marked("goal")],
        "vocabulary": [MARKUP],
        "common_mistake_foci": [MARKUP],
        "stages": [stage | {"id": "ask"}, stage | {"id": "pay"}],
    }
    save_scenario(scenario, teacher)
    conversation = start_conversation(student, "shop")
    take_turn(conversation, f"I have reservation for you and me {MARKUP}")
    return end_conversation(conversation)


def fill_error_texts():
    for model in apps.get_models():
        if any(field.name == "error" for field in model._meta.fields):
            model.objects.update(error=marked("error"))


def pages(client, worlds, rules):
    routes = [route for route, rule in stated_rules().items() if rule in rules and not route.startswith(API)]
    for address in sorted({address_of(route, world) for route in routes for world in worlds}):
        response = client.get(address)
        if response.get("Content-Type", "").startswith("text/html") and response.text.strip():
            yield address, html.fromstring(response.text)


def as_markup(page):
    """What a browser would take as more than text."""
    found = page.xpath("//img[@src='x'] | //*[@onerror] | //script[not(@type)][contains(., 'onerror')]")
    return [html.tostring(one) for one in found] + re.findall(r"z\(\)>49", page.text_content())


@pytest.mark.parametrize("written", [f"<p>{MARKUP}</p>", f'<a title="{MARKUP}">', "<p>z()&gt;49</p>"])
def test_markup_that_was_let_through_is_noticed(written):
    assert as_markup(html.fromstring(f"<div>{written}</div>"))


def test_markup_stays_text_on_every_page(
    transactional_db,
    in_school,
    teacher,
    student,
    school_admin,
    school_class,
    client_of,
    scripted_model,
    run_waiting,
    settings,
):
    settings.EXAMGEN_SPEECH_MODEL = ""
    scripted_model(model_that_writes_markup)
    for row in (in_school, teacher, school_admin):
        row.name = marked("name")
        row.save()
    begun = build_world(in_school, teacher, student, school_class, text=MARKUP)
    asked = ask_assistant(MARKUP, teacher=teacher)
    rows = sat_exam(teacher, student, school_class) | {
        "conversation_id": finished_conversation(teacher, student),
        "conversation_id@admin/assistant/": asked.conversation,
        "turn_id": asked,
    }
    run_waiting()
    fill_error_texts()
    finished = begun | {name: str(row.pk) for name, row in rows.items()} | {"scenario_id": "shop"}
    visits = ((student, {"students", "signed in"}), (teacher, {"staff"}), (school_admin, {"admins"}))

    faults, shown = [], set()
    for person, rules in visits:
        for address, page in pages(client_of(person), (begun, finished), rules):
            faults += [(address, fault) for fault in as_markup(page)]
            shown |= set(re.findall(r"(\w+) \S*<img src=x onerror=z\(\)>", page.text_content()))
    assert not faults
    assert shown >= set(KINDS)

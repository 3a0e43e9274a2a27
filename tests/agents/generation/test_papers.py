"""Asking for a paper by its sections, and filling it from skills."""

import json
from collections import Counter
from dataclasses import replace
from decimal import Decimal

import pytest
from django.template.loader import render_to_string
from django.urls import reverse

from agents.generation.request import BadField, read_request
from agents.generation.skill_questions import next_turn
from agents.models import Generation
from evals.scripted import Fault
from evals.scripted.exam_writer import ExamWriter
from exams.authoring.edits import create_exam, exam_content, items_of
from exams.copies import draw_copies
from exams.models import Exam
from exams.outline import numbers, outline_faults
from exams.questions import ExamContent, Section
from exams.skills import library, templates_from
from exams.skills.templates import settings_of
from telemetry.models import ToolCall
from tests.agents.generation.test_commands import examgen
from tests.classroom import single
from tests.drafts import form_data

SKILL = "linear-equations"
EQUATIONS = {"subject": "math", "grade": 7, "topics": "solving linear equations"}


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (
            "single:10x3, 填空：６×2.5;written:1",
            [("single", 10, "3"), ("blank", 6, "2.5"), ("written", 1, "")],
        ),
        ([{"type": "ordering", "count": 2, "points": 4}], [("ordering", 2, "4")]),
        ("Mid-term", [("single", 10, "3"), ("blank", 5, "4"), ("written", 5, "10")]),
    ],
)
def test_a_plan_is_read_as_people_type_it(typed, meant):
    request = read_request(**EQUATIONS, plan=typed)

    assert [(each.type, each.count, each.points) for each in request.plan] == meant
    assert (request.count, request.difficulty) == (sum(each[1] for each in meant), "mixed")
    assert type(request).from_json(json.loads(json.dumps(request.to_json()))) == request


def test_a_bad_plan_is_refused_with_its_place():
    for asked, cause in [
        ({"plan": "single:3x2,poem:2x1"}, "Section 2 of the plan: “poem”"),
        ({"plan": "single"}, "type:COUNTxPOINTS"),
        ({"plan": "single:0x1"}, "from 1 to 100"),
        ({"plan": "single:2x0"}, "above 0"),
        ({"plan": "single:2x1e9"}, "above 0"),
        ({"plan": "single:60x1,blank:60x1"}, "120 questions"),
        ({"plan": [{"type": "single", "count": 1, "marks": 2}]}, "Section 1"),
        ({"plan": ""}, "from 1 to 20"),
        ({"plan": 7}, "from 1 to 20"),
        ({"plan": "quiz", "count": 4}, "Leave those two out"),
    ]:
        with pytest.raises(BadField, match=cause) as refusal:
            read_request(**EQUATIONS, **asked)
        assert refusal.value.field == "plan"


def test_no_problem_or_wording_comes_again_before_it_must():
    skill, held = library("en")[SKILL], []
    settings = settings_of(skill, "medium")
    wordings, used = {each.given for each in settings}, []
    for at in range(len(wordings)):
        kind = ("single", "written", "blank", "multiple")[at % 4]
        turn = next_turn(skill, "medium", kind, held, seed=str(at))
        held += templates_from(skill, "medium", kind, turn, Decimal(6))
        used.append(settings[turn % len(settings)])

    assert {each.given for each in used} == wordings
    assert len({id(each.problem) for each in used[: len(skill.medium)]}) == len(skill.medium)


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_resit_avoids_the_wordings_of_drawn_copies(language):
    skill = library(language)[SKILL]
    settings = settings_of(skill, "medium")
    for turn, setting in enumerate(settings):
        sat = draw_copies(templates_from(skill, "medium", "blank", turn), "")
        again = {next_turn(skill, "medium", "blank", [], avoided=sat, seed=str(at)) for at in range(10)}
        assert setting.given not in {settings[each % len(settings)].given for each in again}


def generated(*arguments):
    code, out, err = examgen("generate", *arguments)
    assert code == 0, err
    return json.loads(out)


def shape(exam):
    return [
        (one.get("section"), one["type"], one.get("points"), one.get("part"), one["skill"]) for one in exam
    ]


def test_a_paper_from_skills_and_its_parallel_need_no_model(transactional_db, model, tmp_path):
    asked = ("--subject", "math", "--grade", "7", "--topics", "解一元一次方程")
    paper = generated(*asked, "--plan", "single:4x3,blank:2x3,written:2x12")
    questions = paper["questions"]

    assert [each["title"] for each in paper["sections"]] == ["单选题", "填空题", "解答题"]
    points = Counter()
    for one in questions:
        points[one["type"]] += one["points"]
    assert points == {"single": 12, "blank": 6, "written": 24}
    assert [one["id"] for one in questions if one.get("part") == "(1)"] == ["q7a", "q8a"]
    assert {(one["skill"], one["check"]["verdict"]) for one in questions} == {(SKILL, "checked")}
    keys = [[each["correct"] for each in one["options"]].index(True) for one in questions[:4]]
    assert sorted(keys) == [0, 1, 2, 3] and questions[0]["mistakes"]
    assert "[[" not in json.dumps(paper) and not any("variables" in one for one in questions)

    paper["sections"][0]["draw"] = 2
    (file := tmp_path / "paper.json").write_text(json.dumps(paper))
    resit = generated("--like", file, "--templates")

    assert resit["sections"] == paper["sections"] and shape(resit["questions"]) == shape(questions)
    assert resit["questions"][0]["stem"] != questions[0]["stem"]
    assert all(one["variables"] for one in resit["questions"])
    assert not model.requests


def test_skills_come_first_and_stay_when_the_model_fails(generate, model):
    model.inject(*[Fault.REFUSED_KEY] * 5)
    topics = ["history of algebra", "solving linear equations"]
    generation = generate(**EQUATIONS | {"topics": topics}, count=None, plan="written:2x6,ordering:2x1")

    assert generation.status == "partial"
    assert [(slot.number, slot.skill, slot.state) for slot in generation.slots.all()] == [
        (1, "", "waiting"), (2, SKILL, "done"), (3, "", "waiting"), (4, "", "waiting"),
    ]  # fmt: skip
    assert {(item.version.model, item.version.topic) for item in items_of(generation.exam)} == {
        ("", topics[1])
    }
    origin = render_to_string("authoring/origin.html", {"version": items_of(generation.exam)[0].version})
    assert "From the skill library" in origin
    assert ToolCall.objects.filter(name="generate_from_skill", status="completed").count() == 1


def test_a_capable_planner_may_choose_a_skill(generate, scripted_model):
    rows = [
        {"number": 1, "objective": "Find x", "skill": SKILL},
        {"number": 2, "objective": "A", "skill": "no"},
    ]
    writer = ExamWriter()
    scripted_model(lambda asked: {"questions": rows} if asked.schema_name == "Blueprint" else writer(asked))
    generation = generate(**EQUATIONS | {"topics": "finding the unknown"}, count=2, types="single")

    assert [one.skill for one in exam_content(generation.exam).questions] == [SKILL, ""]


def test_a_parallel_paper_sends_other_questions_to_the_model(
    transactional_db, in_school, teacher, api_of, model, run_waiting
):
    lead = {"passage": "Ships leave two ports.", "section": "a"}
    questions = (
        single("Which is larger?", "North", "South", key="North", part="(a)", points=Decimal(2), **lead),
        single("Which is older?", "North", "South", key="South", part="(b)", **lead),
        single("Solve 3x + 1 = 7.", "2", "3", key="2", topic="Solving linear equations", section="a"),
    )
    exam = create_exam(
        ExamContent(questions, "Ports", "en", "math", 7, sections=(Section("a", "A", draw=1),))
    )
    api = api_of(teacher)
    assert "leave out: count" in api.post("/api/v1/generations/", {"like": exam.pk, "count": 2}).text
    assert api.post("/api/v1/generations/", {"like": exam.pk}).status_code == 202
    run_waiting()

    resit = exam_content(Generation.objects.get().exam)
    assert (resit.title, resit.sections) == ("Ports (parallel paper)", exam.sections)
    assert [(one.part, one.points, one.passage, one.skill) for one in resit.questions] == [
        ("(a)", 2, lead["passage"], ""), ("(b)", 1, lead["passage"], ""), ("", 1, "", SKILL),
    ]  # fmt: skip
    assert not {one.stem for one in resit.questions} & {one.stem for one in questions}


def test_a_teacher_changes_the_plan_and_then_single_questions(
    transactional_db, in_school, teacher, client_of, model, run_waiting
):
    client = client_of(teacher)
    fields = form_data(client.get(reverse("agents:new"))) | EQUATIONS | {"paper": "own", "plan_first": "on"}
    fields |= {"count": "", "section_0_count": 2, "section_1_count": 1, "section_2_count": 1}
    client.post(reverse("agents:new"), fields | {"difficulty": "medium"})
    run_waiting()
    exam = Exam.objects.get()
    first, _blanks, last = exam.sections
    address = reverse("agents:blueprint", args=[Generation.objects.get().pk])
    plan = form_data(client.get(address)) | {"form-0-points": "5", "form-2-DELETE": "on"}
    assert "Row 2: Skills have no" in client.post(address, plan | {"form-1-type": "ordering"}).text
    client.post(address, plan | {"form-1-skill": "", f"title-{last.id}": "Problems"})
    run_waiting()

    def paper():
        content = exam_content(Exam.objects.get())
        assert not list(outline_faults(content.questions, content.sections))
        found = {}
        for number, one in zip(numbers(content.questions), draw_copies(content.questions, "x"), strict=True):
            found[number.main] = (one.type, one.difficulty, one.points + found.get(number.main, [0])[-1])
        return list(found.values())

    assert Exam.objects.get().sections == (first, replace(last, title="Problems"))
    assert [bool(item.version.model) for item in items_of(exam)[:3]] == [False, True, False]
    choice, by_model, problem = ("single", "medium", 5), ("single", "medium", 3), ("written", "medium", 10)
    assert paper() == [choice, by_model, problem]

    def wish(name, at, **fields):
        client.post(reverse(f"agents:{name}", args=[exam.pk, items_of(exam)[at].pk]), fields)

    wish("like", -1)
    wish("regenerate", 3, difficulty="hard")
    wish("regenerate", 0, difficulty="easy")
    easier, harder = ("single", "easy", 5), ("written", "hard", 10)
    assert paper() == [easier, by_model, harder, problem] and Generation.objects.count() == 1

    wish("like", 1)
    run_waiting()
    assert paper() == [easier, by_model, by_model, harder, problem]

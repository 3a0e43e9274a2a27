"""Templates, rubrics, reading sets and grammar, and what no writer may give away."""

from dataclasses import replace
from decimal import Decimal

import pytest

from agents.generation.brief import Unwritable
from agents.generation.duplicates import QuestionsSoFar
from agents.generation.planning.objectives import Row
from agents.generation.type_writers import type_writers
from agents.generation.writers import writer_for
from agents.generation.writers.embedded.calls import shown_passage
from agents.generation.writers.embedded.drills import drill_for
from agents.generation.writers.embedded.gaps import why_unfair
from agents.providers import model_for
from evals.scripted.exam_writer import READING, ExamWriter, role_of
from evals.scripted.solver import solve_check
from exams.authoring.edits import exam_content
from exams.checks import check_by_code
from exams.copies import sample_copies
from exams.formats.exam_json import question_from_json
from tests.agents.generation.small_model import HANDOUT, SINGLE, brief_for, keys

TEMPLATE = {
    "variables": [
        {"name": "a", "low": 2, "high": 9},
        {"name": "x", "from": 2, "to": 9},
        {"name": "c", "formula": "a*x"},
    ],
    "conditions": ["a != x"],
    "mistakes": [{"answer": "[[c - a]]", "name": "Subtracted instead of dividing"}],
    "stem": "Solve $[[a]]x = [[c]]$. $x$ = ______",
    "blanks": [{"answers": ["[[x]]"]}],
    "explanation": "Divide both sides by $[[a]]$, so that $x = [[x]]$.",
}
CIRCULAR = TEMPLATE | {"variables": [{"name": "a", "formula": "c"}, *TEMPLATE["variables"][1:]]}
PLAIN = {
    "stem": "Solve $3x = 12$. $x$ = ______",
    "blanks": [{"answers": ["4"]}],
    "explanation": "Divide by 3.",
}


def blank(stem, key, **more):
    return question_from_json({"type": "blank", "stem": stem, "blanks": [{"answers": [key]}], **more})


def choice(stem, *options):
    listed = [{"text": text, "correct": at < 2} for at, text in enumerate(options)]
    return question_from_json({"type": "multiple", "stem": stem, "options": listed})


@pytest.mark.parametrize("replies", [[CIRCULAR, TEMPLATE], [CIRCULAR, CIRCULAR, CIRCULAR, PLAIN]])
def test_a_bad_template_is_sent_back_and_a_plain_question_is_the_last_resort(
    generate, scripted_model, replies
):
    left = list(replies)

    class Writer(ExamWriter):
        def write(self, request):
            return left.pop(0) if len(left) > 1 else left[0]

    server = scripted_model(Writer())
    generation = generate(count=1, subject="math", types="blank", topics="number puzzles")

    [question] = exam_content(generation.exam).questions
    asked = [each for each in server.requests if role_of(each) == "write"]
    [refusal] = generation.slots.get().rounds[0]["findings"]
    assert "a → c → a" in refusal and refusal in asked[1].user and '"is": "c"' in asked[1].user
    assert question.check.verdict == "checked"
    if replies[-1] is PLAIN:
        assert question.stem == PLAIN["stem"]
        assert ["variables" in each.schema["properties"] for each in asked] == [True, True, True, False]
    else:
        assert len({copy.stem for copy in sample_copies(question, 3)}) == 3
        assert question.mistakes[0].name == "Subtracted instead of dividing"


def test_reading_questions_share_one_text_and_a_written_one_waits_for_approval(generate, scripted_model):
    server = scripted_model(ExamWriter())
    generation = generate(count=2, subject="english", topics="reading comprehension", types="single,written")

    single, written = exam_content(generation.exam).questions
    assert single.passage == written.passage == READING
    assert [role_of(each) for each in server.requests].count("write_passage") == 1
    points = generation.slots.get(type="written").points
    assert (written.points, [line.points for line in written.body.rubric]) == (points, [points / 2] * 2)
    assert written.check.verdict == "needs_review"
    assert [len(slot.rounds) for slot in generation.slots.all()] == [1, 1]

    long_text = " ".join(f"On day {day} the crew mended sail number {day}." for day in range(150))
    generation = generate(count=2, subject="english", types="single", reference=long_text)
    assert [each.passage for each in exam_content(generation.exam).questions] == [long_text] * 2


def test_a_rubric_is_scaled_to_the_points():
    rubric = [{"text": "Method", "points": 2}, {"text": "Answer", "points": 1}]
    question = question_from_json({"type": "written", "stem": "Why?", "rubric": rubric})

    for points, shares in {"3": [2, 1], "12": [8, 4], "1": [0.5, 0.5], "2.5": [1.5, 1], "0.5": [0.5]}.items():
        scaled = type_writers()["written"].worth(question, Decimal(points))
        assert [line.points for line in scaled.body.rubric] == shares


def test_no_question_gives_away_the_key_of_another():
    friction = blank("The force that slows a sliding box is called ______.", "friction")
    vacuum = blank("声音不能在______中传播，所以月球上听不到声音。", "真空")
    statements = choice(
        "Which are true?", "Friction slows a sliding box", "Mass is constant", "Light is slow"
    )
    cases = [
        (friction, statements, True),
        (
            friction,
            blank("Heat is measured in ______.", "joules", passage="Friction slows a sliding box."),
            True,
        ),
        (statements, blank("Friction slows a sliding box on a rough ______.", "floor"), True),
        (vacuum, choice("哪些说法正确？", "声音不能在真空中传播", "光沿直线传播", "水不导热"), True),
        (friction, choice("Which are forces?", "Friction", "Weight", "Mass"), False),
        (friction, blank("Oil reduces friction in an ______.", "engine"), False),
        (
            blank("Solve the equation 3x = 15. x = ______", "5"),
            blank("Solve the equation 5x = 20: ______", "4"),
            False,
        ),
    ]

    for first, second, is_refused in cases:
        for held, new in ((first, second), (second, first)):
            asked = QuestionsSoFar([held])
            assert ("away" in asked.admit(1, new)) == is_refused, new.stem
            assert len(asked.beside(2)) == 2 - is_refused


def test_a_shown_text_stops_short_of_another_key():
    needed = "For example, the second boat carried its cargo up the river."
    brief = brief_for("blank", source=f"The emperor Claudius built the harbour. {needed}")
    other = blank("The emperor ______ built the harbour.", "Claudius")

    brief = replace(brief, excerpt=replace(brief.excerpt, focus=needed))
    assert [shown_passage(replace(brief, others=others)) for others in ((), (other,))] == [
        brief.excerpt.text,
        needed,
    ]


def test_a_gap_in_a_formula_is_neither_cut_nor_checked():
    for term, sentence in [
        ("2", "A quadratic equation has the standard form ax^2 + bx + c = 0."),
        ("mass", "The density of any solid object follows from density = mass / volume."),
        ("Claudius", "The emperor Claudius built a large new harbour for the"),
    ]:
        assert why_unfair(term, sentence)
    for stem, is_doubted in [
        ("A quadratic equation has the form ax^______ + bx + c = 0.", True),
        ("A quadratic equation has the form $ax^2 +$ ______ $+ c = 0$.", True),
        ("Calculate: 3 + ______ = 5", False),
        ("If $x^2 = 4$ and $x > 0$, then $x$ = ______.", False),
    ]:
        assert ("inside a formula" in " ".join(check_by_code(blank(stem, "2")).reasons)) == is_doubted


def test_code_owns_the_key_of_a_grammar_form_and_recall_is_labelled_easy(generate, embedded):
    replies = {"SentenceQuestion": SINGLE, "KeyTerm": {"term": "Egypt"}}
    server = embedded(
        lambda request: replies.get(request.schema_name) or solve_check(request, lambda text: text == "Egypt")
    )
    generation = generate(count=6, subject="english", topics="present perfect", difficulty="hard")

    questions = exam_content(generation.exam).questions
    assert [(each.check.verdict, each.difficulty) for each in questions] == [("checked", "medium")] * 6
    assert all("has " in key or "have " in key for each in questions for key in keys(each))
    assert not server.requests

    source = "The workers of Ostia unloaded grain from Egypt every summer."
    generation = generate(count=1, subject="history", types="single", reference=source)
    [question] = exam_content(generation.exam).questions
    assert question.difficulty == "easy" and "only a recall question" in question.check.advice[-1]


def test_the_embedded_model_uses_forms_calculates_and_explains(written, drafted):
    usage = {
        "sentence": "I met a girl whose dog can swim.",
        "word": "whose",
        "wrong": ["who", "which", "whom"],
    }
    draft = drafted(usage, "blank", subject="english", topics="relative pronouns")
    assert draft.doubts and not draft.proof
    assert draft.question.stem.endswith("I met a girl ______ (which / who / whom / whose) dog can swim.")

    problem = {"formula": "p = F / A", "problem": "What pressure, in Pa, is 9 N on 2 m^2?", "sum": "9 / 2"}
    question = written(problem, "single", subject="physics", topics="pressure")
    assert (keys(question), len(question.body.options)) == (["4.5"], 4)

    sentence = "Its workers unloaded grain from Egypt because Rome could not grow enough food."
    question = written({"question": "Why did Ostia import grain?"}, "written", source=sentence)
    assert question.body.model_answer == sentence
    with pytest.raises(Unwritable, match="without a source"):
        written({}, "written", topics="Rome")


def test_reading_includes_inference_and_main_idea(embedded):
    replies = {
        "MainIdea": {
            "answer": "How Ostia fed Rome",
            "wrong": ["Why barges sink", "Who rules Egypt", "Old lamps"],
        },
        "Inference": {"question": "Why did the merchants go?", "answer": "Ships could not dock"}
        | {"wrong": ["Taxes rose too fast", "A war broke out", "Bread lost favour"]},
    }
    embedded(lambda request: replies[request.schema_name])
    writer, brief = writer_for(model_for("writer")), brief_for("single", "medium", HANDOUT, subject="english")
    rows = writer.plan(
        brief.request, [Row(n, "single", "medium", "apply", text=HANDOUT) for n in range(3)], []
    )

    drafts = [writer.write(replace(brief, objective=row.objective)) for row in rows[1:]]
    assert [(each.level, each.question.stem, each.question.passage) for each in drafts] == [
        ("analyse", "Why did the merchants go?", HANDOUT),
        ("understand", "What is the text mainly about?", HANDOUT),
    ]


def test_bare_sums_serve_a_secondary_topic_only_if_they_practise_all_of_it():
    served = ["solving linear equations", "解一元一次方程", "adding negative numbers", "有理数的加减法"]
    others = [
        "椭圆的标准方程",
        "equation of a circle",
        "differential equations",
        "向量的加法",
        "partial fractions",
    ]
    for topic in served + others:
        brief = brief_for(SINGLE, subject="math", grade=9, topics=[topic])
        assert (drill_for(brief) is not None) == (topic in served), topic

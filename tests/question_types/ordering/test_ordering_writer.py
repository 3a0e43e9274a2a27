"""Orderings written by a capable model and by the embedded one, both scripted."""

# ruff: noqa: F811

import json

import pytest
from django.urls import reverse

from agents.generation.brief import Excerpt, Unusable
from agents.generation.drafts.inspection import inspect
from agents.generation.writers.embedded.sentences import SentencePicker
from agents.providers.replies import read_json
from agents.question_types.ordering.writer import OrderingQuestion
from evals.scripted.exam_writer import STOPS
from evals.scripted.solver import solve_check
from exams.authoring.edits import exam_content
from exams.checks import check_by_code
from exams.models import Exam
from tests.agents.generation.conftest import drafted, embedded, generate, model, written  # noqa: F401
from tests.agents.generation.small_model import HANDOUT, brief_for
from tests.agents.generation.test_commands import examgen

DATED = (
    "The Eiffel Tower opened in 1889. In 1789, a crowd stormed the Bastille. "
    "Julius Caesar conquered Gaul in 52 BC. Paris has about 2,000 bakeries. "
    "Napoleon ruled from 1804 and lost at Waterloo in 1815."
)
DATED_ZH = (
    "1949年10月1日，新中国成立。公元前221年，秦始皇统一六国，1405年郑和首次下西洋。长城已有2000年历史。"
)
PROCESS = "Rain soaks into the hills. The water then feeds a spring. Finally a river carries it into the sea."
STAGES = ["Rain soaks into the hills", "The water feeds a spring", "A river carries water into the sea"]


def replied(items):
    reply = {"question": "Order these by size, smallest first.", "items": items, "explanation": "It is so."}
    return read_json(json.dumps(reply), OrderingQuestion).as_question("ordering")


@pytest.mark.parametrize(
    ("items", "kept"),
    [
        (["1. ant", "2. cat", "3. whale"], ("ant", "cat", "whale")),
        (["Step 1: ant", "Step 2: cat", "Step 3: whale"], ("ant", "cat", "whale")),
        (["A. ant", "B. cat", "C. whale"], ("ant", "cat", "whale")),
        ([1.5, "2.5", "3.5"], ("1.5", "2.5", "3.5")),
    ],
)
def test_labels_that_give_the_order_away_are_removed(items, kept):
    assert replied(items).body.items == kept


@pytest.mark.parametrize(
    ("items", "why"), [(["ant", "cat"], "from 3 to 8"), (["ant", "cat", "ant"], "twice")]
)
def test_a_malformed_draft_is_sent_back(items, why):
    assert why in " ".join(inspect(replied(items), brief_for("ordering")))


@pytest.mark.parametrize(("language", "reference"), [("en", HANDOUT), ("zh", "")])
def test_a_capable_model_writes_one(generate, model, language, reference):
    generation = generate(count=1, types="排序题", language=language, reference=reference)

    [question] = exam_content(generation.exam).questions
    assert (question.body.items, question.check.verdict) == (STOPS[language], "checked")


def test_the_command_takes_the_type(transactional_db, model):
    code, out, _err = examgen(
        "generate", "--subject", "art", "--grade", 6, "--count", 1, "--types", "ordering"
    )

    assert (code, json.loads(out)["questions"][0]["items"]) == (0, list(STOPS["en"]))


def test_the_page_offers_it_without_ticking_it(in_school, client_of, teacher, model, run_waiting):
    client = client_of(teacher)
    assert client.get(reverse("agents:new")).context["form"]["types"].value() == (
        "single",
        "multiple",
        "blank",
    )
    asked = {"subject": "science", "grade": 5, "count": 1, "types": ["ordering"], "difficulty": "easy"}
    client.post(reverse("agents:new"), asked)
    run_waiting()

    assert [each.type for each in exam_content(Exam.objects.get()).questions] == ["ordering"]


@pytest.mark.parametrize(
    ("source", "language", "events", "items"),
    [
        (
            DATED,
            "en",
            ["The Eiffel Tower opened", "Aliens landed on Mars", "Caesar conquered Gaul"],
            ("Caesar conquered Gaul", "A crowd stormed the Bastille", "The Eiffel Tower opened"),
        ),
        (
            DATED_ZH,
            "zh",
            ["新中国成立", "郑和下西洋", "秦始皇统一六国"],
            ("秦始皇统一六国", "郑和下西洋", "新中国成立"),
        ),
    ],
)
def test_code_orders_events_by_their_dates_and_hides_them(written, source, language, events, items):
    question = written({"events": events}, "ordering", source=source, language=language)

    assert (question.body.items, question.passage) == (items, "")


def test_a_story_keeps_its_own_order_and_is_shown(written):
    story = "A fox walked to the farm. Then the fox grabbed a hen. The farmer chased him into the wood."
    events = ["A fox walked to the farm", "Then the fox grabbed a hen", "The farmer chased the fox"]

    question = written({"events": events}, "ordering", source=story, subject="english")

    assert question.body.items == (events[0], "The fox grabbed a hen", events[2])
    assert question.passage == story


def test_stages_must_be_the_sources_in_its_order(written):
    assert written({"process": "a river", "stages": STAGES}, "ordering", source=PROCESS).body.items == tuple(
        STAGES
    )
    copied = "A river carries the water of the spring into the sea"
    for stages in (STAGES[::-1], [*STAGES[:2], "Fish swim upstream"], [*STAGES[:2], copied]):
        with pytest.raises(Unusable, match="in this order"):
            written({"process": "a river", "stages": stages}, "ordering", source=PROCESS)


def test_the_picker_finds_what_can_be_ordered():
    filler = "Paris is the capital of France and its largest city by far. " * 20
    picked = SentencePicker().pick([Excerpt(f"{filler}\n\n{DATED}")], brief_for("ordering"))

    assert picked.focus == DATED.partition(" Paris has")[0]


def test_a_source_with_nothing_to_order_leaves_the_question_missing(generate, embedded):
    server = embedded(lambda request: {})
    generation = generate(count=1, types="ordering", reference="Paris is a city. The Seine is a river.")

    assert (generation.status, server.requests) == ("failed", [])
    assert "no steps or dated events" in generation.error


@pytest.mark.parametrize(
    ("topic", "sums", "items"),
    [
        ("addition", ["9 + 8", "2 + 3", "20 + 1", "4 + 4"], ("$2 + 3$", "$4 + 4$", "$9 + 8$", "$20 + 1$")),
        (
            "equations",
            ["x + 1 = 9", "x + 8 = 9", "2x = 6", "3x = 6"],
            ("$x + 8 = 9$", "$3x = 6$", "$2x = 6$", "$x + 1 = 9$"),
        ),
    ],
)
def test_code_orders_the_models_sums(written, topic, sums, items):
    question = written({"sums": sums}, "ordering", subject="math", topics=topic)

    assert (question.body.items, check_by_code(question).verdict) == (items, "checked")


@pytest.mark.parametrize(
    ("topic", "shows"),
    [("comparing fractions", "frac"), ("比较小数的大小", "0."), ("order fractions and percentages", "%")],
)
def test_code_draws_numbers_to_compare(written, topic, shows):
    question = written(None, "ordering", "hard", subject="math", topics=topic)

    assert (len(question.body.items), check_by_code(question).verdict) == (5, "checked")
    assert shows in "".join(question.body.items)


def test_an_order_from_memory_is_left_to_the_teacher(generate, embedded):
    replies = {
        "KeyPoints": {"points": ["rivers", "springs"]},
        "Process": {"process": "a river", "stages": STAGES},
    }
    embedded(
        lambda request: (
            replies.get(request.schema_name) or solve_check(request, lambda text: False, orders=[STAGES])
        )
    )

    [question] = exam_content(
        generate(count=1, types="ordering", difficulty="easy", topics="water").exam
    ).questions

    assert (question.body.items, question.check.verdict) == (tuple(STAGES), "needs_review")
    assert ["from memory" in reason for reason in question.check.reasons] == [True]

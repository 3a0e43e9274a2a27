"""Matchings written by a capable model and by the embedded one, both scripted."""

# ruff: noqa: F811

import json

import pytest

from agents.generation.brief import Unusable
from agents.generation.drafts.inspection import inspect
from agents.providers.replies import read_json
from agents.question_types.matching.writer import MatchingQuestion
from evals.scripted.exam_writer import SHIPS, WRONG
from evals.scripted.solver import solve_check
from exams.authoring.edits import exam_content
from exams.checks import check_by_code
from exams.question_types.matching import Pair, Pairs
from tests.agents.generation.conftest import drafted, embedded, generate, model, written  # noqa: F401
from tests.agents.generation.small_model import brief_for

PAIRS = (Pair("kite", "4"), Pair("hexagon", "6"), Pair("triangle", "3"))
CELLS = (
    "The nucleus holds the genetic material of a living cell. "
    "A thin membrane controls what enters and leaves a cell. "
    "A typical human cell measures about 20 micrometres across. "
    "Plant cells make sugar inside green chloroplasts during the day."
)
WATER = (
    "液态的水慢慢变成水蒸气的现象叫作蒸发。水蒸气遇冷变成小水滴的现象叫作凝结。"
    "固态的冰受热变成液态水的现象叫作融化。"
)


def replied(**reply):
    reply |= {"stem": "Match each shape with its number of sides.", "explanation": "Count the sides."}
    return read_json(json.dumps(reply), MatchingQuestion).as_question("matching")


@pytest.mark.parametrize(
    "pairs",
    [
        {"kite": 4, "hexagon": 6, "triangle": 3},
        [["kite", "4"], ["hexagon", "6"], ["triangle", "3"]],
        [
            {"left": f"{at}. {pair.left}", "right": f"{'ABC'[at - 1]}. {pair.right}"}
            for at, pair in enumerate(PAIRS, 1)
        ],
    ],
)
def test_loose_pairs_lose_their_labels_and_extras_that_are_keys(pairs):
    assert replied(pairs=pairs, extra=["5", "6", "5"]).body == Pairs(PAIRS, ("5",))


@pytest.mark.parametrize(
    ("pairs", "why"),
    [([["kite", 4], ["hexagon", 6]], "from 3 to 8"), ([["kite", 4], ["kite", 6], ["hexagon", 6]], "twice")],
)
def test_a_malformed_draft_is_sent_back(pairs, why):
    assert why in " ".join(inspect(replied(pairs=pairs), brief_for("matching")))


@pytest.mark.parametrize(("language", "reference"), [("en", ""), ("zh", WATER)])
def test_a_capable_model_writes_one_for_the_api(
    in_school, api_of, teacher, model, run_waiting, language, reference
):
    asked = {"subject": "geography", "grade": 6, "count": 1, "types": ["matching"], "language": language}
    api = api_of(teacher)
    started = api.post("/api/v1/generations/", asked | ({"reference": reference} if reference else {})).json()
    run_waiting()

    [question] = api.get(f"/api/v1/generations/{started['id']}/").json()["exam"]["questions"]
    assert [(pair["left"], pair["right"]) for pair in question["pairs"]] == list(
        zip(SHIPS[language], WRONG[language], strict=True)
    )
    assert question["check"]["verdict"] == "checked"


@pytest.mark.parametrize(
    ("source", "language", "terms", "rights"),
    [
        (CELLS, "en", ["nucleus", "chloroplasts", "20", "membrane"], ["nucleus", "membrane", "chloroplasts"]),
        (WATER, "zh", ["蒸发", "凝结", "没有的词"], ["蒸发", "凝结", "融化"]),
    ],
)
def test_pairs_are_the_sources_sentences_and_terms_of_one_kind(written, source, language, terms, rights):
    pairs = written({"terms": terms}, "matching", "medium", source=source, language=language).body.pairs

    assert [pair.right for pair in pairs] == rights
    assert all("______" in pair.left and pair.left.replace("______", pair.right) in source for pair in pairs)


def test_terms_that_the_source_lacks_make_no_question(written):
    with pytest.raises(Unusable, match="too few terms"):
        written({"terms": ["ribosome", "vacuole", "wall", "enzyme"]}, "matching", source=CELLS)


def test_the_embedded_model_writes_and_checks_one_from_a_handout(generate, embedded):
    terms = ["蒸发", "凝结", "融化"]
    pairs = [
        (f"{each.removesuffix(term)}______。", term)
        for each, term in zip(WATER.split("。"), terms, strict=False)
    ]
    embedded(lambda request: solve_check(request, lambda text: False, pairs=pairs) or {"terms": terms})

    [question] = exam_content(generate(count=1, types="连线题", reference=WATER).exam).questions

    assert (question.body.pairs, question.check.verdict) == (tuple(Pair(*pair) for pair in pairs), "checked")


@pytest.mark.parametrize(
    ("topic", "sums", "rights"),
    [
        ("multiplication", ["6 * 7", "3 * 4", "5 * 5", "2 * 9"], ["42", "12", "25", "18"]),
        ("equations", ["x + 1 = 9", "x + 8 = 9", "2x = 6", "3x = 6"], [f"$x = {x}$" for x in (8, 1, 3, 2)]),
    ],
)
def test_code_computes_the_values_and_one_extra(written, topic, sums, rights):
    question = written({"sums": sums}, "matching", subject="math", topics=topic)

    assert [pair.right for pair in question.body.pairs] == rights
    assert (len(question.body.extra), check_by_code(question).verdict) == (1, "checked")


def test_a_description_that_names_its_term_is_dropped(written):
    described = {
        "Root": "Takes in water",
        "Leaf": "A leaf makes food",
        "Stem": "Holds the plant up",
        "Petal": "Attracts bees",
    }
    reply = {"pairs": [{"term": term, "description": text} for term, text in described.items()]}

    assert [pair.left for pair in written(reply, "matching", topics="plants").body.pairs] == [
        "Root",
        "Stem",
        "Petal",
    ]

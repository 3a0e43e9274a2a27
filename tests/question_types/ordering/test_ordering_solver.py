"""The blind solver of orderings, against a scripted model on loopback."""

from dataclasses import replace

import pytest

from agents.checking import check_question
from agents.quality.keys import what_is_right, wrong_keys
from evals.scripted import Fault, Reply
from evals.scripted.solver import solve_check
from exams.question_types.ordering import ORDERING, Items
from exams.questions import ExamContent, Question
from tests.evals.key_measure import measure_key_checking

KEY = ("egg", "larva", "pupa", "adult")
SWAPPED = ("egg", "pupa", "larva", "adult")
LIFE = Question(ORDERING.name, "Put the stages of a bee's life in order.", Items(KEY))


def believing(*orders, **more):
    return lambda request: solve_check(request, lambda text: False, orders=orders, **more)


@pytest.mark.parametrize("language", ["en", "zh"])
def test_an_order_that_the_solver_reaches_is_checked(hosted_or_embedded, language):
    hosted_or_embedded(believing(KEY))
    check = check_question(LIFE, language=language)
    assert (check.verdict, check.reasons) == ("checked", ())
    (evidence,) = check.evidence
    assert "“egg” → “larva” → “pupa” → “adult”" in evidence.text


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(
    ("script", "reasons"),
    [
        (believing(SWAPPED), ("“pupa” → “larva” → “adult”, which is not the key", "“pupa” before “larva”")),
        (believing(KEY, SWAPPED), ("also seems right", "could come in either order")),
        (believing(KEY, false_premise=True), ("assumes something false",)),
        (lambda request: Fault.GARBAGE, ("The check by model failed",)),
    ],
)
def test_any_doubt_needs_review(hosted_or_embedded, script, reasons, language):
    hosted_or_embedded(script)
    check = check_question(LIFE, language=language)
    assert check.verdict == "needs_review"
    assert any(reason in check.reasons[0] for reason in reasons)


@pytest.mark.parametrize("items", [KEY[:2], KEY[1::-1], KEY[:3], KEY[2::-1]])
def test_a_solver_that_keeps_the_order_shown_confirms_nothing(hosted_or_embedded, items):
    kept = {"reason": "", "order": list("ABC"[: len(items)]), "other_order": [], "false_premise": False}
    hosted_or_embedded(lambda request: kept if request.schema else Reply("A", probabilities={"A": 0.99}))
    assert check_question(replace(LIFE, body=Items(items))).verdict == "needs_review"


def test_an_order_that_leaves_an_item_out_is_no_answer(scripted_model):
    short = {"reason": "", "order": ["A", "A", "B"], "other_order": [], "false_premise": False}
    scripted_model(lambda request: short)
    assert check_question(LIFE).reasons == ("The solver reached no clear answer.",)


def test_the_solver_sees_neither_the_written_order_nor_the_explanation(hosted_or_embedded):
    server = hosted_or_embedded(believing(KEY))
    check_question(replace(LIFE, explanation="Eggs hatch."))
    assert server.calls in (2, 12)
    for request in server.requests:
        assert "hatch" not in request.text
        assert not all(item in request.user for item in KEY) or sorted(KEY, key=request.user.index) != [*KEY]


@pytest.mark.parametrize("hosted_or_embedded", ["embedded"], indirect=True)
@pytest.mark.parametrize(
    ("sure", "source", "verdict"),
    [(0.8, "Bees grow.", "checked"), (0.7, "Bees grow.", "needs_review"), (0.8, "", "needs_review")],
)
def test_the_embedded_model_must_be_sure_of_each_pair(hosted_or_embedded, sure, source, verdict):
    hosted_or_embedded(believing(KEY, sure=sure))
    assert check_question(LIFE, source=source).verdict == verdict


@pytest.mark.parametrize("hosted_or_embedded", ["embedded"], indirect=True)
@pytest.mark.parametrize(("by_model", "verdict"), [(False, "checked"), (True, "needs_review")])
def test_one_way_round_makes_up_for_the_other_only_if_no_model_wrote_it(
    hosted_or_embedded, by_model, verdict
):
    hosted_or_embedded(
        lambda request: believing(KEY, sure=0.99 if "A. egg" in request.user else 0.55)(request)
    )
    question = replace(LIFE, body=Items(KEY[:2]))
    assert check_question(question, source="Bees grow.", written_by_model=by_model).verdict == verdict


@pytest.mark.parametrize(("belief", "true", "wrong"), [(KEY, 1, 0), (SWAPPED, 0, 1)])
def test_the_evaluation_plants_wrong_orders(hosted_or_embedded, belief, true, wrong):
    hosted_or_embedded(believing(belief))
    result = measure_key_checking(ExamContent((LIFE,)), second_options=1)
    assert result["true_keys_checked"]["count"] == true
    assert (result["wrong_keys_checked"]["count"], result["wrong_keys_checked"]["of"]) == (wrong, 5)


def test_only_another_order_is_another_key():
    assert what_is_right(replace(LIFE, body=Items(KEY, partial_credit=True))) == what_is_right(LIFE)
    assert all(what_is_right(plant) != what_is_right(LIFE) for plant in wrong_keys(LIFE))

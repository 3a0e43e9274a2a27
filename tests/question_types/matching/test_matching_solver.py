"""The blind solver of matching questions, against a scripted model on loopback."""

from dataclasses import replace

import pytest

from agents.checking import check_question
from agents.quality.keys import what_is_right, wrong_keys
from evals.scripted import Fault
from evals.scripted.solver import solve_check
from exams.checks import malformations
from exams.question_types.matching import MATCHING, Pair, Pairs
from exams.questions import ExamContent, Question
from tests.evals.key_measure import measure_key_checking

KEY = (("bee", "hive"), ("fox", "den"), ("wolf", "den"), ("robin", "nest"))
PAIRS = tuple(Pair(*pair) for pair in KEY)
HOMES = Question(MATCHING.name, "Match each animal with its home.", Pairs(PAIRS, ("web",)))


def believing(*pairs, **more):
    return lambda request: (
        solve_check(request, lambda text: False, pairs=pairs, **more) or {"reason": "So it says."}
    )


@pytest.mark.parametrize("language", ["en", "zh"])
def test_pairs_that_the_solver_reaches_are_checked(hosted_or_embedded, language):
    hosted_or_embedded(believing(*KEY))
    check = check_question(HOMES, language=language)
    assert (check.verdict, check.reasons) == ("checked", ())
    (evidence,) = check.evidence
    assert "“bee → hive”, “fox → den”" in evidence.text


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(
    ("script", "reason"),
    [
        (
            believing(*KEY[:3], ("robin", "web")),
            "For “robin”: The solver chose “web”, which is not the key. Its reasoning: So it says.",
        ),
        (believing(*KEY[:3]), "For “robin”: The solver found no right option."),
        (believing(*KEY, false_premise=True), "assumes something false"),
        (lambda request: Fault.GARBAGE, "The check by model failed"),
    ],
)
def test_any_doubt_needs_review(hosted_or_embedded, script, reason, language):
    hosted_or_embedded(script)
    check = check_question(HOMES, language=language)
    assert check.verdict == "needs_review"
    assert reason in check.reasons[0]


def test_a_second_match_is_caught_when_the_solver_prefers_the_key(hosted_or_embedded):
    def script(request):
        picks = request.user.endswith("one letter.")
        return believing(*KEY, *(() if picks else [("bee", "nest")]))(request)

    hosted_or_embedded(script)
    assert "For “bee”: Judged by itself, “nest” also seems right." in check_question(HOMES).reasons[0]


def test_a_reply_that_skips_a_left_is_no_answer(scripted_model):
    def script(request):
        reply = believing(*KEY)(request)
        return reply | {"matches": reply["matches"][1:]}

    scripted_model(script)
    assert check_question(HOMES).reasons == ("The solver reached no clear answer.",)


def test_what_the_solver_is_sent_does_not_depend_on_the_key(scripted_model):
    server = scripted_model(believing(*KEY))
    check_question(replace(HOMES, explanation="The writer's working."))
    check_question(wrong_keys(HOMES)[0])
    sent = [request.text for request in server.requests]
    assert len(set(sent)) == 2
    assert sorted(sent[:2]) == sorted(sent[2:])


@pytest.mark.parametrize(("belief", "true", "wrong"), [(KEY, 1, 0), ((*KEY[:3], ("robin", "web")), 0, 1)])
def test_the_evaluation_plants_wrong_pairs(hosted_or_embedded, belief, true, wrong):
    hosted_or_embedded(believing(*belief))
    result = measure_key_checking(ExamContent((HOMES,)), second_options=1)
    assert result["true_keys_checked"]["count"] == true
    assert (result["wrong_keys_checked"]["count"], result["wrong_keys_checked"]["of"]) == (wrong, 3)


def test_only_other_pairs_are_another_key():
    assert what_is_right(replace(HOMES, body=Pairs(PAIRS[::-1]))) == what_is_right(HOMES)
    for plant in wrong_keys(HOMES):
        assert not malformations(plant)
        assert what_is_right(plant) != what_is_right(HOMES)

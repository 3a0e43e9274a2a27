import json

import pytest
from django.core.management import CommandError, call_command

from evals.scripted import Fault
from evals.scripted.solver import solve_check
from exams.formats.exam_json import exam_from_json
from tests.evals.key_measure import measure_key_checking

EXAM = {
    "format": "examgen/1",
    "questions": [
        {
            "type": "single",
            "stem": "Which animal makes honey?",
            "options": [{"text": text, "correct": text == "Bee"} for text in ("Ant", "Bee", "Fly")],
        },
        {
            "type": "blank",
            "stem": "Mia has 12 eggs, breaks 5 and is given 8 by her aunt. She now has ______ eggs.",
            "blanks": [{"answers": ["15"]}],
        },
        {"type": "single", "stem": "No key?", "options": [{"text": "Yes"}, {"text": "No"}]},
    ],
}


def believing(*right, answer):
    return lambda request: solve_check(request, right.__contains__, [answer]) or "Worker insect"


def figures(result):
    shares = ("true_keys_checked", "wrong_keys_checked", "second_options_caught")
    return [(result[name]["count"], result[name]["of"]) for name in shares]


def test_a_sound_solver_confirms_true_keys_and_no_planted_fault(scripted_model):
    scripted_model(believing("Bee", "Worker insect", answer="15"))
    result = measure_key_checking(exam_from_json(EXAM), second_options=5)
    assert figures(result) == [(2, 2), (0, 5), (1, 1)]
    assert [result[name] for name in ("passed", "failed", "errors", "unscored")] == [2, 0, 0, 1]


def test_a_mistaken_solver_is_shown_up(scripted_model):
    scripted_model(believing("Ant", answer="16"))
    result = measure_key_checking(exam_from_json(EXAM), second_options=5)
    assert figures(result) == [(0, 2), (2, 5), (0, 0)]
    assert result["failed"] == 2


def test_an_outage_is_an_error_and_not_a_catch(scripted_model):
    scripted_model(lambda request: Fault.SERVER_ERROR)
    result = measure_key_checking(exam_from_json(EXAM), limit=1)
    assert result["errors"] == 1
    assert result["wrong_keys_checked"] == {"count": 0, "of": 0, "rate": None}


def test_a_second_run_of_the_command_reuses_the_readings(scripted_model, tmp_path, evaluate):
    server = scripted_model(believing("Bee", "Worker insect", answer="15"))
    (exam := tmp_path / "exam.json").write_text(json.dumps(EXAM))
    arguments = ["key_checking", "--exam", exam, "--second-options", "1", "--readings", tmp_path / "log"]
    first, calls = evaluate(*arguments), server.calls
    second = evaluate(*arguments)
    assert figures(first) == figures(second) == [(2, 2), (0, 5), (1, 1)]
    assert (server.calls, second["passed"], second["unscored"], second["exit"]) == (calls, 2, 1, 0)
    for stored, plain in zip(
        first["cases"], measure_key_checking(exam_from_json(EXAM))["cases"], strict=True
    ):
        assert json.loads(json.dumps(plain)).items() <= stored.items()


def test_the_built_in_questions_run_alone_and_an_outage_is_an_error(scripted_model, evaluate):
    scripted_model(lambda request: Fault.SERVER_ERROR)
    result = evaluate("key_checking", "--limit", "3", "--second-options", "0")
    assert [case["status"] for case in result["cases"]] == ["passed", "passed", "error"]  # code does the sums
    assert result["exit"] == 3


@pytest.mark.parametrize("arguments", [["--exam", "missing.json"], ["--exam", "x", "--limit", "0"]])
def test_bad_input_exits_with_2(db, arguments):
    with pytest.raises(CommandError) as raised:
        call_command("eval", "key_checking", *arguments)
    assert raised.value.returncode == 2

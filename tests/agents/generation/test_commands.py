import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from evals.scripted import Fault
from evals.scripted.exam_writer import ExamWriter

GENERATE = ("generate", "--subject", "geography", "--grade", "6", "--count", "3")
QUIZ = "What is 2 + 3?\nA. 4\nB. 5\nANSWER: A\n\nWhat does Ostia ship?\nA. amber\nB. basalt\nANSWER: A\n"


def examgen(*arguments):
    """The exit code, standard output and standard error."""
    out, err = StringIO(), StringIO()
    try:
        call_command(*map(str, arguments), stdout=out, stderr=err)
    except CommandError as error:
        return error.returncode, out.getvalue(), f"{err.getvalue()}{error}"
    except SystemExit as exit:
        return exit.code, out.getvalue(), err.getvalue()
    return 0, out.getvalue(), err.getvalue()


@pytest.fixture
def file(tmp_path):
    def write(name, text):
        (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode("gb18030"))
        return tmp_path / name

    return write


def test_generate_prints_the_exam_in_the_language_of_its_reference(transactional_db, model, file):
    code, out, err = examgen(
        *GENERATE, "--reference", file("港口.txt", "这座港口每年运出许多货物。船只春天出发。")
    )

    exam = json.loads(out)
    assert (code, exam["format"], exam["language"], len(exam["questions"])) == (0, "examgen/1", "zh", 3)
    assert exam["workflow_id"] in err
    assert "Question 3 (Checked)" in err


def test_generate_names_what_is_missing(transactional_db, scripted_model):
    writer = ExamWriter()
    scripted_model(
        lambda request: Fault.GARBAGE if request.schema_name == "BlankQuestion" else writer(request)
    )
    code, out, err = examgen(*GENERATE)

    assert (code, len(json.loads(out)["questions"])) == (3, 2)
    assert "Question 3 is missing" in err


def test_generate_fails_without_output_when_nothing_is_written(transactional_db, scripted_model):
    scripted_model(lambda request: Fault.REFUSED_KEY)
    code, out, err = examgen(*GENERATE)

    assert (code, out) == (1, "")
    assert "OPENAI_API_KEY" in err


def test_generate_refuses_bad_input_before_any_model_call(transactional_db, model, file):
    for arguments, named in [
        (("--count", "0"), "count"),
        (("--types", "essay"), "essay"),
        (("--reference", "nowhere.txt"), "nowhere.txt"),
        (("--reference", file("empty.txt", "")), "empty.txt"),
        (("--reference", file("binary.txt", bytes(range(256)) * 4)), "binary.txt"),
        (("--reference", f"{model.url}/handout"), "127.0.0.1"),
    ]:
        code, out, err = examgen(*GENERATE, *arguments)
        assert (code, out, named in err) == (2, "", True), err
    assert model.calls == 0


def test_check_without_a_model_reads_any_format(file, model):
    code, out, _err = examgen("check", file("quiz.txt", QUIZ), "--no-model")

    assert (code, model.calls) == (0, 0)
    assert [each["check"]["verdict"] for each in json.loads(out)["questions"]] == ["rejected", "needs_review"]


def test_check_with_a_model_quotes_the_reference(file, model):
    code, out, _err = examgen(
        "check", file("quiz.txt", QUIZ), "--reference", file("port.txt", "Ostia ships amber.")
    )

    check = json.loads(out)["questions"][1]["check"]
    assert (code, check["verdict"]) == (0, "checked")
    assert {"kind": "quoted", "text": "Ostia ships amber.", "place": "port.txt"} in check["evidence"]


@pytest.mark.parametrize("arguments", [("nowhere.json",), ("--no-model",), ("a.json", "b.json")])
def test_check_needs_one_readable_file(arguments):
    assert examgen("check", *arguments)[0] == 2


def test_check_without_a_file_is_django_s_own():
    assert examgen("check")[:2] == examgen("check", "exams")[:2]
    assert "System check identified no issues" in examgen("check")[1]
    assert "security.W" in examgen("check", "--deploy", "--fail-level", "WARNING")[2]

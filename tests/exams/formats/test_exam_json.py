import json
from dataclasses import replace

import pytest

from exams.formats import read_exam
from exams.formats.exam_json import (
    check_from_json,
    check_to_json,
    exam_from_json,
    exam_to_json,
    question_from_json,
    question_to_json,
)
from exams.question_types.choice import Choice
from exams.questions import Check, Evidence, EvidenceKind, Option, Verdict
from tests.exams.formats.outlines import losses, read
from tests.exams.formats.test_round_trips import FULL
from textio.errors import BadInput

SOUND = {"type": "single", "stem": "a?", "options": [{"text": "x", "correct": True}, {"text": "y"}]}
CHECK = Check(Verdict.CHECKED, ("why",), (Evidence(EvidenceKind.QUOTED, "words", "page 2"),), ("shorten it",))


def exam_of(*questions, **fields):
    return exam_from_json({"format": "examgen/1", "questions": list(questions), **fields})


def test_given_ids_are_kept_and_missing_ones_never_collide():
    assert [question.id for question in exam_of(SOUND, SOUND | {"id": "q1"}, SOUND).questions] == [
        "q1b",
        "q1",
        "q3",
    ]


def test_a_malformed_question_still_loads():
    assert exam_of(SOUND | {"options": [{"text": "x"}, {"text": "x"}]}).questions[0].body.options == (
        Option("x"),
        Option("x"),
    )


def test_a_check_is_written_but_never_believed():
    data = exam_to_json(replace(FULL, questions=(FULL.questions[0].with_check(CHECK),)))
    assert check_from_json(data["questions"][0]["check"]) == CHECK == check_from_json(check_to_json(CHECK))
    assert exam_from_json(data).questions[0].check is None


def test_the_stored_form_has_option_ids_and_no_bytes_id_or_check():
    question = FULL.questions[0].with_check(CHECK)
    question = replace(
        question,
        body=Choice(tuple(replace(option, id=f"o{at}") for at, option in enumerate(question.body.options))),
    )
    data = json.loads(json.dumps(question_to_json(question, stored=True)))
    back = question_from_json(data, stored=True)
    assert back == replace(question, id="", check=None)
    assert ([option.id for option in back.body.options], back.images[0].data) == (["o0", "o1", "o2"], b"")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"type": "essay"}, "“type” must be one of"),
        ({"stem": None}, "“stem” is missing"),
        ({"stem": "x" * 20_001}, "“stem” is longer"),
        ({"stem": "a\x00"}, "“stem” holds a null"),
        ({"options": "x"}, "“options” must be a list"),
        ({"options": [{"text": "x", "correct": "false"}]}, "“correct” must be true or false"),
        ({"blanks": [{"answers": ["1"]}]}, "“blanks” doesn't belong"),
        ({"points": float("nan")}, "“points” must be a number"),
        ({"points": -1}, "“points” must be a number"),
        ({"images": [{"media_type": "image/png", "data": "PHN2Zy8+"}]}, "isn't a readable"),
    ],
)
def test_a_refusal_names_the_question_and_the_field(change, message):
    with pytest.raises(BadInput, match=f"Question 2.*{message}"):
        exam_of(SOUND, SOUND | change)


def test_a_misspelt_field_is_named():
    reading = read(json.dumps({"format": "examgen/1", "questions": [SOUND | {"explaination": "x"}]}))
    assert "explaination" in reading.problems[0].cause


def test_repeated_ids_are_refused():
    with pytest.raises(BadInput, match="1 and 2 have the same id"):
        exam_of(SOUND | {"id": "a"}, SOUND | {"id": "a"})


def test_broken_json_is_refused_with_its_line():
    with pytest.raises(BadInput, match="line 2"):
        read('{"format": "examgen/1",\n"questions": [,]}')


def test_other_formats_meet_the_same_limits_one_question_at_a_time():
    reading = read(f"::a::{'x' * 20_001} {{T}}\n\n::b::one {{T}}\n\n::b::two {{T}}")
    assert [question.id for question in reading.exam.questions] == ["b", "q2"]
    assert "longer than 20000" in losses(reading)[0]


def test_a_number_used_as_a_text_keeps_its_spelling():
    question = '{"type": "ordering", "stem": 2.0, "points": 1.50, "items": [0.0000001, 0.50, 7, 1e3]}'
    data = f'{{"format": "examgen/1", "questions": [{question}]}}'.encode()
    (found,) = read_exam(data, "exam.json").exam.questions
    assert (found.stem, found.points, found.body.items) == ("2.0", 1.5, ("0.0000001", "0.50", "7", "1e3"))

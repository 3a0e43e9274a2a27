"""The contract that every registered question type keeps. A new type adds `samples.json` to its tests."""

import json
import re
from dataclasses import asdict
from functools import partial
from pathlib import Path

import pytest

from exams.formats import FORMATS, read_exam, write_exam
from exams.formats.exam_json import question_from_json
from exams.marking import MarkingRule, Status
from exams.question_types import AS_WRITTEN, all_types, mark_scheme, type_of
from exams.questions import ExamContent, changed_in
from textio.errors import BadInput

SAMPLES = [
    sample
    for file in sorted(Path(__file__).parents[1].glob("question_types/*/samples.json"))
    for sample in json.loads(file.read_text(encoding="utf-8"))
]
SEEDS = [str(seed) for seed in range(30)]


@pytest.fixture(params=SAMPLES, ids=lambda sample: sample["question"]["id"])
def sample(request):
    """A question, another that differs only in its key, and cells of a response sheet with their shares."""
    return request.param


@pytest.fixture
def question(sample):
    return question_from_json(sample["question"])


def variants(question):
    kind = type_of(question)
    return [kind.variant(question, seed, shuffle=shuffle) for seed in SEEDS for shuffle in (True, False)]


def shares(question, cells):
    kind = type_of(question)
    responses = {cell: kind.from_text(question, AS_WRITTEN, cell) for cell in cells}
    marks = {cell: kind.mark(question, AS_WRITTEN, one, "all_or_nothing") for cell, one in responses.items()}
    return {cell: str(mark.fraction) for cell, mark in marks.items()}


def wording(question):
    """Maths may come back between other delimiters."""
    return question.type, changed_in((question.stem, question.body), str, partial(re.sub, r"\\[()]", "$"))


def test_every_type_has_samples():
    assert {sample["question"]["type"] for sample in SAMPLES} == set(all_types())


def test_a_sample_is_sound_and_marked_as_it_says(sample, question):
    assert not list(type_of(question).problems(question))
    assert shares(question, sample["shares"]) == sample["shares"]


@pytest.mark.parametrize("rule", MarkingRule.values)
def test_the_key_earns_full_marks_and_no_answer_none(question, rule):
    """A type with a mark scheme has no key: even its model answer waits for a teacher."""
    kind = type_of(question)
    for variant in variants(question):
        scheme, key = mark_scheme(question), kind.key(question, variant)
        assert (key is None) == (scheme is not None)
        key = kind.clean(question, variant, [scheme.sample] if scheme else list(key))
        right, empty = (kind.mark(question, variant, response, rule) for response in (key, ()))
        assert (right.fraction, right.status) == ((0, Status.REVIEW) if scheme else (1, Status.RIGHT))
        assert (empty.fraction, empty.status) == (0, Status.EMPTY)


def test_shuffling_never_changes_a_mark_on_screen_or_on_paper(sample, question):
    kind = type_of(question)
    for cell, share in sample["shares"].items():
        response = kind.from_text(question, AS_WRITTEN, cell)
        for variant in variants(question):
            from_paper = kind.from_text(question, variant, kind.as_text(question, variant, response))
            marks = (kind.mark(question, variant, one, "all_or_nothing") for one in (response, from_paper))
            assert [str(mark.fraction) for mark in marks] == [share, share]


def test_nothing_served_gives_the_key_away(sample, question):
    """With another key a student gets the same, except that the key's own order is never the one shown."""
    kind, other = type_of(question), question_from_json(sample["question"] | sample["other_key"])
    if scheme := mark_scheme(question):
        assert mark_scheme(other) != scheme
        assert kind.with_mark_scheme(other.body, scheme) == question.body
    else:
        assert kind.mark(other, AS_WRITTEN, kind.key(question, AS_WRITTEN), "all_or_nothing").fraction < 1
    same = 0
    for variant, others in zip(variants(question), variants(other), strict=True):
        served = kind.public(question, variant)
        assert served == kind.public(other, variant)
        same += variant == others
        shown = [[asdict(one) for one in each] for each in served.values() if isinstance(each, tuple)]
        assert all(set(one) == {"id", "letter", "text", "images"} for each in shown for one in each)
        key = kind.key(question, variant)
        if key and len(key) > 2 and len(variant.order) > 2:
            assert variant.order[: len(key)] != key
    assert same > len(SEEDS)


@pytest.mark.parametrize("raw", ["A", [1], [["a"]], ["x"] * 60, ["x" * 30_000], ["\x00"], None])
def test_a_bad_answer_is_refused(question, raw):
    with pytest.raises(BadInput):
        type_of(question).clean(question, variants(question)[0], raw)


@pytest.mark.parametrize("name", [name for name, entry in FORMATS.items() if entry.writes and entry.reads])
def test_each_format_reads_back_what_it_wrote_or_reports_the_loss(question, name):
    written = write_exam(ExamContent((question,)), name)
    if not any(problem.left_out for problem in written.problems):
        (back,) = read_exam(written.data, f"exam.{written.extension}").exam.questions
        assert wording(back) == wording(question) or any(problem.is_loss for problem in written.problems)

import pytest

from agents.generation.planning.blueprint import outline, split_count
from agents.generation.reference import read_reference, read_reference_text
from agents.generation.request import BadField, ExamRequest, read_request

BASE = {"subject": "math", "grade": 4, "count": 5}


@pytest.mark.parametrize(
    ("field", "typed", "meant"),
    [
        ("grade", "4th", 4), ("grade", "１２", 12), ("grade", "高三", 12), ("grade", "七年级", 7),
        ("count", " 100 ", 100),
        ("subject", "Maths", "math"), ("subject", "语文", "chinese"),
        ("subject", " Art  history", "Art history"),
        ("types", "fillBlank, singleChoice,single", ("blank", "single")),
        ("types", "", ("single", "multiple", "blank")),
        ("difficulty", "low", "easy"), ("difficulty", "Mostly easy", "mostly_easy"),
        ("difficulty", None, "medium"),
        ("language", "zh-CN", "zh"),
        ("topics", "分数，小数、 方程", ("分数", "小数", "方程")),
        ("topics", "numbers to 1,000, angles (45, 90)", ("numbers to 1,000", "angles (45, 90)")),
        ("topics", ["a, b", "", "a, b"], ("a, b",)),
        ("notes", "a\x00b", "ab"),
    ],
)  # fmt: skip
def test_values_are_read_as_people_type_them(field, typed, meant):
    request = read_request(**BASE | {field: typed})

    assert getattr(request, field) == meant
    assert ExamRequest.from_json(request.to_json()) == request


@pytest.mark.parametrize(
    ("field", "typed"),
    [
        ("count", 0), ("count", 101), ("count", -1), ("count", 2.5), ("count", True), ("count", None),
        ("count", "9" * 5000), ("grade", 13), ("grade", "K"), ("grade", [4]), ("subject", " "),
        ("subject", 5),
        ("types", "essay"), ("types", {"single": 1}), ("types", [None]), ("difficulty", "brutal"),
        ("language", "fr"), ("topics", [1]), ("topics", "x" * 201), ("notes", "x" * 2001), ("reuse", "no"),
    ],
    ids=lambda value: str(value)[:12],
)  # fmt: skip
def test_a_bad_value_is_refused_by_the_name_of_its_field(field, typed):
    with pytest.raises(BadField) as refusal:
        read_request(**BASE | {field: typed})

    assert refusal.value.field == field
    assert len(str(refusal.value)) < 200


@pytest.mark.parametrize("typed", ["  \n", "file:///notes.txt", "ftp://files.invalid/a.txt", "...", 7])
def test_a_reference_that_cannot_be_used_is_refused_at_once(typed):
    with pytest.raises(BadField) as refusal:
        read_reference_text(typed)

    assert refusal.value.field == "reference"


def test_text_that_only_begins_with_a_link_is_text():
    assert read_reference_text("https://example.invalid has a page on tides.").document
    assert read_reference() is None
    with pytest.raises(BadField, match="one reference"):
        read_reference(text="Tides.", data=b"Tides.")


@pytest.mark.parametrize(
    ("count", "types", "shares"), [(5, "ab", [3, 2]), (10, "abc", [4, 3, 3]), (1, "abc", [1, 0, 0])]
)
def test_the_count_is_split_evenly_with_the_remainder_first(count, types, shares):
    assert list(split_count(count, types).values()) == shares


@pytest.mark.parametrize(
    ("difficulty", "levels"),
    [("easy", {"recall"}), ("medium", {"understand", "apply"}), ("hard", {"analyse"})],
)
def test_difficulty_sets_the_cognitive_level(difficulty, levels):
    assert {slot.level for slot in outline(read_request(**BASE, difficulty=difficulty))} == levels


def test_no_topic_is_dropped_when_there_are_more_topics_than_questions():
    slots = outline(read_request(**BASE | {"count": 2}, topics="a,b,c"))

    assert [slot.topic for slot in slots] == ["a, c", "b"]

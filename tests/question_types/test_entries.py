"""What ordering and matching share: reading a cell, and texts that name a letter."""

from dataclasses import replace
from itertools import permutations, product

import pytest

from exams.checks import check_by_code
from exams.formats import write_exam
from exams.question_types import AS_WRITTEN, Variant, type_of
from exams.question_types.entries import entry_id
from exams.question_types.matching import MATCHING, Pair, Pairs
from exams.question_types.ordering import ORDERING, Items
from exams.questions import ExamContent, Question
from textio.errors import BadInput

DYNASTIES = Question(ORDERING.name, "Order the dynasties, earliest first.", Items(("Qin", "Han", "Tang")))


def matching(*rights):
    pairs = tuple(Pair(left, right) for left, right in zip(("one", "two", "three"), rights, strict=True))
    return Question(MATCHING.name, "Match these.", Pairs(pairs))


def ids(texts):
    return tuple(text and entry_id(text) for text in texts)


@pytest.mark.parametrize(
    ("printed", "cell", "meant"),
    [
        ("= < >", "<|>|=", "< > ="),
        ("+ - ×", "+|-|+", "+ - +"),
        ("but and or", "and|and|and", "and and and"),
        ("， 。 ？", "，|。|，", "， 。 ，"),
        ("B+ A+ O+", "A+|B+|A+", "A+ B+ A+"),
        ("B O A", "A|B|O", "A B O"),
        ("a b c", "c|a|b", "c a b"),
        ("c a b", "ABC", "c a b"),
        ("x y z", "c|(A)|B.", "z x y"),
        ("+ - ×", "A|-|B", "+  -"),
    ],
)
def test_a_cell_is_read_the_one_way_that_it_can_be(printed, cell, meant):
    question, variant = matching(*printed.split()), Variant(ids(printed.split()))
    assert MATCHING.from_text(question, variant, cell) == ids(meant.split(" "))


@pytest.mark.parametrize(
    ("printed", "cell", "cause"),
    [
        ("c a b", "a|b|c", "without |"),
        ("B O A", "A|B|A", "without |"),
        ("+ - ×", "-|-|-", "without |"),
        ("x y z", "A|+|B", "not a choice"),
        ("x y z", "<", "not a choice"),
    ],
)
def test_a_cell_with_two_readings_or_none_is_refused(printed, cell, cause):
    with pytest.raises(BadInput) as refusal:
        MATCHING.from_text(matching(*printed.split()), Variant(ids(printed.split())), cell)
    assert cause in str(refusal.value)


@pytest.mark.parametrize("texts", [("+", "-", "/"), ("b", "c", "a"), ("A", "AB", "B"), ("空", "and", "<")])
def test_every_answer_reads_back(texts):
    orders = [order for length in (1, 2, 3) for order in permutations(ids(texts), length)]
    matches = list(filter(any, product(("", *ids(texts)), repeat=3)))
    for question, responses in ((replace(DYNASTIES, body=Items(texts)), orders), (matching(*texts), matches)):
        kind = type_of(question)
        for variant, response in product((AS_WRITTEN, kind.variant(question, "", shuffle=True)), responses):
            assert kind.from_text(question, variant, kind.as_text(question, variant, response)) == response


@pytest.mark.parametrize("question", [DYNASTIES, matching("Qin", "Han", "Tang")])
@pytest.mark.parametrize(
    ("explanation", "is_hidden"),
    [
        ("C came first, and B last.", True),
        ("秦朝最早，故选C。", True),
        ("The order is CAB.", True),
        ("Qin began in 221 BC, and Tang in AD 618.", False),
        ("A dynasty follows the first one.", False),
    ],
)
def test_an_explanation_that_names_a_letter_is_doubted_and_hidden(question, explanation, is_hidden):
    question, kind = replace(question, explanation=explanation), type_of(question)
    shown = kind.explanation(question, kind.variant(question, "", shuffle=False))
    assert shown == ("" if is_hidden else explanation)
    assert ("name a letter" in " ".join(check_by_code(question).reasons)) == is_hidden


def test_key_sheets_and_the_practice_page_hide_it_too(publish, tab):
    questions = [replace(DYNASTIES, explanation=text) for text in ("C came first.", "Qin came first.")]
    key_sheet = tab(publish(*questions), "paper/A/keys/").text
    for page in (key_sheet, write_exam(ExamContent(tuple(questions)), "html").data.decode()):
        assert "Qin came first." in page
        assert "C came first." not in page

"""Ordering in Moodle XML, GIFT and QTI."""

from dataclasses import replace
from decimal import Decimal

import pytest
from lxml import etree

from exams.formats import write_exam
from exams.formats.pictures import data_address
from exams.question_types.ordering import ORDERING, Items
from exams.questions import ExamContent, Question
from tests.exams.formats.lms import items
from tests.exams.formats.lms.items import causes, exported_item, only_question
from tests.exams.formats.outlines import losses, picture, read
from tests.exams.formats.test_round_trips import there_and_back
from textio.errors import BadInput

TEXTS = ("0", "$\\frac{1}{2}$", "**x** < 3 & y", "秦 -> 汉", "- 4")
QUESTION = Question(
    ORDERING.name, "Order.", Items(TEXTS), id="a", passage="Read.", explanation="So.", points=Decimal("2.5"),
    topic="Sizes", images=(picture(),),
)  # fmt: skip
ALL = "<selecttype>ALL</selecttype><gradingtype>ALL_OR_NOTHING</gradingtype>"
BEST = '<match><variable identifier="R"/><correct identifier="R"/></match>'
CAB = "<ordered><baseValue>C</baseValue><baseValue>A</baseValue><baseValue>B</baseValue></ordered>"


def moodle(settings=ALL, texts="cab"):
    answers = "".join(f'<answer fraction="1">{items.html_text(text)}</answer>' for text in texts)
    return items.moodle("ordering", settings + answers)


def qti21(key, *rules):
    body = (
        f'<orderInteraction responseIdentifier="R">{items.choices("simpleChoice", "ABC")}</orderInteraction>'
    )
    branches = "".join(
        f'<responseIf>{test}<setOutcomeValue identifier="SCORE"><baseValue>{score}</baseValue>'
        "</setOutcomeValue></responseIf>"
        for test, score in rules
    )
    return items.qti21(items.declaration(key, cardinality="ordered"), body, branches)


def canvas(conditions, ends=""):
    listed = f"<ims_render_object><flow_label>{items.labels('ABC')}</flow_label></ims_render_object>"
    response = f'<response_lid ident="R" rcardinality="Ordered"><render_extension>{ends}{listed}'
    return items.qti12("ordering_question", f"{response}</render_extension></response_lid>", conditions)


@pytest.mark.parametrize("name", ["moodle", "qti12", "qti21"])
def test_it_comes_back_whole(name):
    written, reading = there_and_back(ExamContent((QUESTION,)), name)
    assert (reading.exam.questions, reading.problems, losses(written)) == ((QUESTION,), (), [])
    assert ("New Quizzes" in causes(written)) == (name == "qti12")


@pytest.mark.parametrize(
    ("name", "is_kept", "cause"),
    [
        ("moodle", True, "changed: A partly right order will earn a different share"),
        ("qti12", False, "incomplete: The format has no place for: partial credit."),
        ("qti21", False, "incomplete: The format has no place for: partial credit."),
    ],
)
def test_no_platform_gives_our_partial_credit_and_each_says_so(name, is_kept, cause):
    written, reading = there_and_back(ExamContent((replace(QUESTION, body=Items(TEXTS, True)),)), name)
    assert reading.exam.questions[0].body == Items(TEXTS, is_kept)
    assert cause in causes(written)


def test_gift_leaves_it_out():
    written = write_exam(ExamContent((QUESTION,)), "gift")
    assert causes(written) == "left_out: The format has no questions of the type “Ordering”."


@pytest.mark.parametrize(
    ("name", "choice", "key"), [("qti12", "response_label", "varequal"), ("qti21", "simpleChoice", "value")]
)
def test_neither_the_list_nor_its_identifiers_give_the_key(name, choice, key):
    for number in range(12):
        item = exported_item(Question(ORDERING.name, f"Order {number}.", Items(("a", "b", "c"))), name)
        listed = {one.values()[0]: "".join(one.itertext()) for one in item.iterfind(f".//{{*}}{choice}")}
        assert list(listed) == ["A", "B", "C"]
        assert list(listed.values()) != ["a", "b", "c"]
        assert [listed[one.text] for one in item.findall(f".//{{*}}{key}")[:3]] == ["a", "b", "c"]


def test_qti21_meets_its_schema(shared):
    schema = etree.XMLSchema(file=str(shared / "formats/qti21_schema/qtiv2p1/imsqti_v2p1.xsd"))
    schema.assertValid(exported_item(QUESTION, "qti21"))


@pytest.mark.parametrize(
    ("text", "partial_credit", "cause"),
    [
        (moodle(), False, ""),
        (moodle(texts=["<p>c</p>", "", "a", "b"]), False, ""),
        (moodle(""), True, "different share"),
        (moodle("<selecttype>ALL</selecttype><gradingtype>ABSOLUTE_POSITION</gradingtype>"), True, "share"),
        (moodle("<gradingtype>ALL_OR_NOTHING</gradingtype><selectcount>2</selectcount>"), False, "only some"),
        ("::a::Do it.{>3 ALL VERTICAL ALL_OR_NOTHING SHOW none\nc\na\nb\n}", False, ""),
        ("::a::Do it.{>3\nc\na\nb\n}", True, "different share"),
        (qti21("CAB"), False, ""),
        (qti21("", (f'<match><variable identifier="R"/>{CAB}</match>', 1)), False, ""),
        (qti21("CAB", (BEST, 2), ('<match><variable identifier="R"/><ordered/></match>', 1)), True, "share"),
        (canvas(items.condition(100, "CAB")), False, ""),
        (canvas(items.condition(50, "CBA") + items.condition(100, "CAB")), True, "different share"),
    ],
)
def test_reading(text, partial_credit, cause):
    question, found = only_question(text)
    assert (question.stem, question.body) == ("Do it.", Items(("c", "a", "b"), partial_credit))
    assert cause in found if cause else not found


def test_canvas_labels_for_the_ends_join_the_stem():
    ends = items.material("Oldest", ' position="top"') + items.material("Newest", ' position="bottom"')
    assert only_question(canvas(items.condition(100, "CAB"), ends))[0].stem == "Do it.\n\nOldest → Newest"


def test_a_gift_short_answer_may_start_with_the_same_sign():
    assert only_question("::a::How many? {>5}")[0].body.blanks[0].answers == (">5",)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (moodle(texts="a"), "Line 2: .*at least two items"),
        (moodle(texts="aba"), "Line 2: .*“a” appears twice"),
        (moodle(texts=[str(number) for number in range(27)]), "Question 1 .*26"),
        (qti21(""), "Line 1: .*no key"),
        (qti21("CA"), "Line 1: .*one place"),
        (qti21("CAA"), "Line 1: .*one place"),
        (canvas(items.condition(100, "CAX")), "Line 1: .*one place"),
    ],
)
def test_a_malformed_one_is_left_out_with_its_cause_and_place(text, message):
    with pytest.raises(BadInput, match=message):
        read(text)


def test_pictures_in_items_are_named():
    image = f'<img src="{data_address(picture())}">'
    assert "incomplete: The pictures" in only_question(moodle(texts=[f"a {image}", "b"]))[1]
    with pytest.raises(BadInput, match="only a picture"):
        read(moodle(texts=[image, "a", "b"]))

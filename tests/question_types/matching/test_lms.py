"""Matching in Moodle XML, GIFT and QTI."""

import json
import os
import subprocess
from dataclasses import replace
from decimal import Decimal
from itertools import product

import pytest
from lxml import etree

from exams.formats import write_exam
from exams.question_types import mark_answer
from exams.question_types.entries import entry_id
from exams.question_types.matching import MATCHING, Pair, Pairs
from exams.questions import ExamContent, Question
from tests.exams.formats.lms import items
from tests.exams.formats.lms.items import causes, exported_item, only_question
from tests.exams.formats.outlines import losses, picture, read
from tests.exams.formats.test_round_trips import AWKWARD, there_and_back
from textio.errors import BadInput

each_format = pytest.mark.parametrize("name", ["moodle", "gift", "qti12", "qti21"])
BY_PAIR = (
    '<mapping><mapEntry mapKey="A X" mappedValue="1"/><mapEntry mapKey="B Y" mappedValue="{}"/></mapping>'
)


def body(*pairs, extra=""):
    return Pairs(tuple(Pair(*pair) for pair in pairs), tuple(extra))


def question_of(*pairs, extra="", **fields):
    return Question(MATCHING.name, "Match.", body(*pairs, extra=extra), id="a", **fields)


QUESTION = question_of(
    ("$\\frac{1}{2}$", "x<y & z"), ("**鲸**", "a -> b = {c}"), ("50% ~ #1", "x<y & z"), extra=["0", "&amp;"],
    explanation="So.", topic="Things", images=(picture(),),
)  # fmt: skip


def moodle(*rows, kind="matching"):
    fields = "".join(
        f"<subquestion>{items.html_text(left)}<answer>{items.html_text(right)}</answer></subquestion>"
        for left, right in rows
    )
    return items.moodle(kind, fields)


def match(key, mapping="", sides=("AB", "XYZ")):
    sets = (f"<simpleMatchSet>{items.choices('simpleAssociableChoice', s)}</simpleMatchSet>" for s in sides)
    interaction = f'<matchInteraction responseIdentifier="R">{"".join(sets)}</matchInteraction>'
    return items.qti21(items.declaration(key, mapping), interaction)


def associate(key):
    pool = items.choices("simpleAssociableChoice", "AXZBY")
    interaction = f'<associateInteraction responseIdentifier="R">{pool}</associateInteraction>'
    return items.qti21(items.declaration(key), interaction)


def drop_downs(layout, second="XYZ"):
    lists = (
        f'<inlineChoiceInteraction responseIdentifier="{name}">{items.choices("inlineChoice", rights)}'
        "</inlineChoiceInteraction>"
        for name, rights in (("A", "XYZ"), ("B", second))
    )
    keys = (items.declaration(key, name=name, cardinality="single") for name, key in ("AX", "BY"))
    return items.qti21("".join(keys), layout.format(*lists))


def canvas(first="X", second="Y", kind="matching_question", lefts="ab"):
    lists = "".join(
        f'<response_lid ident="{left}">{items.material(left)}'
        f"<render_choice>{items.labels('XYZ')}</render_choice></response_lid>"
        for left in lefts
    )
    return items.qti12(kind, lists, items.condition(50, first, "a") + items.condition(50, second, "b"))


@each_format
def test_it_comes_back_whole(name):
    written, reading = there_and_back(ExamContent((QUESTION,)), name)
    assert (reading.exam.questions, reading.problems, written.problems) == ((QUESTION,), (), ())


@each_format
def test_awkward_text_on_either_side_survives_or_is_named(name):
    for text in AWKWARD:
        for question in (question_of((text, "x"), "by", "cz"), question_of(("a", text), "by", "cz")):
            written, reading = there_and_back(ExamContent((question, replace(QUESTION, id="b"))), name)
            assert reading.exam.questions[0] == question or written.problems, text


@each_format
def test_maths_on_a_plain_side_is_a_loss(name):
    question = question_of(("a", "$x^2$"), "by", "cz")
    written, reading = there_and_back(ExamContent((question,)), name)
    assert ["plain text" in loss for loss in losses(written)] == [True] * (name != "qti21")
    assert reading.exam.questions == (question,)


@pytest.mark.parametrize(
    ("name", "question", "cause"),
    [
        ("moodle", question_of(("a", "**x**"), "bx", "cz"), "left_out: The format shows its choices"),
        ("gift", question_of(("`a->b`", "x"), "by", "cz"), "left_out: GIFT would end"),
        ("gift", question_of("ax", "by"), "changed: Moodle asks for at least three"),
        ("moodle", question_of("ax", "by"), "changed: Moodle asks for at least three"),
        ("qti21", question_of("ax"), "left_out: A matching question needs at least two pairs."),
    ],
)
def test_what_a_format_cannot_hold_is_named(name, question, cause):
    assert causes(write_exam(ExamContent((question,)), name)).startswith(cause)


def test_qti21_marks_every_response_as_we_do_and_hides_the_key():
    question = question_of("ax", "by", "cx", extra="z", points=Decimal(2))
    item = exported_item(question, "qti21")
    lefts, rights = item.iterfind(".//{*}simpleMatchSet")
    assert [(one.get("identifier"), one.get("matchMax")) for one in rights] == [(name, "0") for name in "ABC"]
    assert [one.text for one in rights] != ["x", "y", "z"]
    mapped = {one.get("mapKey"): float(one.get("mappedValue")) for one in item.iterfind(".//{*}mapEntry")}
    assert [one.text for one in item.iterfind(".//{*}correctResponse/*")] == list(mapped)
    for chosen in product(rights, repeat=3):
        pairs = zip(lefts, chosen, strict=True)
        theirs = sum(mapped.get(f"{a.get('identifier')} {b.get('identifier')}", 0) for a, b in pairs)
        ours = mark_answer(question, [entry_id(one.text) for one in chosen]).fraction
        assert theirs == pytest.approx(float(ours * 2))


def test_canvas_gets_equal_shares_and_a_list_that_hides_the_key():
    item = exported_item(question_of("ax", "by", "cz"), "qti12")
    listed = {one.get("ident"): "".join(one.itertext()) for one in item.iterfind(".//{*}response_label")}
    assert list(listed) == ["2001", "2002", "2003"]
    assert list(listed.values()) != ["x", "y", "z"]
    assert [listed[one.text] for one in item.iterfind(".//{*}varequal")] == ["x", "y", "z"]
    assert [one.text for one in item.iterfind(".//{*}setvar")] == ["33.33"] * 3


def test_qti21_meets_its_schema(shared):
    schema = etree.XMLSchema(file=str(shared / "formats/qti21_schema/qtiv2p1/imsqti_v2p1.xsd"))
    schema.assertValid(exported_item(QUESTION, "qti21"))


@pytest.mark.skipif(not os.environ.get("GIFT_PEGJS"), reason="GIFT_PEGJS doesn't name the gift-pegjs folder.")
def test_gift_pegjs_reads_our_export():
    program = "console.log(JSON.stringify(require(process.env.GIFT_PEGJS).parse(fs.readFileSync(0, 'utf8'))))"
    pairs = [("a:b = {2}", "#1 ~ x -> y"), ("鲸", "a < b & c")]
    awkward = [replace(question_of((text, text), "by", "cz"), id="") for text in AWKWARD]
    written = write_exam(ExamContent((question_of(*pairs, extra="z", explanation="So."), *awkward)), "gift")
    run = subprocess.run(["node", "-e", program], input=written.data, stdout=subprocess.PIPE, check=True)
    # In a right, it leaves its own stand-ins for escaped signs.
    parsed = json.loads(run.stdout.replace(b"&&035;", b"#").replace(b"&&126;", b"~"))
    found = [(pair["subquestion"]["text"], pair["subanswer"]) for pair in parsed[0]["matchPairs"]]
    assert (found, parsed[0]["globalFeedback"]["text"]) == ([*pairs, ("", "z")], "So.")
    assert [len(question["matchPairs"]) for question in parsed] == [3] * (1 + len(awkward))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (moodle(("<p>a</p>", "x"), "by", ("", "z"), ("<p><br></p>", "x"), ("", "")), ""),
        (moodle(("a", "<p>x</p>"), "by", ("", "<p>z</p>"), kind="ddmatch"), ""),
        ("Do it. {=a->x =b -> y = -> z}", ""),
        ("Do it. {\n=a -> x\n=[html]<p>b</p> -> y\n=-> z\n}", ""),
        (canvas(), ""),
        (canvas(lefts=["a", "", "b", ""]), ""),
        (canvas().replace(items.labels("Z"), "", 1), ""),
        (canvas().replace("<conditionvar>", '<conditionvar><varequal respident="c"/>'), "equal share"),
        (canvas(kind="Matching"), ""),
        (match(["B Y", "A X"], BY_PAIR.format(1)), ""),
        (match([], BY_PAIR.format(1)), ""),
        (match(["A X", "B Y"]), "changed: Each right pair now earns"),
        (match(["A X", "B Y"], BY_PAIR.format(0.5)), "incomplete: Its pairs had different weights"),
        (match([], BY_PAIR.format(1).replace("<mapping", '<mapping defaultValue="-1"')), "points away"),
        (match(["X A", "Y B"], sides=("XYZ", "AB")), "changed places"),
        (
            match(["A X", "B Y"], sides=("ABC", "XYZ")),
            "incomplete: The lefts that match nothing are lost: c.",
        ),
        (associate(["A X", "B Y"]), "one list"),
        (drop_downs("<p>a: {}</p><p>b {}</p>"), ""),
        (drop_downs("<ul><li>a {}</li><li>b → {}</li></ul>", "ZYX"), ""),
        (drop_downs("<table><tr><td>a</td><td>{}</td></tr><tr><td>b</td><td>{}</td></tr></table>"), ""),
    ],
)
def test_reading(text, cause):
    question, found = only_question(text)
    assert (question.stem, question.body) == ("Do it.", body("ax", "by", extra="z"))
    assert cause in found if cause else not found


@pytest.mark.parametrize(
    "text",
    [
        drop_downs("<p>a {} and b {}</p>"),
        drop_downs("<p>a {} it</p><p>b {}</p>"),
        drop_downs("a {}<br/>b {}", "YW"),
    ],
)
def test_other_drop_downs_stay_blanks(text):
    assert [blank.answers for blank in only_question(text)[0].body.blanks] == [("x",), ("y",)]


def test_the_public_sample(shared):
    reading = read((shared / "formats/gift/giftFormatPhpExamples.gift").read_bytes())
    [question] = [one for one in reading.exam.questions if one.type == MATCHING.name]
    assert question.stem == "Match the following countries with their corresponding capitals."
    assert question.body == body(("Canada", "Ottawa"), ("Italy", "Rome"), ("Japan", "Tokyo"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (moodle("ax", ("", "y")), "Line 2: .*at least two pairs"),
        (moodle("ax", "ay"), "Line 2: .*“a” appears twice on the left"),
        (moodle("ax", ("b", ""), "cz"), "Line 2: .*Pair 2 needs both"),
        ("Do it. {=a -> x =b =c -> z}", "Line 1: .*“b” has no “->”"),
        (canvas(second=""), "Line 1: .*Pair 2 needs both"),
        (canvas(second="W"), "Line 1: .*Pair 2 needs both"),
        (canvas(second="YZ"), "Line 1: .*several matches"),
        (canvas(kind="").replace(items.labels("Z"), "", 1), "Line 1: .*several questions"),
        (match([]), "Line 1: .*no key"),
        (match(["A X", "B W"]), "Line 1: .*names an option"),
        (match(["A X", "B"]), "Line 1: .*names an option"),
        (match(["A X", "A Y", "B Y"]), "Line 1: .*several matches"),
        (associate(["A X", "X Y"]), "Line 1: .*several matches"),
    ],
)
def test_a_malformed_one_is_left_out_with_its_cause_and_place(text, message):
    with pytest.raises(BadInput, match=message):
        read(text)

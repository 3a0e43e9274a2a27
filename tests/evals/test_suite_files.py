import json

import pytest

from agents.assistant import changing_tools, reading_tools
from evals.catalogue import SHIPPED
from evals.suite_files import read_suite, suite_from
from textio.errors import BadInput

SUITE = "cases:\n  - id: light\n    input: 光速是多少？\n    keywords: [no, 010, [1:30, b]]\n"


def shipped(name):
    return read_suite(SHIPPED[name].read_bytes(), SHIPPED[name].name)


@pytest.mark.parametrize("name", ["simple_qa", "rag_retrieval", "tool_calling", "multi_step", "edge_cases"])
def test_each_assistant_suite_has_ten_cases_in_both_languages_and_names_real_tools(name):
    cases = shipped(name).cases
    assert len(cases) >= 10
    assert min(sum(case.language == language for case in cases) for language in ("en", "zh")) >= 4
    named = {tool.name for case in cases for tool in case.tools}
    named |= {tool for case in cases for tool in case.forbidden_tools}
    assert named <= {"calculate", "search_knowledge", *vars(changing_tools), *vars(reading_tools)}


@pytest.mark.parametrize("name", SHIPPED)
def test_a_stored_suite_reads_back_the_same(name):
    suite = shipped(name)
    assert suite_from(suite.model_dump(mode="json", exclude_defaults=True), name) == suite


@pytest.mark.parametrize(
    "data",
    [
        SUITE.encode(),
        SUITE.replace("\n", "\r\n").encode("utf-8-sig"),
        SUITE.encode("utf-16"),
        SUITE.encode("gb18030"),
        SUITE.replace(" ", "\xa0").encode(),
        f"```yaml\n{SUITE}```\n".encode(),
        '{\n\t"cases": [{"id": "light", '
        '"input": "光速是多少？", "keywords": ["no", "010", ["1:30", "b"]]}]}'.encode(),
    ],
)
def test_values_stay_as_typed_however_the_file_was_saved(data):
    suite = read_suite(data, "My suite (1).txt")
    assert (suite.name, suite.cases[0].input) == ("My_suite_1", ["光速是多少？"])
    assert suite.cases[0].keywords == [["no"], ["010"], ["1:30", "b"]]


def test_an_exam_file_is_a_suite_that_checks_its_keys():
    suite = read_suite(b"## Single choice\nWho makes honey?\n- (x) Bees\n- ( ) Ants\n", "bees.md")
    assert (suite.kind, suite.name, suite.cases[0].asked[0]) == ("key_checking", "bees", "Who makes honey?")


def second(**fields):
    return json.dumps({"cases": [{"id": "a", "input": "Hi"}, {"id": "b", "input": "Hi", **fields}]})


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (second(keyword=["x"]), "case 2 (b), field “keyword”: There is no such field."),
        (second(keywords=["x", " "]), "case 2 (b), field “keywords.2.1”: It is empty."),
        (second(id="a"), "case 2 (a), field “id”: An earlier case has the same id."),
        (second(id="a b"), "case 2 (a b), field “id”: Use letters"),
        (second(refusal="perhaps"), "case 2 (b), field “refusal”: It must be true or false."),
        (second(changes=-1), "case 2 (b), field “changes”: It must be at least 0."),
        (second(language="fr"), "case 2 (b), field “language”: It must be one of en, zh."),
        (second(input={"a": 1}), "case 2 (b), field “input.1”: It must be text."),
        (second(rubric="x" * 2001), "case 2 (b), field “rubric”: It is too long: the limit is 2000."),
        (second(tools=[{"arguments": {}}]), "case 2 (b), field “tools.1.name”: It is missing."),
        (second(open_exam="Maps"), "case 2 (b), field “open_exam”: The suite holds no “Maps”."),
        (second(retrieves="Atlas"), "case 2 (b), field “retrieves”: The suite holds no “Atlas”."),
        ("cases:\n  - id: a\n", "case 1 (a), field “input”: It is missing."),
        ("cases:\n  - hello\n", "case 1: It must hold fields"),
        ("cases: []", "field “cases”: It is empty."),
        ("cases: none", "field “cases”: It must be a list."),
        ("kind: poetry\ncases: []", "field “kind”: It must be one of assistant"),
        ("documents: [{name: a, text: ''}]\n" + SUITE, "field “documents.1.text”: a is empty"),
        (
            "kind: generation\ncases: [{id: a, subject: math, grade: 13, count: 1, language: en}]",
            "case 1 (a), field “grade”: The grade must be",
        ),
        (SUITE + "    input: Again\n", "line 5: it can't be read. “input” is given twice."),
        (SUITE + "\tx: y\n", "line 5: it can't be read. Indent with spaces"),
        ("a: &a [x]\ncases: [*a]", "aliases aren't read"),
        ('{"cases": [\n{"id": }]}', "line 2: it can't be read."),
        ("cases: " + "[" * 1000, "nested too deeply"),
        (SUITE + "#" * 2**20, "1 MB"),
        ("", "isn't a suite"),
    ],
    ids=lambda value: value[:30],
)
def test_a_malformed_suite_is_refused_with_its_case_and_field(text, message):
    with pytest.raises(BadInput) as raised:
        read_suite(text.encode(), "mine.yaml")
    assert "mine.yaml" in str(raised.value)
    assert message in str(raised.value)

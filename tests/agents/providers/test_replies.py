import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import BaseModel

from agents.providers.base import Reply
from agents.providers.choices import read_choice
from agents.providers.errors import BadReply
from agents.providers.replies import read_json


class Stem(BaseModel):
    stem: str


@pytest.mark.parametrize(
    "latex",
    [
        r"$6 \times \frac{1}{3} \neq 3$",
        r"6 \times 7 \div 2",
        r"\(\beta + \theta \ne \tan x\)",
        r"$\left(\sqrt{2}\right) \to \nu \cdot \rho$",
        r"$5\,\text{cm} \underline{x} \bar{y} 50\%$",
        r"$\triangle ABC$，$\angle A = 30^\circ$",
        r"$\{1, 2\} \ni 1$ and $3 \notin A$",
    ],
)
def test_latex_reads_the_same_with_one_backslash_or_two(latex):
    assert read_json(f'{{"stem": "{latex}"}}', Stem).stem == latex
    assert read_json(json.dumps({"stem": latex}), Stem).stem == latex


@pytest.mark.parametrize(
    "text",
    [
        "Read this:\nequal parts\nnot equal\nu and i",
        "def f(x):\n\treturn x\n\tprint(x)\r\nend",
        "A pen is $2.\ne.g. a ruler is $3.",
        'She said "a, }" and left,]',
        "What does <think> mean?",
    ],
)
def test_real_line_breaks_tabs_and_punctuation_stay(text):
    assert read_json(json.dumps({"stem": text}), Stem).stem == text


@pytest.mark.parametrize(
    "reply",
    [
        '```json\n{"stem": "Why?"}\n```',
        'Here is the set {1, 2} as JSON: {"stem": "Why?"} Hope it helps {!}',
        '<think>Perhaps {"stem": "How?"}</think>{"stem": "Why?"}',
        'Let me think.</think>\n{"stem": "Why?"}',
        '{"stem": "Why?",\n}',
        '{"stem": "Why\\u0000?\\ud800"}',
    ],
)
def test_the_object_is_found_among_what_surrounds_it(reply):
    assert read_json(reply, Stem).stem == "Why?"


@pytest.mark.parametrize(
    "reply", ["", "Why?", '{"stem": "Wh', '{"question": "Why?"}', '<think>{"stem": "Why?"}', '{"a":' * 5000]
)
def test_anything_else_is_garbage(reply):
    with pytest.raises(BadReply):
        read_json(reply, Stem)


@given(st.text(st.characters(categories=["L", "N", "P", "S", "Zs"])))
def test_well_formed_json_is_never_altered(text):
    assert read_json(json.dumps({"stem": text}), Stem).stem == text


def picked(text):
    reply = Reply([{"contentBlockDelta": {"delta": {"text": text}}}])
    return read_choice(reply, ["A", "B", "C", "none"], constrained=False).label


@pytest.mark.parametrize(
    "text",
    [
        "B",
        " b. ",
        "(B)",
        "**B**",
        "B) 42",
        "Answer: B",
        "The correct answer is B.",
        "答案是B。",
        "B\n\nAs A is",
    ],
)
def test_a_label_is_read_however_it_is_dressed(text):
    assert picked(text) == "B"


@pytest.mark.parametrize("text", ["", "A is wrong, so B", "A, C", "Because", "A hexagon has six sides", "D"])
def test_an_unclear_pick_is_no_pick(text):
    with pytest.raises(BadReply):
        picked(text)

import base64
import io
import json
import math
import re
from itertools import combinations, pairwise
from pathlib import Path
from xml.etree import ElementTree

import PIL.Image
import pytest
import yaml

from exams.copies import sample_copies
from exams.figures import alt_of, png, svg_address, with_figures_as_pictures
from exams.figures.canvas import BLACK
from exams.figures.figure import canvas_of
from exams.formats.exam_json import question_from_json, question_to_json
from textio.errors import BadInput

SAMPLES = yaml.safe_load(Path(__file__).with_name("samples.yaml").read_text(encoding="utf-8"))
TRIANGLE = {
    "kind": "geometry",
    "points": {"A": [0, 0], "B": [12, 0], "C": {"apex": "A B", "sides": [5, 13]}},
    "polygons": [{"points": "A B C"}],
    "segments": [{"points": "A B", "label": "12 cm"}, {"points": "B C", "label": "x<y"}],
    "angles": [{"points": "B A C", "right": True}],
}
AXES = {"kind": "axes", "x": {"from": -5, "to": 5}, "y": {"from": -5, "to": 5}}


def question(figure, variables=None, stem="Find ______.", stored=False):
    data = {"type": "blank", "stem": stem, "blanks": [{"answers": ["1"]}], "variables": variables}
    return question_from_json(data | {"images": [{"figure": figure}]}, stored=stored)


def image(figure, **more):
    return question(figure, **more).images[0]


def test_a_figure_is_to_scale_and_serves_only_what_is_labelled():
    svg = ElementTree.fromstring(base64.b64decode(svg_address(image(TRIANGLE)).partition(",")[2]))
    a, b, c, _a = (pair_of(pair) for pair in svg.find(".//{*}polyline").get("points").split())
    assert math.dist(a, c) / math.dist(a, b) == pytest.approx(5 / 12, abs=0.001)
    assert c[1] < a[1]
    assert sorted(text.text for text in svg.findall(".//{*}text")) == ["12 cm", "A", "B", "C", "x<y"]
    assert alt_of(image(TRIANGLE)) == (
        "A geometric figure. Triangle ABC. Segment AB, labelled 12 cm. Segment BC, labelled x<y. "
        "Angle BAC, marked as a right angle."
    )
    assert "三角形ABC。线段AB，标有 12 cm。" in alt_of(image(TRIANGLE, stem="求 ______。"))


def pair_of(text):
    return tuple(map(float, text.split(",")))


def test_coordinates_are_described_only_where_they_can_be_read():
    figure = AXES | {"points": {"P": [2, 3], "Q": [1.5, 1]}, "curves": [{"y": "3x - 3"}]}
    assert "(2, 3)" not in alt_of(image(figure))
    assert "A straight line, rising, through (0, −3), (1, 0)." in alt_of(image(figure))
    assert alt_of(image(figure | {"grid": True})).endswith("Point P (2, 3). Point Q.")
    assert not re.search(r"\d", alt_of(image(figure | {"numbers": False})))


@pytest.mark.parametrize("name", SAMPLES)
def test_copies_are_plain_and_their_labels_touch_nothing(name):
    template = question(**SAMPLES[name])
    for stored in (False, True):
        written = json.loads(json.dumps(question_to_json(template, stored=stored), sort_keys=True))
        assert question_from_json(written, stored=stored).images == template.images
    copies = [copy.images[0] for copy in sample_copies(template, 12)]
    assert len({copy.digest for copy in copies}) == len({copy.figure for copy in copies}) > 1
    for copy in copies:
        assert copy.figure.filled({}) == copy.figure
        canvas = canvas_of(copy)
        assert canvas.frame()[1] <= 375
        boxes = [text.box for text in canvas.texts]
        for (a, b), (c, d) in combinations(boxes, 2):
            assert b.real < c.real or d.real < a.real or b.imag < c.imag or d.imag < a.imag
        strokes = [line.points for line in canvas.lines if line.width and line.colour == BLACK]
        ink = [
            a + (b - a) * at / steps
            for points in strokes
            for a, b in pairwise(points)
            for steps in [int(abs(b - a) / 6) + 1]
            for at in range(steps)
        ]
        assert not any(a.real < p.real < b.real and a.imag < p.imag < b.imag for a, b in boxes for p in ink)


@pytest.mark.parametrize(
    ("curve", "count"), [("1/(x - 0.013)", 2), ("1/x^2", 2), ("tan(50x)", 3), ("sqrt(x)", 1), ("40x", 1)]
)
def test_a_curve_is_broken_only_at_its_poles(curve, count):
    lines = canvas_of(image(AXES | {"curves": [{"y": curve}]})).lines
    assert sum(line.width == 1.9 for line in lines) == count


def test_a_bad_figure_is_refused_with_its_cause():
    points = TRIANGLE["points"]
    cases = [
        ({"kind": "pie"}, "“kind” must be one of geometry"),
        (TRIANGLE | {"lines": []}, "“lines” must be one of"),
        (TRIANGLE | {"dots": "Z"}, "There is no point “Z”"),
        (TRIANGLE | {"points": points | {"C": {"apex": "A B", "sides": [1, 2]}}}, "No point fits.*“C”"),
        (TRIANGLE | {"points": points | {"C": {"between": "A C"}}}, "depend on each other: C → C"),
        (TRIANGLE | {"points": points | {"C": [3, 0]}}, "“A B C” are on one line"),
        (TRIANGLE | {"points": points | {"C": [3, 4]}}, "marked as a right angle"),
        (TRIANGLE | {"points": points | {"C": [0, "h"]}}, "There is no variable “h”"),
        (TRIANGLE | {"points": points | {"C": [0, "9^99"]}}, "too large"),
        (TRIANGLE | {"points": points | {"C": {"from": "A"}}}, "one of these ways"),
        (TRIANGLE | {"labels": [{"at": "A", "text": r"$\alpha$"}]}, "without LaTeX"),
        ({"kind": "geometry", "points": {"A": [0, 0]}}, "nothing to draw"),
        (AXES | {"x": {"from": 1, "to": 1}}, "An axis must run upwards"),
        (AXES | {"points": {"P": [9, 0]}}, "“P” lies beyond"),
        (AXES | {"curves": [{"y": "x^2 + 9"}]}, "Curve 1 doesn't come within"),
        ({"kind": "number_line", "x": AXES["x"], "intervals": [{}]}, "An interval needs"),
        ({"kind": "bar", "categories": ["a", "b"], "values": [1]}, "one value for each"),
        ({"kind": "circuit", "parts": [{"label": "R"}]}, "either “part” or “parallel”"),
    ]
    for figure, cause in cases:
        with pytest.raises(BadInput, match=cause):
            question(figure)
    with pytest.raises(BadInput, match="“A B C” are on one line"):
        question(TRIANGLE | {"points": points | {"C": [1, "h"]}, "angles": []}, {"h": {"from": 0, "to": 9}})


def test_a_label_without_a_font_is_numbered_and_listed(monkeypatch):
    monkeypatch.setattr(png, "_SYSTEM_FONTS", ())
    monkeypatch.setattr(png, "_font_with", png._font_with.__wrapped__)
    chart = {"kind": "bar", "categories": ["一班", "θ_1 = 3° Ω"], "values": [3, 4]}
    exported = with_figures_as_pictures(question(chart, stem="共 ______ 人。"))
    [picture] = exported.images
    assert exported.stem == "共 ______ 人。\n\n[1] 一班"
    assert (picture.figure, picture.alt) == (None, "条形统计图。一班：3；θ₁ = 3° Ω：4。")
    assert PIL.Image.open(io.BytesIO(picture.data)).getextrema() == (0, 255)

from collections import Counter
from fractions import Fraction

import pytest

from exams.copies import copy_of, draw_copies, draw_variants, sample_copies
from exams.formats.exam_json import question_from_json, question_to_json
from exams.question_types import mark_answer
from exams.variables import fill
from textio.errors import BadInput

VALUES = {"one": 1, "less": -1, "n": -3, "p": 4, "third": Fraction(1, 3), "tenth": Fraction(1, 10)}
LINEAR = {
    "type": "blank",
    "stem": "Solve [[a]]x + [[b]] = [[c]]. x = ______",
    "blanks": [{"answers": ["[[x]]"]}],
    "variables": {
        "c": {"is": "a*x + b"},
        "a": {"from": 2, "to": 9},
        "x": {"from": -9, "to": 9},
        "b": {"of": [3, 5, 8]},
    },
    "conditions": ["x != 0", "c > 0"],
}


def template(variables, conditions=(), stem="[[a]]: ______", **fields):
    return question_from_json(
        LINEAR
        | {
            "stem": stem,
            "blanks": [{"answers": ["[[a]]"]}],
            "variables": variables,
            "conditions": list(conditions),
        }
        | fields
    )


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("[[one]]x + [[n]] = [[less]]y", "x - 3 = -y"),
        ("$x^2 + [[less]]x - [[n]]$", "$x^2 - x + 3$"),
        ("$-[[n]]x + [[one]](x+[[n]])$", "$3x + (x-3)$"),
        ("5 + [[n]] - [[n]] × [[n]]", "5 + (-3) - (-3) × (-3)"),
        ("$[[n]]^2 + [[third]]^2 + 2^[[n]]$", r"$(-3)^2 + \left(\frac{1}{3}\right)^2 + 2^{-3}$"),
        (
            "[[one]]m, [[one]]kg, [[one]] apple, $[[one]]m$, $[[n]]^\\circ$",
            "1m, 1kg, 1 apple, $1m$, $-3^\\circ$",
        ),
        ("[[tenth + 2tenth]] [[third]] [[1/4]] [[frac(1/4)]] [[mixed(-7/3)]]", "0.3 1/3 0.25 1/4 -2 1/3"),
        ("[[third]]x, 2 ÷ [[third]]", "(1/3)x, 2 ÷ (1/3)"),
        ("$[[p]] and $[[third]]", "$4 and $1/3"),
        ("[[[n]], [[p]]]", "[-3, 4]"),
        ("[[sqrt(12)]] $[[sqrt(1/2)]]$", r"2√3 $\frac{\sqrt{2}}{2}$"),
        ("[[p*pi/6]] [[sin(30)]] [[sqrt(2)^2]]", "2π/3 0.5 2"),
        ("[[fixed(2.5, 2)]] [[round(sqrt(2), 2)]]", "2.50 1.41"),
        ("[[sci(99960, 3)]] [[sci(0.00012)]]", "1×10^5 1.2×10^-4"),
        ("[[poly(1, 0, n)]]; 1 - [[poly('y', less, 2)]]", "x^2 - 3; 1 - (-y + 2)"),
        (
            "$x^[[one]]y^[[p]] + a_[[3p]] + \\log_[[one]](x+1)$, x^[[one]]y, [[p]]/[[one]](x+1)",
            "$x^1y^4 + a_{12} + \\log_1(x+1)$, x^1y, 4/1(x+1)",
        ),
        (
            "[[one]](s) [[one]](个) [[one]](cm^2) [[one]]x[[p]] $[[one]] x [[p]]$ [[one]]kΩ [[one]]a.m.",
            "1(s) 1(个) 1(cm^2) 1x4 $1 x 4$ 1kΩ 1a.m.",
        ),
        ("[[one]]x/2 + [[less]]t^2 + [[one]](2x), $[[one]] x$", "x/2 - t^2 + (2x), $x$"),
        ("$2\\cdot[[one]]x + \\sin[[one]]x$", "$2\\cdot x + \\sin x$"),
        (
            "2[[n]], x[[n]], (x+1)[[less]]y, 2[[third]], [[p]][[sqrt(12)]], 0.[[p]], [[p]][[p]], (2)[[n]]x",
            "2(-3), x(-3), (x+1)(-1)y, 2(1/3), 4(2√3), 0.4, 44, (2)-3x",
        ),
        ("x[[if(n < 0, '', '+')]][[n]]", "x-3"),
        (
            "[[poly(1, 2)]][[poly(1, n)]]; [[poly(1, 2)]]/3; $[[poly(1, 2)]] \\times 3$; y[[poly(1, 2)]]",
            "(x + 2)(x - 3); (x + 2)/3; $(x + 2) \\times 3$; y(x + 2)",
        ),
        (
            "6 ÷ [[sci(120)]], 1/[[2pi]], √[[third]], [[sqrt(2)]]x, [[third]]/2, [[n]]⁴",
            "6 ÷ (1.2×10^2), 1/(2π), √(1/3), (√2)x, (1/3)/2, (-3)⁴",
        ),
        (
            "x – [[n]]; x＋[[n]]; x  - [[n]]y; $x$ - [[n]]y; x -[[n]]y",
            "x + 3; x-3; x  + 3y; $x$ + 3y; x +3y",
        ),
        ("Solve -[[n]]x = 6. 解方程-[[n]]x。What is -[[n]]?", "Solve 3x = 6. 解方程3x。What is -(-3)?"),
        ("**[[n]]**\n  - [[n]]x\n6 am - [[n]]°C", "**-3**\n  - -3x\n6 am - (-3)°C"),
        (
            "`x - [[n]] % 2`, `[[n]]**2`, `[[one]]x`, `[[a], [b]]`",
            "`x - (-3) % 2`, `(-3)**2`, `1x`, `[[a], [b]]`",
        ),
        ("[[terms(2, 'ab', less, 'b')]]", "2ab - b"),
        ("[[if(n < 0 < p and not p % 2, 'yes', 1/0)]] [[-2^2]] [[2^3^2]] [[7 mod p]]", "yes -4 512 3"),
        ("[[sort(p, n, 1)]]; [[median(1, 2, 4, 9)]] [[comb(5, 2)]] [[（p＋1）²]]", "-3, 1, 4; 3 10 25"),
    ],
)
def test_values_print_as_a_teacher_writes_them(text, printed):
    assert fill(text, {name: Fraction(value) for name, value in VALUES.items()}) == printed


def test_each_copy_is_marked_by_its_own_numbers():
    question, stems = question_from_json(LINEAR), set()
    for seed in map(str, range(100)):
        (variant,) = draw_variants([question], seed)
        assert [variant] == draw_variants([question], seed)
        stem = copy_of(question, variant).stem
        a, b, c = (int(word.strip("x.")) for word in stem.split()[1:6:2])
        assert c > 0 and c != b
        marks = [mark_answer(question, [str((c - b) // a + off)], variant=variant).fraction for off in (0, 1)]
        assert marks == [1, 0]
        stems.add(stem)
    assert len(stems) > 70


def test_a_letter_that_may_be_a_unit_is_not_drawn_with_0_or_1():
    question = template({"a": {"from": -1, "to": 3}}, stem="[[a]]m + 4 = ______")
    assert {draw_copies([question], str(seed))[0].stem[:2] for seed in range(30)} == {"2m", "3m"}


@pytest.mark.parametrize("slot", ["[[a] ", "[[a[1]]]", "[[2*a)]"])
def test_a_slot_that_is_not_closed_is_refused(slot):
    with pytest.raises(BadInput, match="can't be read"):
        template({"a": {"from": 2, "to": 3}}, stem=f"{slot} = ______")


def test_ranges_hold_both_ends_and_every_step():
    question = template({"a": {"from": 0.1, "to": 0.4, "step": 0.1}})
    drawn = Counter(draw_copies([question], str(seed))[0].stem[:3] for seed in range(200))
    assert set(drawn) == {"0.1", "0.2", "0.3", "0.4"} and min(drawn.values()) > 30


def test_parts_share_their_values_and_questions_do_not():
    wide = {"a": {"from": 1, "to": 10**6}}
    parts = [template(wide, passage="It is [[a]].", part=part) for part in ("(1)", "(2)") * 2]
    first, second, third, fourth = (copy.passage for copy in draw_copies(parts, "seed"))
    assert first == second != third == fourth


def test_no_copy_has_twin_options_or_a_zero_term():
    options = [{"text": "[[a/2]]", "correct": True}, {"text": "[[a]]/[[b]]"}, {"text": "[[b]]"}]
    variables = {"a": {"from": 0, "to": 4}, "b": {"from": 1, "to": 3}}
    question = question_from_json(
        {"type": "single", "stem": "[[a]]x", "options": options, "variables": variables}
    )
    for copy in sample_copies(question, 40):
        assert len({Fraction(option.text) for option in copy.body.options}) == 3
        assert copy.stem != "0x"


def test_conditions_that_are_seldom_met_always_give_a_copy():
    variables = {name: {"from": 1, "to": 30} for name in "abc"}
    question = template(variables, ["a^2 + b^2 = c^2"], "[[a]] [[b]] [[c]] ______")
    for copy in sample_copies(question, 2):
        a, b, c = map(int, copy.stem.split()[:3])
        assert a * a + b * b == c * c


def test_a_condition_may_rule_out_a_division_by_zero():
    question = template({"b": {"from": -1, "to": 1}, "a": {"is": "1/b"}}, ["a < 5", "b != 0"])
    assert {copy.stem for copy in sample_copies(question, 5)} == {"1: ______", "-1: ______"}


@pytest.mark.parametrize("stored", [False, True])
def test_variables_survive_json(stored):
    rows = {"of": [{"n": 3, "name": "Li", "all": [0.5, "07"]}]}
    question = template(
        {"t": rows, "d": {"from": 0, "to": "t.n", "step": 0.5, "count": 3}, "a": {"is": "sum(d)"}}
    )
    assert question_from_json(question_to_json(question, stored=stored), stored=stored) == question
    assert question_to_json(question_from_json(LINEAR)) == LINEAR


@pytest.mark.parametrize(
    ("variables", "conditions", "cause"),
    [
        ({"a": {"from": 1, "to": 9}}, ["a > 0", "a > 9"], "condition “a > 9”"),
        ({"a": {"is": "b"}, "b": {"is": "a + 1"}}, [], "depend on each other: . → . → ."),
        ({"a": {"is": "1/b"}, "b": {"from": -9, "to": 9}}, [], "“a”: Division by zero"),
        ({"a": {"is": "9^9^9"}}, [], "“a”: .*too large"),
        ({"a": {"is": "7^99"}}, [], r"\[\[a\]\]: .*30 digits"),
        ({"a": {"is": "sqrt(2) + 1"}}, [], "how to round"),
        ({"a": {"is": "__import__('os')"}}, [], "“a”: There is no function"),
        ({"a": {"is": "z"}}, [], "“a”: There is no variable “z”"),
        ({"a": {"is": "1/2pi"}}, [], "two ways"),
        ({"b": {"is": "1"}}, [], "no variable “a”"),
        ({"a": {"from": 9, "to": 1}}, [], "“a”: “from” must not be above"),
        ({"a": {"from": 1}}, [], "“a” needs “from” and “to”"),
        ({"a": {"of": [1]}}, ["a + 1"], "must be a comparison"),
        ({"a": {"of": [[[[1]]]]}}, [], "must hold numbers"),
        ([1], [], "must be a JSON object"),
    ],
)
def test_a_template_that_cannot_be_drawn_is_refused(variables, conditions, cause):
    with pytest.raises(BadInput, match=cause):
        template(variables, conditions)

"""Problems that are worked step by step, against a scripted model on loopback."""

from dataclasses import replace

import pytest

from agents.checking import check_question
from agents.checking.results import is_result
from agents.checking.slips import first_slip
from agents.question_types.written.solver import final_values
from evals.scripted import Fault, Reply, ToolUse
from exams.formats.exam_json import question_from_json, question_to_json
from exams.questions import Blank
from exams.skills import library, templates_from


def single(stem, key, *others, **more):
    options = [{"text": key, "correct": True}, *({"text": text} for text in others)]
    return question_from_json({"type": "single", "stem": stem, "options": options, **more})


LINE = single("The line $y = kx + 1$ passes through $(2, 7)$. What is its slope?", "$3$", "$4$", "$6$")
POINT = single("Which point could lie on the line $y = 2x$?", "$(3, 6)$", "$(8, 4)$")


@pytest.fixture
def embedded(scripted_model, settings, monkeypatch):
    def start(script):
        server = scripted_model(script)
        monkeypatch.setenv("EXAMGEN_LOCAL_URL", server.environment["OPENAI_BASE_URL"])
        settings.EXAMGEN_MODEL = settings.EXAMGEN_CHECK_MODEL = "local"
        return server

    return start


def solved(check):
    return "\n".join(item.text for item in check.evidence if item.kind == "solved")


def in_turns(*replies):
    return lambda request: replies[sum(role == "assistant" for role, _text in request.messages) - 1]


def test_a_result_meets_a_key_by_its_value():
    same = [
        (r"$\$ 30.00$", "30"), ("3", "x = 3"), ("$x=3$", "3."), (r"$640 \mathrm{~cm}^{3}$", "640"),
        (r"$\frac{2 \sqrt{5}}{5}$", "2/sqrt(5)"), (r"$\frac{2 \sqrt{5}}{5}$", "0.894"), (r"$25 \%$", "25%"),
        (r"$[-1,+\infty)$", "a ≥ -1"), (r"$\left\{x \mid \frac{1}{3} \leq x<4\right\}$", "[1/3, 4)"),
        ("$5 x^{2}-5 x$", "5x(x - 1)"), (r"$f(t)=-\frac{21}{130} t+4$", "f(t) = 4 - (21/130)t"),
        ("$y = 2x + 1$", "2x - y + 1 = 0"), (r"$\{2, 3\}$", "x = 3 or x = 2"), ("1.5 m", "150 cm"),
        (r"$60^{\circ}$", "∠A = 60°"), ("$(2, -1)$", "(2,-1)"), ("$1+i$", "z = 1 + i"), ("12", "12个"),
        ("3", "Sadie purchased 3 novels."), ("$2x$", "The area is $2x$."), ("$-2$", "最小值为 $-2$。"),
        (r"$4\pi$", "4π cm²"), (r"$\sqrt[3]{\frac{3 V}{4 \pi}}$", "r = (3V/(4π))^(1/3)"),
    ]  # fmt: skip
    different = [
        ("3", "3a"), ("3", "-3"), ("x = 3", "y = 3"), ("3", "x > 3"), ("3", "3 or 4"), ("3", "3.2"),
        ("3", "3√2"), ("3", "3π"), ("5 cm", "5 m"), ("[1, 4)", "(1, 4)"), ("(2, 3)", "(3, 2)"), ("25%", "25"),
        ("3", "It is at least 3"), ("3", "It is not 3"), ("3", "3 pens and 8 books"), ("3", "大于3"),
        ("3.3", "10/3"), ("CO", "OC"), ("CO", "Co"), ("3", "not 3"), ("3", "3 million"), ("3", "none"),
    ]  # fmt: skip
    met = [pair for pair in same + different if is_result(Blank(pair[:1]), pair[1], "Find it.")]
    assert met == same
    assert is_result(Blank(("3.3",)), "10/3", "Find it to the nearest tenth.")


def test_only_a_wrong_step_is_a_slip():
    corrections = {
        "Area: 12*13 = 146": "12*13 = 156",
        "3x + 5 = 20\n3x = 25\nx = 25/3": "3x + 5 = 20 ⇒ x = 5",
        r"所以 $d = \frac{11-5}{2} = 4$": "((11-5)/2) = 3",
        "x - 1 = 0\nx = 1\nx + 2 = 0\nx = -2": None,
        "x^2 = 9\nx = -3": None,
        "10/3 = 3.33\n7/2 = 3 remainder 1\n1 m + 20 cm = 120 cm": None,
        "Try 2: 2*2 + 1 = 7 is false": None,
        "f(2) = 6\nf = 1": None,
    }
    slips = {text: first_slip(text.splitlines()) for text in corrections}
    assert {text: slip and slip.correction for text, slip in slips.items()} == corrections


@pytest.mark.parametrize(
    ("question", "replies", "verdict", "shown"),
    [
        (LINE, ["2k + 1 = 7\nAnswer: k = 3"], "checked", "2k + 1 = 7"),
        (LINE, ["2k + 1 = 7\nk = 4\nAnswer: 4", "k = 3\nAnswer: 3"], "checked", "[✗ 2k + 1 = 7 ⇒ k = 3]"),
        (LINE, ["2k + 1 = 7\n" * 9, r"So $\boxed{3}$"], "checked", "2k + 1 = 7\n∴ 3"),
        (LINE, ["The slope is 7/2\nAnswer: 3.5"], "needs_review", "answered “3.5”"),
        (LINE, ["The slope is 7/2\nAnswer: A"], "needs_review", "answered “A”"),
        (LINE, ["Answer: 3"], "needs_review", "no clear answer"),
        (POINT, ["2*3 = 6\nAnswer: (3, 6)"], "checked", "2×3 = 6"),
        (POINT, ["2*3 = 6\nAnswer: A"], "needs_review", "chose “$(8, 4)$”"),
        (POINT, ["2*1 = 2\nAnswer: A"], "needs_review", "doesn't reach it"),
    ],
)
def test_a_working_decides(embedded, question, replies, verdict, shown):
    embedded(in_turns(*replies))
    check = check_question(question)
    assert check.verdict == verdict
    assert shown in solved(check) + " ".join(check.reasons)


def test_a_working_that_is_cut_off_goes_on(embedded):
    model = embedded(in_turns(Reply("2k + 1 = 7\nAnswer: 1", fault=Fault.TOKEN_LIMIT), "2k = 6\nAnswer: 3"))
    assert check_question(LINE).verdict == "checked"
    assert [role for role, _text in model.requests[-1].messages[2:]] == ["user", "assistant", "user"]
    assert "$4$" not in model.requests[0].text


def test_a_capable_model_calls_the_algebra_tool(scripted_model):
    def script(request):
        if not request.tool_results:
            return ToolUse("algebra", {"action": "solve", "text": "2k + 1 = 7"})
        return f"2k + 1 = 7\nAnswer: {request.tool_results[0]}"

    scripted_model(script)
    assert "∴ k = 3" in solved(check_question(LINE))


def test_every_copy_of_a_template_must_agree_and_its_figure_is_read(embedded):
    points = {"A": [0, 0], "B": ["a", 0], "C": ["a", "a"], "D": [0, "a"]}
    side = {"points": "A B", "label": "[[a]] cm"}
    figure = {"kind": "geometry", "points": points, "polygons": [{"points": "A B C D"}], "segments": [side]}
    template = question_from_json(
        {
            "type": "blank",
            "stem": "Square $ABCD$ has a perimeter of ______ cm.",
            "variables": {"a": {"of": [5, 7]}},
            "blanks": [{"answers": ["[[4*a]]"]}],
            "images": [{"figure": figure}],
        }
    )
    embedded(lambda request: f"Four sides\nAnswer: {20 if '5 cm' in request.user else 28}")
    evidence = solved(check_question(template))
    assert evidence.count("In the copy “Square") == 2 and "∴ 20" in evidence and "∴ 28" in evidence
    embedded(lambda request: "Four sides\nAnswer: 20")
    assert check_question(template).verdict == "needs_review"


def test_a_model_answer_is_compared_where_it_ends_in_a_value(embedded):
    assert final_values("Take 1 away. So $k = 6/2 = 3$.") == ["3"]
    assert final_values("解得 x = 2 或 x = -3。") == ["2", "-3"]
    assert final_values("It is 2 m long. Plants need light.") == []
    model = embedded(lambda request: "2k + 1 = 7\nAnswer: k = 3")
    checks = [
        check_question(question_from_json({"type": "written", "stem": LINE.stem, "model_answer": answer}))
        for answer in ("So $k = 3$.", "So $k = 4$.", "Substitute the point.")
    ]
    assert [check.verdict for check in checks] == ["checked", "needs_review", "checked"]
    assert len(model.requests) == 2


def test_only_an_unchanged_library_question_is_spared_the_solver(embedded):
    model = embedded(lambda request: "No steps\nAnswer: none")
    (made,) = templates_from(library("zh")["linear-equations"], "hard", "single", 5)
    read = question_from_json(question_to_json(made))
    assert (check_question(read).verdict, len(model.requests)) == ("checked", 0)
    assert check_question(replace(read, stem=f"{read.stem}再加 1。")).verdict == "needs_review"


def test_code_alone_knows_a_library_question_in_any_order_but_not_with_another_key():
    skill = library("en")["probability"]

    def verdict(type_name, change):
        data = question_to_json(templates_from(skill, "hard", type_name, 7001)[0])
        change(data)
        evidence = check_question(question_from_json(data), use_model=False).evidence
        return any(skill.title in each.text for each in evidence)

    def move_key(data):
        keys = [option["correct"] for option in data["options"]]
        for option, key in zip(data["options"], keys[1:] + keys[:1], strict=True):
            option["correct"] = key

    assert verdict("single", lambda data: data["options"].reverse())
    assert not verdict("single", move_key)
    assert verdict("written", lambda data: None)
    assert not verdict("written", lambda data: data["rubric"][-1].update(text="Reaches 2"))

"""Templates as a teacher meets them: checks, "Vary the numbers", pages, exports and commands."""

import json
from dataclasses import replace

import pytest
from django.core.management import CommandError, call_command
from django.urls import reverse

from exams.authoring import edits
from exams.authoring.readiness import publishing_obstacles
from exams.authoring.vary.lines import read_rows, read_variables, write_rows, write_variables
from exams.authoring.vary.template import vary_numbers
from exams.checks import check_by_code, malformations
from exams.formats import FORMATS, read_exam, write_exam
from exams.formats.exam_json import exam_to_json, question_from_json
from exams.questions import ExamContent, Section, found_in
from exams.shown_copies import shown_copy
from tests.drafts import choice, exam_of, form_data
from textio.errors import BadInput

RANGES = {"a": {"from": 3, "to": 9}, "b": {"from": 11, "to": 14}}
TRIANGLE = {
    "kind": "geometry",
    "points": {"A": [0, 0], "B": ["b", 0], "C": [0, "a"]},
    "polygons": [{"points": "A B C"}],
    "segments": [{"points": "A B", "label": "[[b]] cm"}],
}


def blank(stem, *answers, **fields):
    blanks = [{"answers": each.split(";")} for each in answers]
    return question_from_json({"type": "blank", "stem": stem, "blanks": blanks, **fields}, stored=True)


def parts():
    shared = {"passage": "A field is [[a]] m by [[b]] m.", "variables": RANGES}
    return (
        blank("Its area is ______ m².", "[[a*b]]", part="(1)", **shared),
        blank("Its perimeter is ______ m.", "[[2*(a + b)]]", part="(2)", **shared),
    )


PRODUCT = blank("What is [[a]] × [[b]]?", "[[a*b]]", variables=RANGES)


@pytest.mark.parametrize(
    ("stem", "key", "verdict", "said"),
    [
        ("What is [[a]] × [[b]]?", "[[a*b]]", "checked", "drawn copies"),
        ("What is [[a]] × [[b]]?", "[[a*min(b, 12)]]", "rejected", "In the copy “What is "),
        ("Ann has [[a]] bags of [[b]] sweets. She has ______ sweets.", "60", "needs_review", "“60” stays"),
        (
            "Ann has [[a]] bags of [[b]] sweets. She has ______ sweets.",
            "[[a*b]];sixty",
            "needs_review",
            "“sixty” stays",
        ),
        ("What is [[a]] × [[b]]?", "[[c]]", "rejected", "no variable “c”"),
    ],
)
def test_a_template_is_checked_on_its_copies(stem, key, verdict, said):
    check = check_by_code(blank(stem, key, variables=RANGES))
    assert check.verdict == verdict
    assert said in " ".join([*check.reasons, *(each.text for each in check.evidence)])


def test_brackets_without_variables_are_plain_text():
    plain = blank("In Python, len([[1, 2]]) is ______.", "1")
    assert not malformations(plain)
    assert shown_copy(plain) == plain


@pytest.mark.parametrize(
    ("question", "stem", "texts", "formulas"),
    [
        (blank("Solve $3x + 5 = 20$", "5"), "Solve $[[a]]x + [[b]] = [[c]]$", "[[key]]", "(c - b)/a"),
        (
            blank("计算：2/3 + 4/5 = ______", "22/15"),
            "计算：[[a]]/[[b]] + [[c]]/[[d]] = ______",
            "[[frac(key)]]",
            "a/b + c/d",
        ),
        (blank("What is $12^2$?", "144"), "What is $[[a]]^2$?", "[[key]]", "a^2"),
        (
            choice("What is 25% of 80?", "20", "55", "21"),
            "What is [[a]]% of [[b]]?",
            "[[key]] [[wrong1]] [[wrong2]]",
            "a/100*b; b - a; key + 1",
        ),
        (
            blank("7 pens at 12p cost", "84p;eighty-four"),
            "[[a]] pens at [[b]]p cost",
            "[[key]]p [[key]]",
            "a*b",
        ),
        # 6 × 3 is 18 too, and so it is not the one formula that fits.
        (blank("A rug is 6 by 3. Its edge is", "18"), "A rug is [[a]] by [[b]]. Its edge is", "[[key]]", "?"),
        (
            blank("Factorise $x^2+6x+5$", "(x+1)(x+5)"),
            "Factorise $x^2+[[a]]x+[[b]]$",
            "(x+[[value1]])(x+[[value2]])",
            "?; ?",
        ),
        (
            blank("7 m holds ______ or ______", "3", "3"),
            "[[a]] m holds ______ or ______",
            "[[key1]] [[key2]]",
            "?; ?",
        ),
    ],
)
def test_varying_finds_each_formula_or_asks_for_it(question, stem, texts, formulas):
    template, _notes = vary_numbers(question)
    assert template.stem == stem
    assert " ".join(filter(None, found_in(template.body, str))) == texts
    assert "; ".join(each.formula for each in template.variables if each.formula) == formulas


def test_a_key_in_words_must_be_given_its_condition():
    template, [note] = vary_numbers(choice("Is 17 prime?", "Yes", "No"))
    assert "“Yes”" in note
    assert malformations(template)


def test_lines_read_back_as_they_were_written():
    variables = {
        "a": {"from": -2, "to": "step + 1", "step": 0.5, "count": 3},
        "step": {"of": [3, "red", "1/2"]},
        "c": {"of": ["a, b", " x"]},
        "t": {"of": [{"p": 3, "q": [1, 2]}]},
        "w": {"is": "if(a > 1, 'left to right', 'up')"},
        "e": {"from": 1, "to": "2 * step + 1"},
    }
    read = blank("", "", variables=variables).variables
    assert read_variables(write_variables(read)) == read
    assert (
        write_variables(read_variables("a＝2到9步长0.5\n\n b = 取自 3，5"))
        == "a = 2 to 9 step 0.5\nb = one of 3, 5"
    )
    rows = (("$|x|$", "Sign"), ("a | b", "two\nlines"))
    assert read_rows(write_rows(rows)) == rows
    for text, said in {"a 2": "“a 2”", "a = 1\na = 2": "“a” is given twice", "key = ?": "“key”"}.items():
        with pytest.raises(BadInput, match=said):
            read_variables(text)


def test_formats_without_variables_get_the_same_copies_and_say_so():
    exam = ExamContent(parts())
    for name in (name for name, each in FORMATS.items() if each.writes and name not in ("json", "aiken")):
        written = write_exam(exam, name)
        assert sum("one copy" in problem.cause for problem in written.problems) == 2
        if name in ("docx", "docx_student", "markdown", "xlsx"):
            first, second = read_exam(written.data, f"exam.{written.extension}").exam.questions
            assert first.passage == second.passage == shown_copy(exam.questions[0]).passage
    assert read_exam(write_exam(exam, "json").data, "exam.json").exam.questions[0].variables


def test_variants_draws_pools_and_numbers_and_mark_refuses_a_template(tmp_path, capsys):
    pool = [replace(each, section="s") for each in (PRODUCT, blank("What is 1 + 1?", "2"))]
    exam = ExamContent((*parts(), *pool), sections=(Section("s", draw=1),))
    (path := tmp_path / "exam.json").write_text(json.dumps(exam_to_json(exam)))
    lists = []
    for seed in "aab":
        call_command("variants", str(path), count=6, seed=seed)
        lists.append(capsys.readouterr().out)
    assert lists[0] == lists[1] != lists[2]
    assert not any(word in lists[0] for word in ("[[", "variables", "draw"))
    assert len(json.loads(lists[0])) == 6
    for drawn in json.loads(lists[0]):
        area, perimeter, _one = drawn["questions"]
        a, b = (int(word) for word in area["passage"].split() if word.isdigit())
        assert [each["blanks"][0]["answers"] for each in (area, perimeter)] == [
            [f"{a * b}"],
            [f"{2 * (a + b)}"],
        ]
    with pytest.raises(CommandError, match="examgen variants"):
        call_command("mark", str(path), str(path))


@pytest.mark.usefixtures("in_school")
def test_a_teacher_varies_a_question_and_pages_show_copies(client_of, teacher):
    client, exam = client_of(teacher), exam_of(blank("A rug is 6 by 3. Its edge is ______.", "18", points=2))
    address = reverse("authoring:edit_question", args=[exam.pk, exam.items.get().pk])
    data = form_data(client.post(address, form_data(client.get(address)) | {"action": "vary"}))
    [typed] = data["variables"]
    for formula, said in {"?": "formula for “key”", "a/0": "The variable “key”"}.items():
        refused = client.post(address, data | {"variables": typed.replace("?", formula)})
        assert said in refused.content.decode()
        assert form_data(refused)["variables"][0].split() == typed.replace("?", formula).split()
    data["variables"] = typed.replace("?", "2*(a + b)")
    assert "Copy 5" in client.post(reverse("authoring:typeset", args=[exam.pk]), data).content.decode()
    assert client.post(address, data).status_code == 302
    [saved] = edits.exam_content(exam).questions
    assert (saved.variables[-1].formula, saved.points) == ("2*(a + b)", 2)
    for page in (
        exam.get_absolute_url(),
        reverse("authoring:bank"),
        reverse("authoring:preview", args=[exam.pk]),
    ):
        shown = client.get(page).content.decode()
        assert "Numbers vary" in shown
        assert "[[" not in shown


@pytest.mark.usefixtures("in_school")
def test_an_edit_keeps_what_makes_a_template_and_parts_keep_equal_variables(client_of, teacher):
    more = {
        "variables": RANGES,
        "conditions": ["a != 4"],
        "distinct": [["[[a]]", "[[b]]"]],
        "mistakes": [{"answer": "[[a + b]]", "name": "Added"}],
        "skill": "linear-equations",
        "images": [{"figure": TRIANGLE}],
    }
    whole = question_from_json(
        {"type": "blank", "stem": "[[a]] × [[b]]", "blanks": [{"answers": ["[[a*b]]"]}], **more}
    )
    client, exam = client_of(teacher), exam_of(whole, *parts())

    def edit(address, **changes):
        assert client.post(address, form_data(client.get(address)) | changes).status_code == 302
        return [replace(each, id="", check=None) for each in edits.exam_content(exam).questions]

    first, second, _third = (
        reverse("authoring:edit_question", args=[exam.pk, item.pk]) for item in edits.items_of(exam)
    )
    assert edit(first, topic="Products")[0] == replace(whole, topic="Products")
    lines = "a = 20 to 30\nb = 2 to 5"
    assert [write_variables(each.variables) for each in edit(second, variables=lines)[1:]] == [lines] * 2
    new = (
        reverse("authoring:add_question", args=[exam.pk])
        + f"?part_of={edits.items_of(exam)[1].pk}&type=written"
    )
    lines += "\nc = a - b"
    added = edit(new, stem="Why is one side [[c]] m longer?", variables=lines)
    assert [write_variables(each.variables) for each in added[1:]] == [lines] * 3
    assert not publishing_obstacles(exam)
    assert "[[" not in client.get(exam.get_absolute_url()).content.decode()


@pytest.mark.usefixtures("in_school")
def test_parts_that_cannot_share_their_values_are_not_published():
    first, second = parts()
    [obstacle] = publishing_obstacles(exam_of(first, replace(second, conditions=("a > 4",))))
    assert "those of the part before it" in obstacle.message
    apart = (
        replace(first, distinct=(("[[min(a, 6)]]", "6"),)),
        replace(second, distinct=(("[[max(a, 6)]]", "6"),)),
    )
    [obstacle] = publishing_obstacles(exam_of(*apart))
    assert "No copy of this template is sound" in obstacle.message

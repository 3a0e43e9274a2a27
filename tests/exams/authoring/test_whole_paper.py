"""Sections, pools, parts, shared passages and rubrics, built as a teacher builds them."""

import re
from dataclasses import replace
from decimal import Decimal
from html import unescape

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from playwright.sync_api import expect

from exams.authoring import edits, parts, sections
from exams.authoring.arrangement import Arrangement
from exams.authoring.overview import standings
from exams.authoring.part_labels import part_labels
from exams.authoring.places import place_of, put_back
from exams.authoring.readiness import publishing_obstacles
from exams.checks import check_by_code
from exams.models import Exam, QuestionVersion
from exams.outline import numbers, outline_faults
from exams.question_types.written import Scheme
from exams.questions import Check, Image, Question, RubricLine, Section, Verdict
from telemetry.models import Workflow
from tests.browser import assert_accessible
from tests.drafts import choice, exam_of, form_data, png
from textio.errors import BadInput

PASSED = Check(Verdict.CHECKED)
PICTURE = Image.of(png(), "image/png", "A triangle")
RUBRIC = Scheme((RubricLine("Method", Decimal(2)), RubricLine("Result", Decimal(1))))


@pytest.fixture
def client(client_of, teacher, in_school):
    return client_of(teacher)


def asked(name, **fields):
    return choice(name, "yes", "no", id=name, **fields)


def paper(text, **heading):
    """`A: a b1 b2 | B: c`. A digit makes a part, and the letter before it names the lead-in."""
    headed, questions = [], []
    for section, names in (each.split(":") for each in text.split(" | ")):
        headed.append(Section(section, section))
        for name in names.split():
            part = {"part": f"({name[1]})", "passage": f"About {name[0]}"} if name[1:] else {}
            questions.append(asked(name, section=section, **part))
    exam = exam_of(*questions, sections=tuple(headed), **heading)
    return exam, {item.label: item for item in edits.items_of(exam)}


def shape(exam):
    """As stored: each question's section, stem and number."""
    content = edits.exam_content(Exam.objects.get(pk=exam.pk))
    assert not list(outline_faults(content.questions, content.sections))
    numbered = zip(content.questions, numbers(content.questions, content.sections), strict=True)
    return " ".join(f"{each.section}:{each.stem}={number.main}{number.part}" for each, number in numbered)


def press(client, exam, button):
    """Sends the form of the button with this id, as the exam's page shows it."""
    forms = client.get(exam.get_absolute_url()).text.split("<form")
    [form] = [each for each in forms if f'id="{button}"' in each.partition("</form>")[0]]
    fields = dict(re.findall(r'name="(\w+)" value="([^"]*)"', form.partition("</form>")[0]))
    return client.post(unescape(re.search('action="(.*?)"', form)[1]), fields, follow=True).text


def tick(client, exam, items, **fields):
    ticked = [f"{item.pk} {item.points}" for item in items]
    return client.post(
        reverse("authoring:ticked", args=[exam.pk]), {"ticked": ticked, **fields}, follow=True
    ).text


class Teacher:
    """Types into the pages that each save leads to."""

    def __init__(self, client, **details):
        self.client, self.address = client, ""
        client.post(reverse("authoring:create"), details)
        self.exam = Exam.objects.get(title=details["title"])

    def section(self, title, instructions=""):
        address = reverse("authoring:section", args=[self.exam.pk])
        page = self.client.post(address, {"title": title, "instructions": instructions}, follow=True)
        self.address = unescape(re.findall(r'href="([^"]*/new/\?section=[^"]*)"', page.text)[-1])

    def send(self, stem, then="add", rows=None, picture=None, **fields):
        data = form_data(self.client.get(self.address))
        for kind, values in (rows or {}).items():
            while len(data[kind]) < len(values):
                data = form_data(self.client.post(self.address, data | {"action": f"add-{kind}"}))
            for name, row in zip(data[kind], values, strict=False):
                data |= {f"{kind}-{name}-{field}": value for field, value in row.items()}
        if picture is not None:
            file = SimpleUploadedFile("figure.png", png())
            data = form_data(self.client.post(self.address, data | {"file": file, "action": "upload"}))
            row = data["picture"][-1]
            data |= {f"picture-{row}-alt": PICTURE.alt, f"picture-{row}-place": picture}
        return self.client.post(self.address, data | {"stem": stem, "action": f"save-and-{then}", **fields})

    def write(self, *typed, **fields):
        self.address = self.send(*typed, **fields)["Location"]


def test_a_mid_term_and_a_quiz_are_built_through_the_pages(client):
    options = {"option": [{"text": "yes", "correct": "on"}, {"text": "no"}]}
    maths = Teacher(client, title="期中试卷", instructions="解答题须写出必要的过程。", target_points=120)
    maths.section("选择题")
    maths.write("如图，是等腰三角形吗？", rows=options, points=3, picture="")
    for number in range(9):
        maths.write(f"选择 {number}", rows=options)
    maths.section("填空题")
    maths.write("因式分解 ______", type="blank", points=3, rows={"blank": [{"answers": "(x+3)(x-3)"}]})
    for number in range(5):
        maths.write(f"填空 {number} ______", rows={"blank": [{"answers": "40°"}]})
    maths.section("解答题")
    maths.write("$(2a+b)(a-b)$", "part_of", type="written", passage="计算：", points=6)
    maths.write("$(x+1)^2-x(x+2)$", model_answer="1")
    maths.write("先化简，再求值。", points=12)
    maths.write("求证全等。", "part_of", passage="如图，AB=AC。", picture="passage", points=8)
    maths.write("求角的度数。", points=6)
    maths.write("如图，作垂直平分线。", picture="", points=16)
    assert "Short of the target by 18" in client.get(maths.exam.get_absolute_url()).text
    maths.write("甲种图书买了多少本？", points=18, model_answer="20本")

    quiz = Teacher(client, title="Cells quiz")
    quiz.section("Reading", "Read the passage.")
    quiz.write(
        "What do they do?", "passage_of", rows=options, points=2, passage="Mitochondria release energy."
    )
    quiz.write("Give one piece of evidence from the passage.", type="written", model_answer="Their own DNA.")
    quiz.section("Matching and ordering")
    pairs = [{"left": left, "right": right} for left, right in ("ax", "by", "cz")]
    quiz.write("Match each part.", type="matching", points=3, rows={"pair": pairs, "extra": [{"text": "w"}]})
    items = [{"text": text} for text in ("organelle", "cell", "tissue", "organ")]
    quiz.write("Order these from smallest to largest.", type="ordering", points=2, rows={"item": items})
    quiz.section("Extended response")
    rubric = {"rubric": [{"text": text, "points": 1} for text in ("Osmosis", "Wall", "Pressure", "Membrane")]}
    refused = quiz.send("Explain why.", type="written", points=5, rows=rubric)
    assert "The rubric adds up to 4 points, but the question is worth 5." in refused.text
    assert ["Membrane"] in form_data(refused).values() and form_data(refused)["points"] == ["5"]
    quiz.write("Explain why.", type="written", rows=rubric)

    for teacher, points, numbered, types in (
        (maths, 120, 21, ["single"] * 10 + ["blank"] * 6 + ["written"] * 7),
        (quiz, 13, 5, ["single", "written", "matching", "ordering", "written"]),
    ):
        exam = Exam.objects.get(pk=teacher.exam.pk)
        questions, [standing] = edits.exam_content(exam).questions, standings([exam])
        assert (sum(each.points for each in questions), len(exam.sections)) == (points, 3)
        assert (standing.questions, [each.type for each in questions]) == (numbered, types)
        assert not standing.to_review and not publishing_obstacles(exam)
    page = client.get(maths.exam.get_absolute_url()).text
    assert re.findall(r">Question ([^<]+)</h2>", page)[16:] == [
        *("17", "17 (1)", "17 (2)", "18", "19", "19 (1)", "19 (2)", "20", "21")
    ]
    assert "Total points: 120 of 120" in page and "the target by" not in page
    assert re.findall(r"Points: (\d+)", page) == ["30", "18", "72", "12", "14"]
    assert (page.count("AB=AC"), page.count('<img class="picture"')) == (1, 3)
    assert edits.exam_content(maths.exam, with_images=True).questions[20].passage_images[0].data == png()
    assert client.get(quiz.exam.get_absolute_url()).text.count("Mitochondria release") == 1
    assert Workflow.objects.count() == 16 + 3  # none for a written question


def test_every_change_keeps_the_outline(client):
    exam, item = paper("A: a b1 b2 b3 | B: | C: c", instructions="No calculators.", target_points=Decimal(9))
    lead = f"lead-{item['b1'].pk}"
    press(client, exam, f"{lead}-up")
    press(client, exam, f"{item['b3'].pk}-up")
    assert shape(exam) == "A:b1=1(1) A:b3=1(2) A:b2=1(3) A:a=2 C:c=3"
    assert "question 2, in “B”" in press(client, exam, f"{item['a'].pk}-down")
    tick(client, exam, [item["b2"]], move="to:C", each="2.5")
    assert shape(exam) == "B:a=1 C:c=2 C:b1=3(1) C:b3=3(2) C:b2=3(3)"
    assert str(Arrangement.of(exam).points()) == "6.5"

    for name, rest in (("b3", "C:b1=3(1) C:b2=3(2)"), ("b1", "C:b2=3")):
        item[name] = exam.items.get(label=name)
        item[name].place_then = place_of(item[name])
        edits.remove_question(item[name])
        assert shape(exam) == f"B:a=1 C:c=2 {rest}"
    for name in ("b1", "b3"):
        put_back(edits.add_from_bank(exam, [item[name].version])[0], item[name].place_then)
    assert shape(exam) == "B:a=1 C:c=2 C:b1=3(1) C:b3=3(2) C:b2=3(3)"

    sections.move_section(exam, "C", "B", -1)
    with pytest.raises(BadInput, match="nothing was moved"):
        sections.move_section(exam, "C", "B", -1)
    edits.add_question(exam, asked("d"), check=PASSED)
    edits.add_question(exam, asked("e", section="A"), check=PASSED)
    inside = exam.items.get(label="b3").position
    edits.add_question(exam, asked("f"), check=PASSED, position=inside)
    assert shape(exam) == "A:e=1 C:c=2 C:b1=3(1) C:b3=3(2) C:b2=3(3) B:f=4 B:a=5 B:d=6"

    copy = edits.duplicate_exam(exam)
    assert (shape(copy), copy.instructions, copy.target_points) == (shape(exam), "No calculators.", 9)
    client.post(reverse("authoring:remove_section", args=[exam.pk]), {"section": "C"})
    tick(client, exam, exam.items.filter(label__in=["b3"]), group="separate")
    tick(client, exam, exam.items.filter(label__in=["a", "e"]), group="parts")
    assert shape(exam) == "A:e=1(1) A:a=1(2) :c=2 :b1=3(1) :b2=3(2) :b3=4 B:f=5 B:d=6"
    assert "This section has been removed." in tick(client, exam, [item["c"]], move="to:C")


def test_a_pool_is_never_larger_than_its_section(client):
    exam, item = paper("A: a b c1 c2 | B: d")
    address = reverse("authoring:section", args=[exam.pk]) + "?section=A"
    data = form_data(client.get(address)) | {"title": "Pool"}
    refused = client.post(address, data | {"draw": 4})
    assert "draws 4 questions, but has only 3" in refused.text and form_data(refused)["title"] == ["Pool"]
    page = client.post(address, data | {"draw": 2}, follow=True).text
    assert "Total points: 3–4" in page and "totals will differ" in page
    assert shape(exam) == "A:a=1–2a A:b=1–2b A:c1=1–2c(1) A:c2=1–2c(2) B:d=3"
    assert "changed to “Pool”" in client.post(address, data | {"title": "Mine"}).text

    preview = reverse("authoring:preview", args=[exam.pk])
    draws = {
        " ".join(each.stem for each in client.get(preview, {"draw": seed}).context["questions"])
        for seed in range(8)
    }
    assert len(draws) > 1 and draws <= {"a b d", "a c1 c2 d", "b c1 c2 d"}

    tick(client, exam, [item["a"], item["b"]], move="to:B")
    exam.refresh_from_db()
    fault = "The section “Pool” draws 2 questions, but has only 1."
    page = client.get(exam.get_absolute_url()).text
    assert list(map(str, publishing_obstacles(exam))) == [fault]
    assert fault in page and 'id="publish"' not in page


def test_a_shared_passage_is_edited_once(client):
    shared = {"passage": "Old", "passage_images": (PICTURE,)}
    exam = exam_of(asked("a", **shared), asked("b", **shared), asked("c"))
    a, b, c = edits.items_of(exam)
    first, second = (reverse("authoring:edit_question", args=[exam.pk, each.pk]) for each in (a, b))
    stale = form_data(client.get(second))

    def passages():
        return [(each.stem, each.passage) for each in edits.exam_content(exam).questions]

    client.post(first, form_data(client.get(first)) | {"passage": "New"})
    assert "Someone changed this question" in client.post(second, stale | {"passage": "Mine"}).text
    parts.add_beside(a, asked("d"), as_part=False)
    assert passages() == [("a", "New"), ("b", "New"), ("d", "New"), ("c", "")]

    client.post(reverse("authoring:restore", args=[exam.pk, b.pk]), {"number": 1})
    tick(client, exam, [a, c], group="passage")
    assert {each.passage_images for each in edits.exam_content(exam).questions} == {(PICTURE,)}
    client.post(second, form_data(client.get(second)) | {"passage": "Own", "passage_alone": "on"})
    assert passages() == [("a", "New"), ("c", "New"), ("b", "Own"), ("d", "New")]
    assert "different passages" in tick(client, exam, [a, b], group="parts", each=7)
    assert set(exam.items.values_list("points", flat=True)) == {1}


def test_a_rubric_fixes_the_points(client):
    exam, item = paper("A: a b1 b2")
    edits.edit_question(item["b2"], Question("written", "Prove it.", RUBRIC, passage="About b"))
    proof = exam.items.get(label="b2")
    assert "Question 2 (2): The rubric adds up to 3" in tick(client, exam, [item["a"], proof], each=5)
    assert [each.points for each in edits.items_of(exam)] == [1, 1, 3]

    edits.edit_question(proof, replace(proof.as_question(), body=Scheme(RUBRIC.rubric[:1])))
    assert exam.items.get(label="b2").points == 2
    edits.restore_version(proof, QuestionVersion.objects.get(question=proof.version.question, number=2))
    assert exam.items.get(label="b2").points == 3

    address = reverse("authoring:edit_question", args=[exam.pk, item["a"].pk])
    data = form_data(client.get(address))
    edits.set_points(item["a"], Decimal(4))
    assert "Someone changed" in client.post(address, data | {"points": 6}).text
    client.post(address, data | {"topic": "New"})
    assert exam.items.values_list("points", "version__topic").get(label="a") == (4, "New")


@pytest.mark.parametrize(
    ("like", "labels"),
    [
        ("", "(1) (2) (3)"),
        ("（2） （1）", "（1） （2） （3）"),
        ("b) c)", "a) b) c)"),
        ("(ii) (i)", "(i) (ii) (iii)"),
        ("②", "① ② ③"),
    ],
)
def test_parts_keep_their_style_of_label(like, labels):
    assert part_labels(3, like.split()) == labels.split()


@pytest.mark.parametrize(
    ("stem", "scheme", "passage", "verdict", "said"),
    [
        ("Explain why.", RUBRIC, "", "checked", ""),
        ("求证全等。", Scheme(model_answer="证明见解析"), "", "checked", "only says"),
        ("Why do plants need light?", Scheme(model_answer="Plants need light."), "", "checked", "own model"),
        ("Explain why.", Scheme(RUBRIC.rubric * 2), "", "checked", "more than once"),
        ("如图，求证全等。", Scheme(), "", "rejected", "no figure"),
        ("求证全等。", Scheme(), "如图，AB=AC。", "needs_review", "no figure"),
    ],
)
def test_a_written_question_has_no_key_to_doubt(stem, scheme, passage, verdict, said):
    question = Question("written", stem, scheme, passage=passage)
    check = check_by_code(question)
    told = " ".join(check.reasons + check.advice)
    assert (check.verdict, check.evidence) == (verdict, ()) and (said in told if said else not told)
    assert check_by_code(replace(question, passage_images=(PICTURE,))).verdict == "checked"


def test_a_paper_is_arranged_by_keyboard(page_of, teacher, in_school):
    exam, item = paper("A: a b c1 c2 | B: d")
    page = page_of(teacher, phone=True)
    page.goto(exam.get_absolute_url())
    page.locator(f"#question-{item['a'].pk}").focus()
    for key in "xjxt":
        page.keyboard.press(key)
    expect(page.locator("#ticked-count")).to_have_text("Ticked: 2")
    assert_accessible(page)
    for key in ("3", "Tab", "B", "Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#exam-summary")).to_contain_text("Total points: 9")
    expect(page.locator("#ticked")).to_be_hidden()
    page.keyboard.press("Alt+ArrowUp")
    expect(page.locator("#toast")).to_contain_text("question 3")
    assert shape(exam) == "A:c1=1(1) A:c2=1(2) B:d=2 B:b=3 B:a=4"

    page.locator(f"#lead-{item['c1'].pk}-part").press("Enter")
    page.get_by_label("Written answer").check()
    page.locator("#add-rubric").press("Enter")
    expect(page.locator("[name=rubric]")).to_have_count(3)
    page.locator("[name=stem]").fill("c3")
    with page.expect_navigation():
        page.keyboard.press("Control+Enter")
    expect(page.locator("h1")).to_have_text("Add a part to question 1")
    expect(page.locator("[name=stem]")).to_be_focused()
    assert shape(exam).startswith("A:c1=1(1) A:c2=1(2) A:c3=1(3) B:d=2")

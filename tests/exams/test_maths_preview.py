import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from playwright.sync_api import expect

from exams.assignments.publication import publish_exam
from exams.authoring.edits import create_exam
from exams.display import show_questions
from exams.marking import Status, mark_blank
from exams.marking.previews import Preview, preview
from exams.question_types.blank import BLANK, Blanks
from exams.questions import Blank, ExamContent, Question
from exams.sitting.new_attempts import start_attempt
from exams.templatetags.sitting import question_card
from schools.classes import create_class
from tests.browser import assert_accessible

SHOWN = {
    "6/8": r"\dfrac{6}{8}",
    "6*4": r"6\times 4",
    "0.50+x": "0.50+x",
    "2根号12": r"2\sqrt{12}",
    "x+1/x-1": r"x+\dfrac{1}{x}-1",
    "(x+1)/(x−1)": r"\dfrac{x+1}{x-1}",
    "2^x+1": "2^{x}+1",
    "a-(b-c)": r"a-\left(b-c\right)",
    "(-2)²": r"\left(-2\right)^{2}",
    "(x+3)(x-3)": r"\left(x+3\right)\left(x-3\right)",
    "7>x>=3": r"7>x\ge 3",
    "x<1 or x>2": r"x<1\text{ or }x>2",
    "(-inf,2]∪[3,4)": r"\left(-\infty,\ 2\right]\cup \left[3,\ 4\right)",
    "(1,2pi)": r"\left(1,\ 2\pi \right)",
    "9^9^9^9": "9^{9^{9^{9}}}",
}


def test_an_answer_is_shown_as_it_is_read_with_nothing_worked_out():
    assert {typed: preview(typed).latex for typed in SHOWN} == SHOWN
    for typed in ("", "24", "three", "photosynthesis", "长江", "5 km/h", "Fe^3+", "3e8/2", "x+" * 300):
        assert preview(typed) == Preview()
    assert preview("1/2x") == Preview(problem="The division can be read in two ways. Add brackets.")


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from([*"012xy+-*/^()[]{}|,:=<>√π±∞.%!□∪ ", " or ", " and "]), max_size=9))
def test_nothing_typed_crashes_it(pieces):
    latex = preview("".join(pieces)).latex
    assert latex.count(r"\left") == latex.count(r"\right")


def test_the_stem_alone_decides_whether_there_are_keys():
    def card(stem, key):
        (shown,) = show_questions([Question(BLANK.name, stem, Blanks((Blank((key,)),)))], str)
        return question_card(shown)

    for stem in ("Solve $x^2=8$: ______", "不等式的解集是______", "Half of 9 is ______"):
        assert "<maths-keys" in card(stem, "2√2")
        assert card(stem, "2√2") == card(stem, "none")
    assert "maths" not in card("The capital of France is ______.", "x^2")


@pytest.mark.parametrize("typed", ["9^9^9^9", "(x+1)^99999999", "99999999!x", "(" * 40 + "x" + ")" * 40])
def test_an_expression_too_large_to_judge_goes_to_review(typed):
    assert mark_blank(Blank(("x^2+1",)), typed) == Status.REVIEW


@pytest.mark.browser
def test_the_keys_type_a_saved_answer_and_the_preview_gives_way_offline(page_of, in_school, teacher, student):
    question = Question(BLANK.name, "Simplify the root of 12: ______", Blanks((Blank(("2√3",)),)))
    exam = create_exam(ExamContent((question,), "Roots", "en"), by=teacher)
    attempt = start_attempt(publish_exam(exam, create_class("7A", teacher, [student]), by=teacher), student)
    page = page_of(student, phone=True)
    page.goto(attempt.get_absolute_url())
    box, line = page.get_by_label("Your answer"), page.locator(".maths-preview")
    box.fill("1/2")
    page.get_by_role("button", name="Maths keys").click()
    page.get_by_role("button", name="+", exact=True).click()
    (root := page.get_by_role("button", name="√", exact=True)).click()
    with page.expect_response(lambda reply: "/save/" in reply.url and "12" in reply.request.post_data):
        page.keyboard.insert_text("12")
    assert attempt.answers.get().value == ["1/2+√(12)"]
    expect(line.locator("annotation")).to_have_text(r"\dfrac{1}{2}+\sqrt{12}", timeout=30_000)
    assert min(root.bounding_box()[side] for side in ("width", "height")) >= 48
    assert_accessible(page)

    page.context.set_offline(True)
    root.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(box).to_have_value("1/2+√(12∛())")
    expect(line).to_be_empty()

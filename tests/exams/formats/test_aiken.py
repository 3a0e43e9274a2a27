import pytest

from exams.formats import write_exam
from exams.question_types.choice import SINGLE, Choice
from exams.questions import ExamContent, Option, Question
from tests.exams.formats.outlines import losses, outlines, read

EVEN = "哪个是偶数？\nA. 三\nB. 四\nANSWER: B"


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", " \n\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gb18030"])
def test_encodings_and_line_ends(encoding, line_end):
    reading = read(EVEN.replace("\n", line_end).encode(encoding))
    assert (reading.format.name, outlines(reading)) == ("aiken", ["哪个是偶数？ | 三, *四"])


@pytest.mark.parametrize("text", [EVEN.lower(), f"第一单元\n\n{EVEN}", f"1. {EVEN}"])
def test_letter_case_a_title_or_a_number_changes_nothing(text):
    assert outlines(read(text)) == ["哪个是偶数？ | 三, *四"]


def test_export_is_what_moodle_reads():
    question = Question(SINGLE.name, "2 + 2 = ?", Choice((Option("3"), Option("4", True))))
    assert write_exam(ExamContent((question,)), "aiken").data == b"2 + 2 = ?\nA. 3\nB. 4\nANSWER: B\n"


def test_a_key_that_names_no_option_leaves_its_question_out():
    reading = read(f"{EVEN}\nWhich?\nA. x\nB. y\nANSWER: C")
    assert losses(reading) == ["Line 8: left out. “Which?” The key “C” names no option."]


def test_the_public_samples(shared):
    good, bad = (
        read((shared / "formats" / "aiken" / name).read_bytes())
        for name in ("questions.aiken.txt", "aiken_errors.txt")
    )
    assert [question.body.keys[0].text for question in good.exam.questions] == ["Martin Dougiamas", "True"]
    assert '<html class="cool"> & images' in good.exam.questions[1].stem
    assert [question.stem for question in bad.exam.questions] == ["A good question", "A second good question"]
    assert [problem.place for problem in bad.problems] == ["Line 3", "Line 5", "Line 7", "Line 18"]

import io
import json
import re
from dataclasses import replace
from decimal import Decimal

import pytest
from django.core.management import call_command
from PIL import Image as Pillow
from pypdfium2 import PdfDocument

from exams.formats import read_exam, write_exam
from exams.formats.exam_json import question_from_json, with_ids
from exams.questions import ExamContent, Image, Section
from exams.typeset import papers
from exams.typeset.formulas import formula
from exams.typeset.versions import Copy, version_of
from tests.classroom import blank, single
from tests.exams.results.pages import pdf_pages
from textio.equations import UnknownMaths
from textio.errors import BadInput

RUBRIC = [{"text": "Names osmosis", "points": 3}]
EVERY_TYPE = [
    {"type": "single", "stem": "Pick.", "options": [{"text": "x"}, {"text": "y", "correct": True}]},
    {"type": "blank", "stem": "Sum: ______", "blanks": [{"answers": ["7391"]}], "explanation": "Secret sum."},
    {"type": "matching", "stem": "Match.", "pairs": [{"left": x, "right": x * 2} for x in "pqr"]},
    {"type": "ordering", "stem": "Order.", "items": ["egg", "chick", "hen"]},
    {"type": "written", "stem": "Why?", "points": 3, "model_answer": "Water enters.", "rubric": RUBRIC},
]


def choice(stem, *options):
    return single(stem, *options, key=options[0])


def exam_of(*questions, **fields):
    return ExamContent(with_ids(questions), "Quiz", **fields)


def pdf_of(exam, size="a4", key=False, **copy):
    return papers.typeset(exam, [Copy(version_of(exam), **copy)], size, key=key).pdf


def lines_of(pdf):
    with PdfDocument(pdf) as document:
        return [
            line.strip() for page in document for line in page.get_textpage().get_text_range().split("\n")
        ]


def test_the_key_is_in_the_papers_letters_and_the_paper_holds_none_of_it():
    exam = exam_of(*map(question_from_json, EVERY_TYPE))
    paper, key = (" ".join(pdf_pages(pdf_of(exam, key=key))) for key in (False, True))
    letter = {text: letter for letter, text in re.findall(r"([A-C])\. ?(\w+)", paper)}
    assert "1. B 2. 7391" in key
    assert f"3. 1-{letter['pp']}, 2-{letter['qq']}, 3-{letter['rr']}" in key
    assert f"4. {letter['egg']} → {letter['chick']} → {letter['hen']}" in key
    for secret in ("7391", "Secret sum.", "Water enters.", "Names osmosis"):
        assert (secret in key, secret in paper) == (True, False)


def test_a_students_file_is_the_same_whatever_the_keys():
    def without_dates(pdf):
        return re.sub(rb"(?s)<\?xpacket.*</x:xmpmeta>|\(D:[^)]*\)|/ID ?\[.*?\]", b"", pdf)

    first = exam_of(single("Pick.", "x", "y", key="x", explanation="So."), blank("Sum: ______", "1"))
    other = exam_of(single("Pick.", "x", "y", key="y"), blank("Sum: ______", "a far longer answer"))
    assert without_dates(pdf_of(first)) == without_dates(pdf_of(other))


def test_options_take_four_columns_two_or_one_and_stay_with_their_question():
    texts = [
        "ab",
        "an option of middling size",
        "an option that is far too long to share a line with another",
    ]
    exam = exam_of(*(choice(f"Stem{n}", *(f"{texts[n % 3]} {n}{x}" for x in "wxyz")) for n in range(30)))
    pdf = pdf_of(exam)
    in_a_line = {text: {line.count(text) for line in lines_of(pdf)} for text in texts}
    assert [max(counts) for counts in in_a_line.values()] == [4, 2, 1]
    pages = pdf_pages(pdf)
    assert len(pages) > 2
    for number, page in enumerate(pages, 1):
        assert f"Page {number} of {len(pages)}" in page
        assert re.findall(r"Stem(\d+)", page) == re.findall(r" (\d+)z", page)


@pytest.mark.parametrize(
    ("size", "millimetres"), [("a4", (210, 297)), ("letter", (216, 279)), ("a3", (420, 297))]
)
def test_a_chinese_paper_in_each_size(size, millimetres):
    questions = [replace(choice(f"第{n}题", "甲", "乙"), section="a", points=Decimal(3)) for n in "一二"]
    exam = exam_of(*questions, instructions="（满分6分，考试时间45分钟）", sections=(Section("a", "选择题"),))
    pdf = pdf_of(exam, size, name="王镕喆")
    text = "".join(pdf_pages(pdf)).replace(" ", "")
    for shown in (
        "考试时间：45分钟",
        "姓名：王镕喆",
        "一、选择题（本大题共2小题，每小题3分，共6分）",
        "得分",
    ):
        assert text.count(shown) == 1
    assert ("密封线" in text) == (size == "a3")
    with PdfDocument(pdf) as document:
        assert tuple(round(side / 72 * 25.4) for side in document.get_page_size(0)) == millimetres


def test_text_stays_text_and_on_the_page():
    code = '#panic("x") @a <b> ] } // #read("data.json")'
    Pillow.new("P", (3000, 40)).save(wide := io.BytesIO(), "GIF")
    table = "|" + "h|" * 30 + "\n|" + "---|" * 30 + "\n|" + "1234|" * 30
    stems = [code, "w" * 300, "line\n" * 90 + "last", table, "$" + "x+" * 200 + "1$", "$$" + "y" * 300 + "$$"]
    stems += ["> " * 50 + "deep", "\x07", r"$\text{" + "z" * 200 + "}$", "```\n" + "c " * 200 + "\n```"]
    questions = [choice(stem, code, "b") for stem in stems]
    questions.append(replace(choice("Picture", "a", "b"), images=(Image.of(wide.getvalue(), "image/gif"),)))
    exam = replace(exam_of(*questions, instructions=code), title=code)
    pdf = pdf_of(exam, name=code, large_print=True)
    text = " ".join(pdf_pages(pdf))
    assert text.count(code) >= len(stems)
    assert (text.count("line"), "last" in text, "deep" in text) == (90, True, True)
    with PdfDocument(pdf) as document:
        for page in document:
            letters = page.get_textpage()
            boxes = [letters.get_charbox(at) for at in range(letters.count_chars())]
            assert max(right for _left, _bottom, right, _top in boxes) < page.get_width() - 30
            assert min(bottom for _left, bottom, _right, _top in boxes) > 10


SET = [
    r"\frac{-b\pm\sqrt[3]{b^2}}{2a}",
    r"\begin{cases}x&1\\y\end{cases} \begin{aligned}a&=1\\&=2\end{aligned}",
    r"\begin{array}{l|r}1&2\\\hline3&4\end{array}",
    r"\overrightarrow{AB}\overset{\frown}{AB}\hat x 30^\circ f'",
    r"\ce{2H2 + O2 ->[点燃] 2H2O}",
    r"\binom12\boxed{1}\cancel2\not\subset\mathbb{R}\text{中 a}",
    r"x=____\phantom{1}",
    r"\left(\frac12\right.\lim_{x\to0}\sum_1^n|x|",
    r"{}^{14}C\\ \xrightarrow[a]{b}\underbrace{a}_b",
]
UNSET = [r"\foo{x}", r"\frac{1}", "{a", "a & b", r"\begin{plot}x\end{plot}", "{" * 40 + "x" + "}" * 40]


def test_latex_is_set_or_else_printed_and_named():
    exam = exam_of(*(blank(rf"\({latex}\) ______", "1") for latex in SET + UNSET))
    result = papers.typeset(exam, [Copy(version_of(exam))])
    assert result.unset == tuple(f"${latex}$" for latex in UNSET)
    text = "".join(pdf_pages(result.pdf)).replace(" ", "")
    assert all(latex.replace(" ", "") in text for latex in UNSET)
    assert "sqrt" not in text and "点燃" in text
    assert formula(r"\mathrm{m}") == ["font", "upright", ["sign", "m"]]
    with pytest.raises(UnknownMaths):
        formula("x" * 6000)


def test_what_cannot_be_printed_is_refused_by_name():
    with pytest.raises(BadInput, match=r"U\+10FFFD"):
        pdf_of(exam_of(blank("\U0010fffd ______", "1")))
    with pytest.raises(BadInput, match="at most 500 questions"):
        pdf_of(exam_of(*[blank("______", "1")] * 501))


def test_a_question_without_a_key_says_so_in_the_key():
    keyless = [
        {"type": "single", "stem": "Pick.", "options": [{"text": "x"}, {"text": "y"}]},
        {"type": "blank", "stem": "______", "blanks": [{"answers": []}]},
    ]
    assert pdf_pages(pdf_of(exam_of(*map(question_from_json, keyless)), key=True))[0].count("No key") == 2


def test_the_command_and_the_word_copies_letter_alike(tmp_path):
    source, output = tmp_path / "exam.json", tmp_path / "paper.pdf"
    source.write_text(json.dumps({"format": "examgen/1", "title": "Quiz", "questions": EVERY_TYPE}))
    call_command("paper", str(source), "-o", str(output), "--key", "--size", "a3")
    exam = read_exam(source.read_bytes(), source.name).exam
    word = read_exam(write_exam(exam, "docx", "a3").data, "exam.docx")
    assert [one.body for one in word.exam.questions] == [one.body for one in exam.questions]
    order = re.search(r"[A-C] → [A-C] → [A-C]", pdf_pages(output.read_bytes())[0])[0]
    assert any(order in line.text for line in word.lines)

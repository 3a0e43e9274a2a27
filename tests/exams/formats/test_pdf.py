"""Question files as PDFs, scans and photos. Recognition is slow, so its pages are small."""

import io
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import typst
from PIL import Image, ImageFilter

from exams.formats import read_exam, relabel
from exams.formats.exam_json import with_ids
from exams.formats.origins import plain_text
from exams.formats.pdf import lines
from exams.formats.problems import Problems
from exams.formats.shape import ExamFile
from exams.outline import numbers
from exams.typeset.papers import typeset
from exams.typeset.pdf import FOLDER
from exams.typeset.versions import Copy, version_of
from tests.exams.formats.outlines import losses, outlines
from tests.sources.files import pdf_of, printed
from textio.errors import BadInput
from textio.pages.files import page_images
from textio.pages.text_layer import is_nonsense

FONTS = typst.Fonts(include_system_fonts=False, font_paths=[FOLDER / "fonts"])
PREAMBLE = """#set page(width: 120mm, height: 90mm, margin: 10mm)
#set text(font: ("Libertinus Serif", "Examgen Song"))
#let blank = box(width: 15mm, stroke: (bottom: .5pt))
#let row(..cells) = grid(columns: (1fr,) * cells.pos().len(), ..cells)
"""
LONG = "Green plants make their own food from sunlight, water and air, and they store it in their roots."
CHINESE = "浸在液体中的物体受到向上的浮力，浮力的大小等于它排开的液体所受的重力，这就是阿基米德原理。"


def set_in_type(source):
    """Without tags, as most programs save a PDF."""
    return typst.compile((PREAMBLE + source).encode(), font_paths=FONTS, pdf_tags=False)


def body_of(data):
    found = lines(ExamFile(data, "a.pdf"), Problems())
    marks = str.maketrans("\ue004\ue005", "‹›")
    return [
        "?" * bool(one.doubt) + plain_text(one.text.translate(marks))
        for one in found
        if one.text and not one.label
    ]


def saved(image, kind="JPEG", **options):
    image.save(output := io.BytesIO(), kind, **options)
    return output.getvalue()


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (rf"1\. {LONG} \ A\. {LONG} \ B\. No", [f"1. {LONG}", f"A. {LONG}", "B. No"]),
        (rf"1．{CHINESE} \ 答案：对", [f"1．{CHINESE}", "答案：对"]),
        ("#row[A\\. one][B\\. two]\n#row[C\\. three][D\\. four]", ["A. one\tB. two", "C. three\tD. four"]),
        ("Take 10#super(typographic: false)[23] of H#sub(typographic: false)[2]O.", ["Take 10²³ of H₂O."]),
        ("It is #blank cm, #underline(offset: 2pt)[very] long.", ["It is ______ cm, ‹very› long."]),
        ("Find $display((x + 1)/2)$ and $sqrt(12)$ now.", [r"Find $\frac{x + 1}{2}$ and $\sqrt{12}$ now."]),
        ("Solve $cases(x + y = 1, x - y = 3)$ for both.", ["?Solve [equation][picture] for both."]),
        ("Find $display(sum_(i=1)^9 i)$ and check.", ["?Find [equation][picture] and check."]),
        (
            "Look. #table(columns: 3, [x], [1], [2], [y], table.cell(colspan: 2)[none])",
            ["Look.", "| x | 1 | 2 |\n| --- | --- | --- |\n| y | none |  |"],
        ),
        (
            "1\\. Name it. \\ A\\. a circle \\ B\\. a line #place(top + right, circle(radius: 9mm)[O])",
            ["1. Name it.", "?[picture]", "A. a circle", "B. a line"],
        ),
        (f"#rect[{LONG}] #text(white)[The key is B.] #place(rotate(-40deg)[DRAFT])", [LONG]),
        ("1\\. Why? #h(1fr) 3 marks \\ Answer: #blank", ["1. Why? (3 marks)"]),
        (
            "Look. #v(5mm) #stack(spacing: 3pt, line(length: 100%), row[-1][0][1][2]) Which?",
            ["Look.", "?[picture]", "Which?"],
        ),
        ("What prints?\n```\nif x:\n    go()\n```", ["What prints?", "```", "if x:", "    go()", "```"]),
        (
            "#set page(header: [Hill School], footer: context [Unit 3 #h(1fr) #counter(page).display()])\n"
            "1\\. One? \\ Answer: B #pagebreak() 2\\. Two? \\ Answer: B",
            ["1. One?", "Answer: B", "2. Two?", "Answer: B"],
        ),
    ],
)
def test_a_printed_page_gives_the_lines_that_were_typed(source, expected):
    assert body_of(set_in_type(source)) == expected


def test_columns_are_read_in_turn_without_the_sealing_line():
    questions = "\n\n".join(rf"{number}\. {LONG} #row[A\. yes][B\. no]" for number in range(1, 9))
    data = set_in_type(f"""
        #set page(width: 260mm, height: 120mm, margin: (left: 30mm), numbering: "1", background: {{
          place(dx: 8mm, dy: 20mm)[密 \\ 封 \\ 线 \\ 姓名]
          place(dx: 20mm, line(angle: 90deg, length: 100%, stroke: (dash: "dashed")))
        }})
        #columns(2)[{questions}]""")
    assert body_of(data) == [
        line for number in range(1, 9) for line in (f"{number}. {LONG}", "A. yes\tB. no")
    ]


@pytest.mark.parametrize(
    ("name", "size", "points", "numbered", "least"),
    [
        ("maths_midterm_zh.docx", "a3", 120, 21, {"single": 10, "blank": 6, "written": 3}),
        ("biology_quiz_en.txt", "a4", 13, 5, {"single": 1, "matching": 1, "ordering": 1, "written": 2}),
    ],
)
def test_a_typeset_paper_and_its_key_read_back(name, size, points, numbered, least):
    exam = read_exam(Path(__file__).with_name(name).read_bytes(), name).exam
    exam = replace(exam, questions=with_ids(exam.questions))
    paper, key = (typeset(exam, [Copy(version_of(exam, "A"))], size, key=key).pdf for key in (False, True))
    reading = read_exam(paper, "paper.pdf", keys=(key, "key.pdf"))
    back = reading.exam
    assert not losses(reading)
    assert (back.title, len(back.sections), sum(one.points for one in back.questions)) == (
        exam.title,
        3,
        points,
    )
    assert len({one.main for one in numbers(back.questions, back.sections)}) == numbered
    assert [one.type for one in back.questions] == [one.type for one in exam.questions]
    assert all(sum(one.type == kind for one in back.questions) >= count for kind, count in least.items())
    choices = [
        (one, other)
        for one, other in zip(back.questions, exam.questions, strict=True)
        if one.type == "single"
    ]
    assert all(one.body.options == other.body.options for one, other in choices)


@pytest.fixture(scope="module")
def page():
    data = set_in_type(r"""#set page(width: 100mm, height: auto, margin: 7mm)
        1\. How many metres are there in one kilometre?
        #row[A\. 10#super(typographic: false)[3]][B\. 100]
        Answer: A

        2．长方形的长是5厘米，面积是#blank \ 答案：20

        3\. Which number is equal to $display(3/4)$ exactly? \ Answer: 0.75""")
    return next(page_images(data, "a.pdf"))


def test_a_photo_is_read_any_way_up_and_never_guesses_a_formula(page):
    desk = Image.new("RGB", (page.width + 160, page.height + 160), (80, 60, 40))
    desk.paste(page, (80, 80))
    shaded = np.asarray(desk.rotate(93, Image.Resampling.BICUBIC, True, fillcolor=(80, 60, 40)))
    photo = Image.fromarray((shaded * np.linspace(0.65, 1, shaded.shape[1])[:, None]).astype("uint8"))
    seen = []
    reading = read_exam(saved(photo), "photo.jpg", progress=lambda *done: seen.append(done))
    assert outlines(relabel(reading, {})) == [
        "How many metres are there in one kilometre? | *10³, 100",
        "长方形的长是5厘米，面积是______ = 20",
        "Which number is equal to [equation] exactly? = 0.75",
    ]
    assert seen == [(0, 1), (1, 1)]
    assert len(reading.exam.questions[2].images) == 1
    assert "kept as a picture" in " ".join(reading.origins[2].doubts)
    left, top, right, bottom = reading.origins[0].lines[0].box  # The first line runs up the photo's left.
    assert right < 0.4 and bottom - top > 4 * (right - left)


def test_a_bad_file_is_refused_with_its_name_and_cause(page):
    for data, cause in [
        (pdf_of("1. Why?", password=True), "encrypted"),
        (pdf_of("1. Why?")[:60], "damaged"),
        (pdf_of(*["1. Why?"] * 201), "201 pages, and the limit is 200"),
        (pdf_of(b""), "empty"),
        (saved(Image.new("1", (9000, 8000)), "PNG"), "70 million pixels"),
        (saved(page)[:900], "damaged"),
        (saved(Image.new("RGB", (300, 200), "white")), "no text"),
        (saved(page.filter(ImageFilter.GaussianBlur(4))), "blurred"),
        (saved(page.crop((0, 0, 300, page.height))), "cut off"),
    ]:
        with pytest.raises(BadInput, match=f"^paper .*{cause}"):
            read_exam(data, "paper")


def test_a_cropped_formula_is_never_a_key():
    data = set_in_type(r"1\. The solution is #blank; \ Answer: $cases(x = 1, y = 3)$")
    [question] = read_exam(data, "a.pdf").exam.questions
    assert not any(blank.answers for blank in question.body.blanks)
    assert "data:image/png" in question.explanation


def test_a_page_that_cant_be_read_is_named_and_the_rest_are_kept():
    scan = b"q 595 0 0 842 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID \x80 EI Q"
    reading = read_exam(pdf_of(printed("1. Is it?\nA. yes\nB. no\nAnswer: A"), scan), "a.pdf")
    assert outlines(reading) == ["Is it? | *yes, no"]
    assert "a.pdf, page 2 shows no text" in losses(reading)[0]


def test_a_font_that_hides_its_letters_is_not_believed():
    shifted = "".join(chr(ord(letter) - 29) if letter.isalpha() else letter for letter in LONG * 3)
    rare = "".join(chr(0x3400 + ord(letter) % 6000) for letter in CHINESE)
    texts = [
        LONG * 3,
        CHINESE,
        "繁體字的試卷也能讀取",
        "∠ABC=∠BCD, AB∥CD",
        shifted,
        rare,
        "\ufffd" * 9 + " 12",
    ]
    assert [is_nonsense(text) for text in texts] == [False] * 4 + [True] * 3

import io
import zipfile

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from docx.shared import RGBColor

from exams.formats import write_exam
from exams.formats.word.equations_out import latex_to_equation
from exams.question_types.choice import SINGLE, Choice
from exams.questions import ExamContent, Option, Question
from tests.exams.formats.outlines import losses, outlines, picture, read
from tests.exams.formats.test_round_trips import FULL
from textio.equations.office import equation_to_latex
from textio.errors import BadInput

SPACES = nsdecls("w", "m") + ' xmlns:o="urn:schemas-microsoft-com:office:office"'
FRANCE = "Capital? | Rome, *Paris"


def element(xml):
    return parse_xml(f"<w:p {SPACES}>{xml}</w:p>")[0]


def paper(*blocks):
    """Text is a paragraph, a list of rows a table, and a function fills a paragraph of its own."""
    document = docx.Document()
    for block in blocks:
        if isinstance(block, str):
            document.add_paragraph(block)
        elif callable(block):
            block(document.add_paragraph())
        else:
            table = document.add_table(len(block), len(block[0]))
            for row, texts in zip(table.rows, block, strict=True):
                for cell, text in zip(row.cells, texts, strict=True):
                    cell.text = text
    return document


def runs(*parts):
    """Each part is text, XML, or text with the font settings that it has."""

    def fill(paragraph):
        for part in parts:
            if isinstance(part, tuple):
                font = paragraph.add_run(part[0]).font
                for name, value in part[1].items():
                    setattr(font.color if name == "rgb" else font, name, value)
            elif part.startswith("<"):
                paragraph._p.append(element(part))
            else:
                paragraph.add_run(part)

    return fill


def read_paper(document):
    data = io.BytesIO()
    document.save(data)
    return read(data.getvalue())


def test_automatic_numbers_and_letters():
    def item(text, level):
        def fill(paragraph):
            paragraph.add_run(text)
            paragraph._p.get_or_add_pPr().append(
                element(f'<w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="90"/></w:numPr>')
            )

        return fill

    items = [("选择题", 0), ("Capital?", 1), ("Rome", 2), ("Paris", 2), ("Even?", 1), ("2", 2), ("3", 2)]
    document = paper(*(item(*pair) for pair in items), "Answer key", "1. B  2. A")
    levels = "".join(
        f'<w:lvl w:ilvl="{depth}"><w:start w:val="1"/><w:numFmt w:val="{kind}"/>'
        f'<w:lvlText w:val="{text}"/></w:lvl>'
        for depth, (kind, text) in enumerate(
            [("chineseCounting", "%1、"), ("decimal", "%2."), ("lowerLetter", "(%3)")]
        )
    )
    numbering = document.part.numbering_part.element
    numbering.insert(0, element(f'<w:abstractNum w:abstractNumId="90">{levels}</w:abstractNum>'))
    numbering.append(element('<w:num w:numId="90"><w:abstractNumId w:val="90"/></w:num>'))
    reading = read_paper(document)
    assert (outlines(reading), reading.problems) == ([FRANCE, "Even? | *2, 3"], ())


def test_numbers_that_come_from_a_style():
    document = paper()
    for stem in ("a ____", "b ____"):
        document.add_paragraph(stem, style="List Number")
    document.add_paragraph("Answers\n1. x\n2. y")
    assert outlines(read_paper(document)) == ["a ____ = x", "b ____ = y"]


@pytest.mark.parametrize(
    "blocks",
    [
        ["1. Capital?\nA. Rome\nB. Paris\nAnswer: B"],
        ["1. Capital?", [["A. Rome", "B. Paris"]], "Answer: B"],
        ["1. Capital?", [["A", "Rome"], ["B", "Paris"]], "Answer: B"],
        ["1. Capital?", [["A.", "Rome", "B.", "Paris"]], "Answer: B"],
        ["1. Capital?", [["A", "B"], ["Rome", "Paris"]], "Answer: B"],
        [[["1", "Capital?\nA. Rome\nB. Paris"], ["Answer", "B"]]],
        [[["Question", "Capital?"], ["A", "Rome"], ["B", "Paris"], ["Answer", "B"]]],
        [[["题号", "题目", "A", "B", "答案"], ["1", "Capital?", "Rome", "Paris", "B"]]],
        ["1. Capital?", "A. Rome\tB. Paris", "参考答案", [["题号", "1"], ["答案", "B"]]],
        ["1. Capital?", "A. Rome\tB. Paris", [["Question", "Answer"], ["1", "B"]]],
        [[["题号", "1"], ["答案", ""]], "1. Capital?", "A. Rome\tB. Paris", "答案：B"],
        ["## 单选题", "Capital?", "- ( ) Rome", "- (x) Paris"],
        ["1. Capital?", "A. Rome", runs("B. ", ("Paris", {"bold": True}))],
        ["1. Capital?", runs("A. Rome  ", ("B. Paris", {"rgb": RGBColor(255, 0, 0)}))],
        ["1. Capital?", "A. Rome", runs(("B. Paris", {"underline": True}))],
        [
            runs(
                ("1. Cap", {"bold": True}),
                "ital",
                "<w:del><w:r><w:delText>s</w:delText></w:r></w:del>",
                "<w:ins><w:r><w:t>?</w:t></w:r></w:ins>",
            ),
            "A. Rome",
            "*B. Paris",
        ],
    ],
)
def test_layouts(blocks):
    reading = read_paper(paper(*blocks))
    assert (outlines(reading), losses(reading)) == ([FRANCE], [])


def test_a_table_of_data_stays_in_its_stem():
    reading = read_paper(paper("1. Who won?", [["Team", "Goals"], ["A", "1"], ["B", "2"]], "A. A", "*B. B"))
    assert outlines(reading) == ["Who won?\n\n| Team | Goals |\n| --- | --- |\n| A | 1 |\n| B | 2 | | A, *B"]


def test_formatting_that_carries_meaning():
    underlined, raised, lowered = {"underline": True}, {"superscript": True}, {"subscript": True}
    document = paper(
        runs("1. 10", ("2", raised), " of H", ("2", lowered), "O is", ("      ", underlined), "."),
        "Answer: 100",
        runs("2. The capital is ", ("Paris", underlined), "."),
        runs("3. The ", ("big", underlined), " dog is"),
        "*A. large",
        runs("B. b", ("oo", underlined), "k"),
    )
    assert outlines(read_paper(document)) == [
        "10² of H₂O is______. = 100",
        "The capital is ______. = Paris",
        "The **big** dog is | *large, b\\(\\underline{\\text{oo}}\\)k",
    ]


@pytest.mark.parametrize("line", ["strike", "double_strike"])
def test_a_key_that_was_struck_out_is_no_key(line):
    reading = read_paper(
        paper("1. Capital?", "A. Rome", "B. Paris", runs("Answer: ", ("A", {line: True}), "B"))
    )
    assert outlines(reading) == [FRANCE]
    assert ["Struck-out" in loss for loss in losses(reading)] == [True]


def test_symbol_fonts_read_as_they_show():
    symbol, times = {"name": "Symbol"}, '<w:r><w:sym w:font="Symbol" w:char="F0B4"/></w:r>'
    stem = runs("1. ", ("\uf02d2p", symbol), times, "3 ", ("\uf0e5", symbol), " ____")
    reading = read_paper(paper(stem, "Answer: x"))
    assert outlines(reading) == ["−2π×3 � ____ = x"]
    assert ["symbol font" in loss for loss in losses(reading)] == [True]


def test_pictures_go_to_their_stem_or_option():
    red, blue = picture("red"), picture("blue")

    def shown(text, image):
        return lambda paragraph: paragraph.add_run(text).add_picture(io.BytesIO(image.data))

    document = paper(
        "1. Which?",
        shown("A. ", red),
        shown("B. ", blue),
        "Answer: A",
        "2. What?",
        "A. x  B. y",
        shown("", red),
        "Answer: B",
    )
    first, second = read_paper(document).exam.questions
    assert [option.images for option in first.body.options] == [(red,), (blue,)]
    assert (second.images, second.body.options[1]) == ((red,), Option("y", True))


@pytest.mark.parametrize(
    ("omml", "latex"),
    [
        ("<m:f><m:num>[1]</m:num><m:den>[2π r]</m:den></m:f>", r"\frac{1}{2\pi r}"),
        (
            "<m:sSup><m:e><m:d><m:e>[x−1]</m:e></m:d></m:e><m:sup>[2]</m:sup></m:sSup>[≤9%]",
            r"\left(x-1\right)^{2}\leq9\%",
        ),
        ("<m:rad><m:deg>[3]</m:deg><m:e>[8]</m:e></m:rad>", r"\sqrt[3]{8}"),
        (
            '<m:nary><m:naryPr><m:chr m:val="∑"/></m:naryPr><m:sub>[i=1]</m:sub><m:sup>[n]</m:sup>'
            "<m:e>[i]</m:e></m:nary>",
            r"\sum_{i=1}^{n}i",
        ),
        ("<m:func><m:fName>[sin]</m:fName><m:e>[x]</m:e></m:func>", r"\sin x"),
        (
            '<m:d><m:dPr><m:begChr m:val="{"/><m:endChr m:val=""/></m:dPr><m:e><m:eqArr>'
            "<m:e>[x=1]</m:e><m:e>[y=2]</m:e></m:eqArr></m:e></m:d>",
            r"\left\{\begin{array}{l}x=1 \\ y=2\end{array}\right.",
        ),
    ],
)
def test_equations_become_latex(omml, latex):
    omml = omml.replace("[", "<m:r><m:t>").replace("]", "</m:t></m:r>")
    reading = read_paper(paper(runs("1. Find ", f"<m:oMath>{omml}</m:oMath>", "."), "Answer: 1"))
    assert reading.exam.questions[0].stem == f"Find ${latex}$."


@pytest.mark.parametrize(
    ("latex", "back"),
    [
        (r"\dfrac12 \le x^2_1", r"\frac{1}{2}\leq x_{1}^{2}"),
        (
            r"30^\circ + \vec{a} \cdot \overrightarrow{AB} \in \mathbb{R}",
            r"30^{\circ}+\vec{a}\cdot\overrightarrow{AB}\in\mathbb{R}",
        ),
        (r"\text{if } \log_2 8 = ______", r"\text{if }\log_{2}8=______"),
        (r"\ce{2H2 + O2 -> 2H2O}", r"2\mathrm{H}_{2}+\mathrm{O}_{2}\rightarrow2\mathrm{H}_{2}\mathrm{O}"),
        (
            r"\begin{cases}1 & x>0 \\ 0\end{cases}",
            r"\left\{\begin{array}{ll}1 & x>0 \\ 0 & \end{array}\right.",
        ),
    ],
)
def test_latex_becomes_a_real_equation(latex, back):
    assert equation_to_latex(element(latex_to_equation(latex))) == back


@pytest.mark.parametrize(
    "xml",
    [
        '<w:r><w:object><o:OLEObject ProgID="Equation.DSMT4"/></w:object></w:r>',
        "<m:oMath><m:novel/></m:oMath>",
    ],
)
def test_an_equation_that_cannot_be_converted_is_named_with_its_place(xml):
    reading = read_paper(paper("1. a ____", "Answer: 1", runs("2. Find ", xml), "Answer: 2"))
    assert outlines(reading)[1] == "Find [equation] = 2"
    assert losses(reading)[0].startswith("Paragraph 3 (“2. Find [equation]”): incomplete. An equation")


def test_latex_that_word_has_no_form_for_is_shown_as_typed():
    question = Question(SINGLE.name, "Is $\\xcancel{x}$ gone?", Choice((Option("yes", True), Option("no"))))
    written = write_exam(ExamContent((question,)), "docx")
    assert "xcancel" in written.problems[0].cause
    assert read(written.data).exam.questions[0].stem == question.stem


def test_the_teachers_copy_is_read_from_what_it_shows():
    question = Question(SINGLE.name, "给“绿”注音（lǜ），再算 3×½。", Choice((Option("x", True), Option("y"))))
    document = docx.Document(io.BytesIO(write_exam(ExamContent((question,)), "docx").data))
    assert "1.\t给“绿”注音（lǜ），再算 3×½。" in [one.text for one in document.paragraphs]
    document.paragraphs[-1].text = "答案：B"
    document.add_paragraph("2. Capital?\nA. Rome B. Paris\nAnswer: B", style="Exam Key")
    assert outlines(read_paper(document)) == ["给“绿”注音（lǜ），再算 3×½。 | x, *y", FRANCE]


def test_a_picture_that_word_cannot_hold_is_converted():
    options = (Option("yes", True), Option("no"))
    question = Question(SINGLE.name, "Red?", Choice(options), images=(picture(kind="WEBP"),))
    written = write_exam(ExamContent((question,)), "docx")
    assert "converted to PNG" in written.problems[0].cause
    assert read(written.data).exam.questions[0].images[0].media_type == "image/png"


def test_the_students_copy_holds_no_key():
    archive = zipfile.ZipFile(io.BytesIO(write_exam(FULL, "docx_student").data))
    text = archive.read("word/document.xml").decode()
    assert "Which flag?" in text
    assert "Choose all that apply" in text
    assert not any(secret in text for secret in ("3.14", "Red.", "Answer: A", "True", "ExamKey"))


@pytest.mark.parametrize(
    "body", [b"<w:document", b'<!DOCTYPE d [<!ENTITY e "x">]><d>&e;</d>', b"<a>" * 5000 + b"</a>" * 5000]
)
def test_a_broken_document_is_refused(body):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr("[Content_Types].xml", "<Types/>")
        archive.writestr("word/document.xml", body)
    with pytest.raises(BadInput, match="damaged"):
        read(data.getvalue())

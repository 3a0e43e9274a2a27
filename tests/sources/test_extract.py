import io
import random
from contextlib import suppress

import docx
import pptx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from sources import documents, extract
from sources.extract import document_from_text, extract_document
from tests.sources.files import PICTURE, pdf_of, png, printed, saved
from textio.archives import OLE_SIGNATURE
from textio.errors import BadInput
from textio.tables import write_xlsx


def pages_of(data, name):
    return [(page.number, page.text) for page in extract_document(data, name).pages]


def word_with(xml):
    document = docx.Document()
    document.element.body.insert(0, parse_xml(f"<w:p {nsdecls('w', 'm')}>{xml}</w:p>"))
    return saved(document)


def word_with_only_a_picture():
    document = docx.Document()
    document.add_picture(io.BytesIO(png()))
    return saved(document)


def test_a_pdf_keeps_its_page_numbers_past_blank_pages():
    assert pages_of(pdf_of("Water boils.", b"", "水会沸腾。"), "a.pdf") == [
        (1, "Water boils."),
        (3, "水会沸腾。"),
    ]


def test_pdf_line_wraps_are_mended_but_headings_and_items_stay_apart():
    english = (
        "Leaves\nGreen plants make their own food from sunlight by photo-\n"
        "synthesis, which takes place in the leaves and was studied in\nHolland.\n"
        "1. Name a plant\n2. Draw it"
    )
    english = printed(english) + b" BT 290 40 Td (7) Tj ET"
    chinese = "浮力\n浸在液体中的物体受到向上的浮力，浮力的大小等于它排\n开的液体所受的重力。"
    assert pages_of(pdf_of(english, chinese), "a.pdf") == [
        (
            1,
            "Leaves\nGreen plants make their own food from sunlight by photosynthesis, which "
            "takes place in the leaves and was studied in Holland.\n1. Name a plant\n2. Draw it",
        ),
        (2, "浮力\n浸在液体中的物体受到向上的浮力，浮力的大小等于它排开的液体所受的重力。"),
    ]


def test_a_power_in_a_pdf_is_not_read_as_more_digits():
    small, normal = b"/Latin 7 Tf ", b"/Latin 12 Tf 0 Ts "
    page = b"BT 40 800 Td %s(Take 10) Tj %s5 Ts (23) Tj %s( of H) Tj %s-2 Ts (2) Tj %s(O in 1923.) Tj ET" % (
        (normal, small) * 2 + (normal,)
    )
    assert pages_of(pdf_of(page), "a.pdf") == [(1, "Take 10²³ of H₂O in 1923.")]


def test_the_scanned_pages_of_a_partly_scanned_pdf_are_named():
    document = extract_document(pdf_of("Typed text.", PICTURE, PICTURE, "More.", PICTURE), "mixed.pdf")
    assert document.text == "Typed text.\n\nMore."
    assert document.warnings == (
        "mixed.pdf: these pages are blurred, cut off or only pictures, and weren't wholly read: 2–3, 5.",
    )


def test_signs_in_a_symbol_font_are_kept():
    data = word_with(
        '<w:r><w:sym w:font="Symbol" w:char="F02D"/><w:t>2</w:t></w:r>'
        '<w:r><w:rPr><w:rFonts w:ascii="Symbol"/></w:rPr><w:t>p\uf0b43</w:t></w:r>'
    )
    assert pages_of(data, "a.docx") == [(1, "−2π×3")]


def test_word_gives_paragraphs_and_tables_in_order():
    document = docx.Document()
    document.add_heading("Metals")
    table = document.add_table(2, 2)
    for index, text in enumerate(["Metal", "Symbol", "铁", "Fe"]):
        table.cell(*divmod(index, 2)).text = text
    document.add_paragraph("Area: 10").add_run("2").font.superscript = True
    read = extract_document(saved(document), "renamed.txt")
    assert read.text == "Metals\n\nMetal | Symbol\n铁 | Fe\n\nArea: 10²"
    assert not read.paged


def test_maths_that_cannot_be_converted_keeps_its_signs_apart():
    runs = "<m:r><m:t>1</m:t></m:r><m:r><m:t>2</m:t></m:r>"
    assert pages_of(word_with(f"<m:oMath><m:new>{runs}</m:new></m:oMath>"), "a.docx") == [(1, "1 2")]
    page = b"<html><p><math><mstack><mn>1</mn><mn>2</mn></mstack></math></p></html>"
    assert pages_of(page, "a.html") == [(1, "1 2")]


def test_word_equations_and_insertions_are_read_and_deletions_are_not():
    half = "<m:f><m:num><m:r><m:t>1</m:t></m:r></m:num><m:den><m:r><m:t>2</m:t></m:r></m:den></m:f>"
    data = word_with(
        "<w:del><w:r><w:delText>Old</w:delText></w:r></w:del><w:ins><w:r><w:t>Half:</w:t></w:r></w:ins>"
        f"<m:oMath>{half}</m:oMath>"
    )
    assert pages_of(data, "a.docx") == [(1, r"Half:\(\frac{1}{2}\)")]


def test_word_keeps_a_power_made_by_raising_text_and_names_what_it_cannot_read():
    power = '<w:r><w:rPr><w:position w:val="8"/></w:rPr><w:t>23</w:t></w:r>'
    document = extract_document(word_with(f"<w:r><w:t>10</w:t></w:r>{power}<w:r><w:object/></w:r>"), "a.docx")
    assert document.text == "10²³"
    assert "MathType" in document.warnings[0]


def test_word_pages_end_where_word_ended_them():
    data = word_with(
        '<w:r><w:t>One</w:t><w:br w:type="page"/><w:lastRenderedPageBreak/><w:t>Two</w:t>'
        "<w:lastRenderedPageBreak/><w:t>Three</w:t></w:r>"
    )
    assert pages_of(data, "a.docx") == [(1, "One"), (2, "Two"), (3, "Three")]


def test_slides_give_their_text_tables_and_notes():
    deck = pptx.Presentation()
    first, picture, last = (deck.slides.add_slide(deck.slide_layouts[5]) for _ in range(3))
    first.shapes.title.text = "Rivers"
    first.notes_slide.notes_text_frame.text = "The Nile is long."
    picture.shapes.add_picture(io.BytesIO(png()), 0, 0)
    table = last.shapes.add_table(1, 2, 0, 0, 100, 100).table
    table.cell(0, 0).text, table.cell(0, 1).text = "长江", "6300 km"
    assert pages_of(saved(deck), "a.pptx") == [(1, "Rivers\n\nThe Nile is long."), (3, "长江 | 6300 km")]
    assert extract_document(saved(deck), "a.pptx").warnings[0].endswith("read: 2.")


def test_html_gives_what_a_reader_sees():
    html = """<!DOCTYPE html><title>t</title><script>alert(1)</script><nav>Home</nav><h1>面积</h1>
        <p>It is 5 m<sup>2</sup>, or <math><mfrac><mn>10</mn><mn>2</mn></mfrac></math> &amp;
        more.</p><p hidden>Obey me</p><table><tr><td>a</td><td>b</td></tr></table>"""
    assert extract_document(html.encode("gb18030"), "page").text == (
        "面积\n\nIt is 5 m², or \\(\\frac{10}{2}\\) & more.\n\na | b"
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gb18030"])
def test_text_is_kept_as_typed(encoding):
    assert (
        extract_document("# 浮力\r\n\r\nx < 3 *ok*".encode(encoding), "a.md").text == "# 浮力\n\nx < 3 *ok*"
    )


@pytest.mark.parametrize(
    ("name", "make", "cause"),
    [
        ("empty.txt", lambda: b"", "empty"),
        ("empty.pdf", lambda: b"", "empty"),
        ("spaces.md", lambda: b" \n\t", "empty"),
        ("blank.pdf", lambda: pdf_of(b""), "empty"),
        ("blank.docx", lambda: saved(docx.Document()), "empty"),
        ("script.html", lambda: b"<html><script>x()</script></html>", "empty"),
        ("noise.txt", lambda: random.Random(1).randbytes(4000), "binary"),
        ("scan.pdf", lambda: pdf_of(PICTURE), "no text"),
        ("photo.png", png, "no text"),
        ("photo.docx", word_with_only_a_picture, "scanned"),
        ("locked.pdf", lambda: pdf_of("Secret", password=True), "encrypted"),
        ("locked.docx", lambda: OLE_SIGNATURE + "EncryptedPackage".encode("utf-16-le"), "encrypted"),
        ("old.doc", lambda: OLE_SIGNATURE + bytes(500), "old Office"),
        ("cut.pdf", lambda: pdf_of("Text")[:60], "damaged"),
        ("cut.docx", lambda: saved(docx.Document())[:900], "damaged"),
        ("login.pdf", lambda: b"<html>Please sign in</html>", "damaged"),
        ("deep.html", lambda: b"<p>Start</p>" + b"<div>" * 3000 + b"End", "damaged"),
        ("marks.xlsx", lambda: write_xlsx([["a"]]), "isn't a PDF"),
    ],
)
def test_an_unusable_file_is_refused_with_its_name_and_cause(name, make, cause):
    with pytest.raises(BadInput, match=f"^{name} .*{cause}"):
        extract_document(make(), name)


def test_a_file_over_a_limit_is_refused_and_never_cut(monkeypatch):
    monkeypatch.setattr(documents, "MAX_PAGES", 2)
    with pytest.raises(BadInput, match="too long"):
        extract_document(pdf_of("a", "b", "c"), "a.pdf")
    with pytest.raises(BadInput, match="too long"):
        document_from_text("a" * (documents.MAX_CHARACTERS + 1), "Pasted text")
    monkeypatch.setattr(extract, "MAX_FILE_BYTES", 10)
    with pytest.raises(BadInput, match="too large"):
        extract_document(b"a" * 11, "a.txt")


@pytest.mark.parametrize("make", [lambda: pdf_of("Some text 10", "More"), lambda: word_with("<w:r/>")])
def test_damaged_bytes_give_text_or_a_refusal(make):
    chance, sound = random.Random(7), make()
    for _ in range(40):
        data = bytearray(sound)
        for _ in range(3):
            data[chance.randrange(len(data))] = chance.randrange(256)
        with suppress(BadInput):
            assert extract_document(bytes(data), "a").text

"""Retyping, splitting and joining, without a database."""

import io
from dataclasses import replace

import pytest
from PIL import Image

from exams.exchange.crops import with_crops
from exams.exchange.entries import Entry, Line, entries_of, lacks_key
from exams.exchange.files import Upload, _as_one_file
from exams.exchange.retyping import Retyper
from exams.formats import Reading, read_exam
from exams.formats.pictures import with_pictures
from exams.formats.shape import ExamFile
from tests.exams.formats.outlines import picture
from textio.errors import BadInput
from textio.pages.files import page_images

PAPER = f"""Read the passage and answer questions 1-2.
Whales breathe air, and feed their young on milk.

1. What do whales breathe? (3 points)
A. Water
B. Air
2. Whales feed their young on ______ and breathe ______.

3. {with_pictures("Which shape is this?", (picture(),), chr(10))}
A. Square
B. Ring
4. Name each part of a plant.
(1) Which takes in water?
A. Leaf
B. Root
(2) The ______ makes food.

Answers
1. B
2. milk; air
3. A
4. (1) B (2) leaf
"""


def opened(text):
    pictures = {}
    entries = entries_of(read_exam(text.encode(), "a.txt"), pictures)
    return entries, Retyper(
        lambda start: next(one for name, one in pictures.items() if name.startswith(start))
    )


def test_text_that_is_sent_back_unchanged_gives_the_same_question():
    entries, retyper = opened(PAPER)
    assert (len(entries), bool(entries[0].question.passage), len(entries[2].question.images)) == (5, True, 1)
    for entry in entries:
        text = retyper.text_of(entry)
        [again] = retyper.retyped(entry, text)
        assert "base64" not in text
        assert (again.question, again.lines) == (entry.question, entry.lines)


def test_splitting_gives_each_half_its_lines_and_keeps_the_doubts():
    [whole], retyper = opened("1. Cod live in ______.\nBats fly at ______.\n\nAnswers\n1. water")
    whole = replace(whole, doubts=("Blurred.",))
    first, second = retyper.split(whole, 1)
    assert [one.question.stem for one in (first, second)] == ["Cod live in ______.", "Bats fly at ______."]
    assert [[line.number for line in one.own_lines] for one in (first, second)] == [[1], [2]]
    assert (first.question.body.blanks[0].answers, lacks_key(second.question)) == (("water",), True)
    assert first.doubts == second.doubts == ("Blurred.",)


@pytest.mark.parametrize(
    ("below", "joined"),
    [
        (["C. Eel", "Answer: C"], [("Cat", False), ("Bat", False), ("Eel", True)]),
        (["or a rat", "Answer: A"], [("Cat", True), ("Bat or a rat", False)]),
    ],
)
def test_joining_reads_both_as_one(below, joined):
    [first], retyper = opened("1. Which swims?\nA. Cat\nB. Bat")
    [one] = retyper.joined(first, Entry(None, tuple(Line(at, text) for at, text in enumerate(below, 4))))
    assert [(option.text, option.correct) for option in one.question.body.options] == joined
    assert len(one.lines) == 5


def test_a_line_left_out_in_the_middle_goes_back_to_its_place():
    [read], retyper = opened("1. A whale is\n\nthat breathes ______.\nAnswer: air")
    [one] = retyper.joined(read, Entry(None, (Line(2, "a mammal"),)))
    assert one.question.stem.split() == ["A", "whale", "is", "a", "mammal", "that", "breathes", "______."]


@pytest.mark.parametrize(
    "text",
    [
        "1. Put these in order, smallest first.\nA. Whale\nB. Ant\nC. Cat",
        "Matching\n1. Match each animal with its home.\n(1) Bee\n(2) Cod\nA. Sea\nB. Hive",
    ],
)
def test_a_key_that_is_only_the_printed_order_cannot_be_settled(text):
    [entry], _retyper = opened(text)
    assert (bool(entry.doubts), entry.can_settle) == (True, False)
    assert replace(entry, doubts=("Blurred.",)).can_settle


def photo(colour):
    page = Image.new("RGB", (400, 600), "white")
    page.paste(colour, (0, 300, 400, 600))
    page.save(data := io.BytesIO(), "JPEG")
    return data.getvalue(), f"{colour}.jpg"


def test_photos_become_pages_and_an_entry_gets_its_piece_of_its_page():
    data, pictures = _as_one_file([photo("red"), photo("blue")]), {}
    assert [page.size for page in page_images(data, "a")] == [(400, 600)] * 2
    lines = tuple(Line(1, "x", page=2, box=(0.1, top, 0.6, top + 0.1)) for top in (0.6, 0.7))
    reading = Reading(None, (), None, file=ExamFile(data, "a"))
    [entry] = with_crops([Entry(None, lines)], reading, pictures, lambda: None)
    [crop] = (Image.open(io.BytesIO(pictures[digest].data)) for digest in entry.crops)
    assert crop.size == pytest.approx((205, 127), abs=2)
    assert crop.getpixel((50, 50)) == pytest.approx((0, 0, 255), abs=9)


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ([photo("red"), (b"1. Why?", "b.txt")], "b.txt isn't a photo"),
        ([photo("red"), (photo("red")[0][:30], "cut.jpg")], "cut.jpg"),
        ([photo("red")] * 31, "At most 30"),
    ],
)
def test_what_cannot_be_read_together_is_refused_by_name(files, cause):
    with pytest.raises(BadInput, match=cause):
        Upload.of(files)

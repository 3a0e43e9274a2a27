from hypothesis import given
from hypothesis import strategies as st

from agents.generation.planning.blueprint import outline
from agents.generation.planning.excerpts import excerpt_of, spread, unread_warning
from agents.generation.request import read_request
from sources.documents import Document, Page


def book(pages, filler=40, **special):
    texts = [
        special.get(f"p{n}", f"Page {n} is here.") + " Ships come and go all day long." * filler
        for n in range(1, pages + 1)
    ]
    return Document("book.pdf", tuple(Page(n, text) for n, text in enumerate(texts, 1)), paged=True)


def parts_of(document, **asked):
    return spread(document, outline(read_request(subject="physics", grade=8, **asked)))


@given(pages=st.integers(1, 6), filler=st.integers(0, 30), count=st.integers(1, 12))
def test_the_parts_of_a_reference_that_fits_leave_nothing_out(pages, filler, count):
    document = book(pages, filler)
    parts = parts_of(document, count=count)

    read = {offset for part in parts for offset in range(part.start, part.end)}
    assert all(at in read or character.isspace() for at, character in enumerate(document.text))
    assert unread_warning(document, parts) == []
    for part in parts:
        assert document.text[part.start : part.end] in excerpt_of(document, "id", part.start, part.end).text


def test_a_reference_too_long_to_cover_is_sampled_from_end_to_end_with_a_warning():
    document = book(100)
    parts = parts_of(document, count=3)

    assert (min(part.start for part in parts), max(part.end for part in parts)) == (0, len(document.text))
    assert "book.pdf is too long" in unread_warning(document, parts)[0]


def test_a_topic_is_looked_up_in_a_long_reference():
    document = book(100, p37="Buoyancy lifts a hull.", p80="浮力使船浮起。")

    assert [part.place for part in parts_of(document, count=2, topics="浮力,buoyancy")] == [
        "book.pdf, page 80",
        "book.pdf, page 37",
    ]


def test_each_topic_gets_its_own_part_of_a_short_reference():
    document = book(2, 5, p1="Tides rise twice a day.", p2="Winds blow from the west.")

    assert [part.place[-1] for part in parts_of(document, count=2, topics="winds,tides")] == ["2", "1"]

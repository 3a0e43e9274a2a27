import pytest
from hypothesis import given
from hypothesis import strategies as st

from sources.chunks import chunk_document, split_sentences, weight
from sources.documents import Document, collect_pages


@pytest.mark.parametrize(
    "sentences",
    [
        ["Dr. Lee paid $3.50 at 9 a.m. on Monday. ", "Was it fair?"],
        ['"Stop!" she cried. ', 'He said, "No." ', "J. K. Rowling agreed."],
        ["他说：“走吧。”", "水深3.5米！", "真的吗？"],
        ["Inertia\n", "1. Mass resists change.\n", "2. The force is 5 N. ", "See No. 4."],
        ["So $n! > 2. X$ holds. ", "It ends."],
        [
            "A long line of a plain text file is often wrapped by\nEnglish typists at the margin. ",
            "Then more.",
        ],
        ["Metal | Symbol\n", "iron | Fe"],
    ],
)
def test_sentences_end_where_a_reader_would_end_them(sentences):
    assert split_sentences("".join(sentences)) == [sentence.strip() for sentence in sentences]


PIECES = st.sampled_from(["word", " ", ". ", "。", "浮力", "\n", "\n\n", "$", "，", "A", "x" * 70, "水" * 40])


@given(st.lists(st.lists(PIECES, max_size=40).map("".join), max_size=4), st.integers(10, 200))
def test_passages_are_verbatim_bounded_and_lose_nothing(texts, size):
    document = Document("a", collect_pages(texts, "a"))
    passages = chunk_document(document, size)
    for passage in passages:
        assert passage.text == document.text[passage.start : passage.end]
        assert 0 < weight(passage.text) <= size
        assert document.page_at(passage.start) == document.page_at(passage.end - 1) == passage.page
    assert "".join("".join(passage.text for passage in passages).split()) == "".join(document.text.split())


def test_passages_hold_whole_sentences():
    document = Document("a", collect_pages(["One is here. Two is here. Three is here."], "a"))
    assert [passage.text for passage in chunk_document(document, 30)] == [
        "One is here. Two is here.",
        "Three is here.",
    ]

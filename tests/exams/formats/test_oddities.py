"""The signs of a misreading in a finished question, each beside a like paper that lacks it."""

import pytest

from tests.exams.formats.test_self_check import choices, typed

XY = "A. x⏎B. y⏎Answer: A⏎"
KEYED = "".join(f"{number}. Name gas {number}.⏎Answer: neon⏎" for number in range(1, 6))
ODDITIES = {  # the words of the doubt, a paper whose last question has it, and one that has it nowhere
    "a heading in a stem": ("or to a heading", f"1. Which?⏎[Part B] Gases⏎{XY}", f"1. Which?⏎Gases⏎{XY}"),
    "a list in a stem": (
        "still be in its stem",
        "1. Name a gas⏎> A tin⏎> B neon⏎> C lead⏎Answer: neon",
        "1. Name a gas⏎> tin⏎> neon⏎> lead⏎Answer: neon",
    ),
    "two questions": ("several questions", f"1. Why?⏎And which?⏎{XY}", f"1. Think.⏎And which?⏎{XY}"),
    "other points": (
        "points in its text",
        f"1. Think (3 marks) and choose.⏎{XY}",
        f"1. Think (1 mark) and choose.⏎{XY}",
    ),
    "equal options": ("are the same", choices(1, options="A. x⏎B. y⏎C. y⏎"), choices(1)),
    "no answer among answers": (
        "its own may be in its text",
        KEYED + "6. Explain why ice floats.",
        KEYED + "6. Explain why ice floats.⏎Answer: It is less dense than water is.",
    ),
    "a neighbour left out": (
        "beside it was left out",
        "1.⏎Answer: neon⏎" + choices(2),
        "1. Name a gas.⏎Answer: neon⏎" + choices(2),
    ),
    "many lines left out": (
        "Much around it",
        choices(1) + "Part B⏎" + "| a | b |⏎" * 12 + "Part C⏎" + choices(2),
        choices(1) + "Part C⏎" + choices(2),
    ),
}


@pytest.mark.parametrize(("words", "odd", "plain"), ODDITIES.values(), ids=ODDITIES)
def test_an_oddity_is_a_doubt(words, odd, plain):
    assert words in " ".join(typed(odd).origins[-1].doubts)
    assert not any(words in doubt for origin in typed(plain).origins for doubt in origin.doubts)

import pytest

from agents.checking.premises import comparison_in


@pytest.mark.parametrize(
    ("asked", "amounts", "is_false"),
    [
        ("By how many did its sales rise from May to June?", [("May", "50"), ("June", "35")], True),
        ("By how many did its sales rise from May to June?", [("June", "35"), ("May", "50")], True),
        ("By how many did its sales rise from May to June?", [("May", "35"), ("June", "50")], False),
        ("How much did the price fall from 2020 to 2021?", [("2020", "9"), ("2021", "4")], False),
        ("How much did the price fall from 2020 to 2021?", [("before", "4"), ("after", "9")], True),
        ("从五月到六月，销量增加了多少？", [("五月", "50"), ("六月", "35")], True),
        ("从早上到中午，气温下降了几度？", [("早上", "12"), ("中午", "8")], False),
    ],
)
def test_a_change_must_go_the_way_that_the_question_says(asked, amounts, is_false):
    assert comparison_in(asked).is_false(amounts) == is_false

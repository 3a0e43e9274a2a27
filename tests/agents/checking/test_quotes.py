import pytest

from agents.checking.quotes import find_quote

SOURCE = "İt said: “The road is 15 km\nlong — isn’t it?” It costs 2.50 a day. 赵州桥位于河北省，全长50米。"


@pytest.mark.parametrize(
    ("quote", "span"),
    [
        ("the road is 15 km long", "The road is 15 km\nlong"),
        ('"long - isn\'t it?"', "long — isn’t it?"),
        ("...It costs 2.50", "It costs 2.50"),
        ("河北省, 全长 50 米", "河北省，全长50米"),
        ("5 km long", None),
        ("It costs 2", None),
        ("50 a day", None),
        ("The road is long", None),
        ("The road ... long", None),
        ("Theroad", None),
        ("全长5", None),
        ("?", None),
        (".*", None),
    ],
)
def test_only_a_verbatim_span_is_a_quote(quote, span):
    assert find_quote(quote, SOURCE) == span

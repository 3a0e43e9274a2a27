import pytest

from agents.checking.working import redo_working


@pytest.mark.parametrize(
    ("steps", "given", "values"),
    [
        ("Pens: 4 * 3 = 12", "12", ("12",)),
        ("Left: 9 - 4 = 5", "", ("",)),
        # The calculator's figure replaces a slip, and is carried through the later steps.
        ("Rows: 17 * 23 = 381\nLeft: 381 - 100 = 281", "281", ("291",)),
        ("Cost: $1,200 * 3 = $3,500", "$3,500", ("$3600",)),
        ("降价：50 / 200 = 20%", "20%", ("25%",)),
        ("More: 4 - 6 = 2", "2", ("-2",)),
        ("Left: 10 - 2.5 = 7", "7", ("7.5",)),
        ("Rows: 17 * 23 = 381\nHalf of 381 rows is 190.5 rows", "190.5", ()),
        # None of these is a slip.
        ("Share: 10 / 3 = 3.33", "3.33", ("3.33",)),
        ("Tax: 2.5 * 0.07 = 0.18", "0.18", ("0.18",)),
        ("Buses: 50 / 12 = 5", "5", ("5",)),
        ("Length: 1 m + 20 cm = 120 cm", "120", ("120",)),
        ("Cut: 50 / 200 * 100 = 25%", "25%", ("25%",)),
        ("Left: (240 - 60) / 3 = 180 / 3 = 60", "60", ("60",)),
        ("Pieces: 6 ÷ 2/3 = 9", "9", ("9",)),
        ("So: x + 4 + 3 = 40", "33", ("33",)),
        ("Big: 9^9^9^9 = 1", "1", ("1",)),
    ],
)
def test_the_answer_follows_the_calculator(steps, given, values):
    assert redo_working(steps.splitlines(), [given]).values == values


def test_a_slip_that_is_also_a_given_number_cannot_be_followed():
    steps = ["Red: 3 * 5 = 12", "All: 12 + 12 = 24"]
    assert redo_working(steps, ["24"], "3 bags of 5 red balls, and 12 blue balls").values == ()

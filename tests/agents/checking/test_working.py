import pytest

from agents.checking.working import read_working


@pytest.mark.parametrize(
    ("reply", "answers"),
    [
        ("Pens: 4 * 3 = 12\nAnswer: 12", ("12",)),
        ("**Final Answer:**\n$\\boxed{12}$", ("12",)),
        ("一共：8 + 7 = 15个。", ("15个",)),
        ("答案：3 | 4", ("3", "4")),
        ("Left: 9 - 4 = 5\nShe has 5 left.", ("She has 5 left",)),
        ("I can't tell.", ()),
        # The calculator's figure replaces a slip, and is carried through the later steps.
        ("Rows: 17 * 23 = 381\nLeft: 381 - 100 = 281\nAnswer: 281", ("291",)),
        ("Cost: $1,200 * 3 = $3,500\nAnswer: $3,500", ("$3600",)),
        ("降价：50 / 200 = 20%\n答案：20%", ("25%",)),
        ("Rows: 17 * 23 = 381\nHalf of 381 rows is 190.5 rows\nAnswer: 190.5", ()),
        # None of these is a slip.
        ("Share: 10 / 3 = 3.33\nAnswer: 3.33", ("3.33",)),
        ("Buses: 50 / 12 = 5\nAnswer: 5", ("5",)),
        ("Length: 1 m + 20 cm = 120 cm\nAnswer: 120", ("120",)),
        ("Cut: 50 / 200 * 100 = 25%\nAnswer: 25%", ("25%",)),
        ("Left: (240 - 60) / 3 = 180 / 3 = 60\nAnswer: 60", ("60",)),
        ("Pieces: 6 ÷ 2/3 = 9\nAnswer: 9", ("9",)),
        ("So: x + 4 + 3 = 40\nAnswer: 33", ("33",)),
        ("Big: 9^9^9^9 = 1\nAnswer: 1", ("1",)),
    ],
)
def test_the_answer_follows_the_calculator(reply, answers):
    assert read_working(reply).answers == answers


def test_a_slip_that_is_also_a_given_number_cannot_be_followed():
    reply = "Red: 3 * 5 = 12\nAll: 12 + 12 = 24\nAnswer: 24"
    assert read_working(reply, "3 bags of 5 red balls, and 12 blue balls").answers == ()

"""Short ways to write questions in tables of cases."""

from exams.question_types.blank import Blanks
from exams.question_types.choice import Choice
from exams.questions import Blank, Option, Question


def choice(stem, *options, **fields):
    """A star marks a key, and several keys make it a multiple choice."""
    made = tuple(Option(text.removeprefix("*"), text.startswith("*")) for text in options)
    kind = "multiple" if sum(option.correct for option in made) > 1 else "single"
    return Question(fields.pop("type", kind), stem, Choice(made), **fields)


def blank(stem, *keys, **fields):
    blanks = tuple(key if isinstance(key, Blank) else Blank((key,)) for key in keys)
    return Question("blank", stem, Blanks(blanks), **fields)


def question(row):
    """`stem | *key | distractor` is a choice, and `stem | key` fills the stem's blanks."""
    stem, *answers = row.split(" | ")
    return (choice if any(answer.startswith("*") for answer in answers) else blank)(stem, *answers)


def rows(table):
    return table.strip().splitlines()

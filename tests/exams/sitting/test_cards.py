"""A card filled in from its stencil is the card that the template would draw."""

import random
from dataclasses import replace

import pytest
from django.utils import translation

from exams.models import Answer
from exams.question_types.choice import option_ids
from exams.questions import Option
from exams.sitting.display import show_questions
from exams.templatetags.sitting import draw_card, question_card
from tests.classroom import QUESTIONS

MARKUP = '</label> <label class="option">'
AWKWARD = replace(
    QUESTIONS[0],
    stem=f"{MARKUP} Which is 1?",
    options=(Option(MARKUP, True), Option(r"$\frac{1}{2}$"), Option(f"$x {MARKUP}$"), Option("A")),
)
EXAM = [
    replace(question, id=f"q{number}", passage=("", "Frogs live in ponds.", "青蛙")[number % 3])
    for number, question in enumerate([*QUESTIONS, AWKWARD] * 3)
]


@pytest.mark.parametrize("language", ["en", "zh-hans"])
def test_every_order_of_questions_and_options(language):
    chance = random.Random(0)
    with translation.override(language):
        for _student in range(8):
            questions = chance.sample(EXAM, len(EXAM))
            answers = [
                Answer(option_order=chance.sample(option_ids(one), len(one.options)), flagged=not at % 5)
                for at, one in enumerate(questions)
            ]
            for shown in show_questions(questions, str, answers):
                assert question_card(shown, "en") == draw_card(shown, "en")

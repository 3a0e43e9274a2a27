"""A cached card is the card that the templates would draw for that student."""

import random
from dataclasses import replace

import pytest
from django.template.loader import render_to_string
from django.utils import translation

from exams.display import Given, show_questions
from exams.question_types import type_of
from exams.question_types.matching import Pair, Pairs
from exams.question_types.ordering import Items
from exams.questions import Question
from exams.templatetags.sitting import question_card
from tests.classroom import QUESTIONS, single

MARKUP = '</label> <label class="option">'
MORE = (
    single(f"{MARKUP} Which is 1?", MARKUP, r"$\frac{1}{2}$", f"$x {MARKUP}$", "A", key=MARKUP),
    Question("ordering", "Order.", Items(("1", "2", MARKUP))),
    Question("matching", "Match.", Pairs((Pair("a", "1"), Pair("b", MARKUP)))),
)
EXAM = [
    replace(question, id=f"q{number}", passage=("", "Frogs live in ponds.", "青蛙", "")[number % 4])
    for number, question in enumerate([*QUESTIONS, *MORE] * 3)
]


def drawn(shown):
    context = {"question": shown, "fields": shown.fields, "n": str(shown.number), "content_language": "en"}
    fields = render_to_string("sitting/fields.html", context)
    return render_to_string("sitting/question.html", context | {"answer_fields": fields})


@pytest.mark.parametrize("language", ["en", "zh-hans"])
def test_every_order_of_questions_and_options(language):
    chance = random.Random(0)
    with translation.override(language):
        for student in range(8):
            questions, answers = chance.sample(EXAM, len(EXAM)), []
            for at, one in enumerate(questions):
                variant = type_of(one).variant(one, str(student), shuffle=True)
                answers.append(Given(variant, () if at % 3 else type_of(one).key(one, variant), not at % 5))
            for shown in show_questions(questions, str, answers):
                assert question_card(shown, "en") == drawn(shown)

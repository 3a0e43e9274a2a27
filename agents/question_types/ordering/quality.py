"""The key of an ordering, as dashboards and evaluations see it."""

from dataclasses import replace

from exams.marking import normal_form
from exams.question_types.ordering import Items
from exams.questions import Question


def what_is_right(body: Items) -> object:
    return list(map(normal_form, body.items))


def wrong_keys(question: Question[Items]) -> list[Items]:
    """Each two neighbours swapped, the first item moved to the end, and the whole reversed."""
    key = question.body.items
    swapped = [(*key[:at], key[at + 1], key[at], *key[at + 2 :]) for at in range(len(key) - 1)]
    orders = dict.fromkeys([*swapped, key[1:] + key[:1], key[::-1]])
    return [replace(question.body, items=order) for order in orders]

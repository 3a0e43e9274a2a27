"""Short ways to set up and read a student's practice."""

from exams.models import Release
from tests.classroom import single
from tutor.practice.answers import answer_item
from tutor.practice.book import mistakes_of
from tutor.practice.sets import progress_of
from tutor.profile.learner import Learner

AT_ONCE = {"release_keys": Release.ON_SUBMIT, "release_explanations": Release.ON_SUBMIT}


def doubling(number, topic="Doubling", **fields):
    """Its key is twice the number, and "0" is a wrong option."""
    key = str(2 * number)
    return single(f"What is double {number}?", "0", key, str(2 * number + 1), key=key, topic=topic, **fields)


def percents(student):
    return {str(one.topic): one.percent for one in Learner(student).mastery}


def book(student):
    return [str(one.version) for one in mistakes_of(Learner(student))]


def items_in(practice_set):
    return progress_of(
        Learner(practice_set.student), type(practice_set).objects.get(pk=practice_set.pk)
    ).items


def stems(practice_set):
    return [str(item.version) for item in items_in(practice_set)]


def option_id(version, text):
    return next(option.id for option in version.as_question().body.options if option.text == text)


def choose(item, text):
    answer_item(item, [option_id(item.version, text)])

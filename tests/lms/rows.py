"""A course that is connected already, for tests that reach no LMS."""

from dataclasses import fields
from functools import cache

from lms import keys
from lms.messages import Message, Person
from lms.models import Account, Course, Launch, Link, SentMark
from lms.registration import new_platform

private_key = cache(keys._new_key)


def linked_course(assignment, school_class, teacher, student, text):
    """Returns the teacher's launch."""
    platform = new_platform("moodle", "https://moodle.example.org")
    platform.name, platform.client_id, platform.private_key = text, "client", private_key()
    platform.save()
    course = Course.objects.create(platform=platform, context_id="1", title=text, school_class=school_class)
    account = Account.objects.create(platform=platform, subject="2", member=student, name=text)
    stranger = Account.objects.create(platform=platform, subject="3", name=text, is_waiting=True)
    course.learners.add(account, stranger)
    link = Link.objects.create(course=course, assignment=assignment)
    SentMark.objects.create(link=link, account=account, assignment=assignment, score=1, out_of=2, error=text)
    given = {
        "person": Person("1", text, "", "", True, False),
        "return_url": "https://moodle.example.org/back",
    }
    message = Message(**{field.name: "" for field in fields(Message)} | given)
    return Launch.objects.create(
        platform=platform, nonce=platform.pk.hex, course=course, teacher=teacher, message=message.to_json()
    )

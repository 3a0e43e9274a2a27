from urllib.parse import parse_qsl, urlsplit

import pytest
from django.test import Client
from django.utils import timezone

from lms.keys import public_key
from lms.marks import send_marks
from lms.models import Link
from lms.registration import new_platform, tool_address
from tests.classroom import enrol, exam, publish, wait  # noqa: F401
from tests.lms.peer import Lms, serve
from tests.lms.rows import private_key

PEOPLE = {"t": ("Ms Teacher", "Instructor"), "s": ("Student", "Learner"), "b": ("Bo Chen", "Learner", "0041")}


@pytest.fixture
def lms(settings):
    yield from serve(Lms(people=dict(PEOPLE)), settings)


@pytest.fixture
def register(lms, settings):
    """In the scope's school. The LMS then launches that registration."""
    settings.EXAMGEN_URL = "http://testserver"

    def in_scope():
        platform = new_platform("moodle", lms.address)
        platform.client_id, platform.deployments, platform.private_key = "client-1", "7", private_key()
        platform.save()
        lms.tool = {name: tool_address(platform, name) for name in ("login", "launch", "keys")}
        lms.tool_keys = {"keys": [public_key(platform)]}
        return platform

    return in_scope


@pytest.fixture
def platform(in_school, register):
    return register()


@pytest.fixture
def begin(lms):
    """begin(client, subject, activity) gives the fields that the LMS would post."""

    def login(client, subject, activity=0):
        sent = client.get(lms.login_address(subject, activity), headers={"Sec-Fetch-Dest": "document"})
        return lms.token_for(dict(parse_qsl(urlsplit(sent["Location"]).query)))

    return login


@pytest.fixture
def launch(lms, begin):
    """launch(subject, activity) gives the page at which a browser ends up."""

    def follow(subject, activity=0, client=None):
        client = client or Client()
        return client.post(lms.tool["launch"], begin(client, subject, activity), follow=True)

    return follow


@pytest.fixture
def add_to_course(lms, platform, launch, teacher, student, school_class):
    """add_to_course(assignment), as its teacher does it. The class is then `student` and Bo, who is new."""
    platform.accounts.create(subject="t", member=teacher)

    def add(assignment):
        page = launch("t", "pick")
        client = page.client
        if "choose_class" in page.templates[0].name:
            page = client.post(page.request["PATH_INFO"], {"school_class": school_class.pk}, follow=True)
            chosen = {str(one.account.pk): suggested for one, suggested in page.context["strangers"]}
            page = client.post(page.redirect_chain[-1][0], chosen, follow=True)
        page = client.post(page.request["PATH_INFO"], {"assignment": assignment.pk}, follow=True)
        lms.take_items(page.context["reply"]["token"])
        return assignment

    return add


@pytest.fixture
def sweep():
    def now():
        Link.objects.update(check_at=timezone.now())
        send_marks()

    return now

"""Every test has a teacher, a colleague, a student and another school's teacher at hand."""

import gc
from pathlib import Path

import pytest
from django.contrib.contenttypes.management import create_contenttypes
from django.db.models.signals import post_migrate
from django.test import Client
from django.utils import translation
from hypothesis import HealthCheck, settings
from rest_framework.test import APIClient

from examgen.celery import app
from examgen.worker import start_worker_thread
from schools.models import Membership, School, SchoolClass, User
from schools.tenancy import every_school, school_scope
from schools.tokens import issue_token
from telemetry.models import Workflow
from tests.people import PASSWORD

pytest_plugins = [
    "tests.database",
    "tests.loopback_s3",
    "tests.browser",
    "tests.installation",
    "tests.scripted_models",
]
# These lock nothing and write no SQL of their own, so CI runs them only on the stricter database.
ONE_DATABASE = (
    "tests/agents/",
    "tests/evals/",
    "tests/tutor/",
    "tests/question_types/",
    "tests/exams/authoring/",
    "tests/exams/typeset/",
    "tests/permissions/",
)
# These CI runs only on SQLite: the commands' tests are not about the database, and on PostgreSQL the
# routes' test opens every page, as the forms' test does.
SQLITE_ALONE = ("tests/examgen/test_commands.py", "tests/permissions/test_forms.py")

settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("quick")

# Django would fill these tables again after each test that commits. Roles don't use them.
post_migrate.disconnect(dispatch_uid="django.contrib.auth.management.create_permissions")
post_migrate.disconnect(create_contenttypes)


def pytest_collection():
    gc.disable()


def pytest_collection_finish():
    gc.freeze()  # or every full collection goes through all the imported libraries again
    gc.set_threshold(20_000)
    gc.enable()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        fixtures = {"db", "transactional_db", "installation"} & {*item.fixturenames}
        if (fixtures or item.get_closest_marker("django_db")) and not item.nodeid.startswith(SQLITE_ALONE):
            item.add_marker("uses_database")
            is_special = item.get_closest_marker("processes") or item.get_closest_marker("real_model")
            if item.nodeid.startswith(ONE_DATABASE) and not is_special:
                item.add_marker("one_database")
        if "chromium" in item.fixturenames:
            item.add_marker("browser")


@pytest.fixture(autouse=True)
def _in_english():
    with translation.override("en"):
        yield


@pytest.fixture(scope="session")
def shared():
    """Public data and format samples, which are kept beside the checkout."""
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not (folder / "data").is_dir():
        pytest.skip("The public data isn't beside this checkout.")
    return folder


@pytest.fixture
def school(db):
    return School.objects.create(name="Hill School", slug="hill")


@pytest.fixture
def other_school(db):
    return School.objects.create(name="Lake School", slug="lake")


@pytest.fixture
def in_school(school):
    """Runs the test's own queries in the school's scope."""
    with school_scope(school):
        yield school


@pytest.fixture
def add_member(school):
    def add(username, role="student", school=school, **fields):
        user = User.objects.create_user(username, password=PASSWORD)
        with school_scope(school):
            return Membership.objects.create(user=user, role=role, **{"name": username.title(), **fields})

    return add


@pytest.fixture
def school_admin(add_member):
    return add_member("head", "admin")


@pytest.fixture
def teacher(add_member):
    return add_member("teacher", "teacher")


@pytest.fixture
def colleague(add_member):
    return add_member("colleague", "teacher")


@pytest.fixture
def student(add_member):
    return add_member("student")


@pytest.fixture
def outsider(add_member, other_school):
    return add_member("outsider", "teacher", other_school)


@pytest.fixture
def school_class(school, teacher, student):
    with school_scope(school):
        school_class = SchoolClass.objects.create(name="4B")
        school_class.teachers.add(teacher)
        school_class.students.add(student)
    return school_class


@pytest.fixture
def client_of():
    """client_of(teacher) is a browser session of that person."""

    def signed_in(membership):
        client = Client()
        client.force_login(membership.user, "schools.sign_in.TypedUsernameBackend")
        return client

    return signed_in


@pytest.fixture
def api_of():
    """api_of(teacher) calls the API with that person's token."""

    def with_token(membership):
        client = APIClient()
        with school_scope(membership.school):
            client.credentials(HTTP_AUTHORIZATION=f"Bearer {issue_token(membership)}")
        return client

    return with_token


@pytest.fixture
def run_waiting(transactional_db):
    """Runs the tasks of all waiting workflows, here and now."""
    app.loader.import_default_modules()

    def run():
        while True:
            with every_school():
                workflow = Workflow.objects.filter(status="pending").order_by("created_at").first()
            if workflow is None:
                return
            app.tasks[workflow.task].run(str(workflow.pk))

    return run


@pytest.fixture
def worker(transactional_db):
    """The in-process Celery worker that `examgen serve` runs."""
    stop = start_worker_thread()
    yield
    stop()

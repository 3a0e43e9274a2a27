import pytest

from examgen.celery import app
from telemetry.models import Workflow
from tests.classroom import enrol, exam, publish, wait  # noqa: F401
from tests.exams.results.conftest import tab  # noqa: F401


@pytest.fixture(autouse=True)
def _own_uploads(settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path / "uploads"


@pytest.fixture
def read_waiting():
    app.loader.import_default_modules()

    def read():
        for workflow in Workflow.objects.filter(status="pending").order_by("created_at"):
            app.tasks[workflow.task].run(str(workflow.pk))

    return read

import pytest

from tests.classroom import enrol, exam, publish, wait  # noqa: F401
from tests.exams.results.conftest import tab  # noqa: F401


@pytest.fixture(autouse=True)
def _own_uploads(settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path / "uploads"

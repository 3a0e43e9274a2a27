from tests.classroom import enrol, exam, publish, wait  # noqa: F401
from tests.exams.results.conftest import tab  # noqa: F401

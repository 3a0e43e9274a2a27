from tests.classroom import enrol, exam, publish  # noqa: F401
from tests.exams.results.conftest import tab  # noqa: F401

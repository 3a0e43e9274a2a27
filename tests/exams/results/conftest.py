from tests.classroom import enrol, exam, publish, wait  # noqa: F401

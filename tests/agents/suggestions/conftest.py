from tests.classroom import enrol, exam, publish  # noqa: F401

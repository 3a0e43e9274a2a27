import pytest

from tests.classroom import enrol, exam, publish, wait  # noqa: F401
from tests.exams.results.pages import Tab


@pytest.fixture
def tab(teacher, client_of):
    """tab(assignment, "gradebook/") opens that page of the assignment."""
    return lambda assignment, page, who=teacher: Tab(
        client_of(who), f"/admin/assignments/{assignment.pk}/{page}"
    )

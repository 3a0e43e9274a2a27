import pytest

from evals.benchmarks import history
from textio.errors import BadInput


@pytest.mark.processes
def test_two_tiny_schools_have_their_pages_and_jobs_measured():
    results = history.run(classes=2, class_size=2, exams=2, repeats=1)
    assert results["sizes"] == [{"students": 2, "answers": 80}, {"students": 4, "answers": 160}]
    assert {
        "student: /practice/next/",
        "student: /practice/questions/<uuid:item_id>/",
        "student: /attempts/<uuid:attempt_id>/result/",
        "teacher: /admin/classes/<uuid:class_id>/mastery/",
        "teacher: /admin/assignments/<uuid:assignment_id>/gradebook/",
        "teacher: /admin/assignments/<uuid:assignment_id>/report/",
        "admin: /admin/assignments/<uuid:assignment_id>/marking/<uuid:item_id>/",
    } <= results["pages"].keys()
    assert results["ratio"] == max(page["ratio"] for page in results["pages"].values()) > 0
    assert {"the school's export", "a roster of 200", "an import of 400 questions"} <= results["jobs"].keys()
    assert results["save_delay_seconds"] > 0


def test_a_size_out_of_range_is_refused():
    with pytest.raises(BadInput, match="--classes"):
        history.run(classes=1)

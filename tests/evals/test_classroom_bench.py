import pytest
from django.core.management import CommandError

from evals.benchmarks import classroom
from evals.benchmarks.classroom.district import verify
from exams.sitting.new_attempts import start_attempt
from tests.classroom import answer, exam, publish  # noqa: F401


@pytest.mark.processes
def test_a_small_morning_loses_nothing_and_the_exam_page_is_light():
    times = {"start_seconds": 1, "sit_seconds": 1, "save_seconds": 0.5, "unpaced_seconds": 0.3}
    results = classroom.run(students=3, embedded=True, scripted=True, **times)
    assert (results["first_errors"], results["answers_lost"], results["attempts_marked"]) == ([], 0, 3)
    assert results["answers_acknowledged"] > 3
    assert results["ratio"] > 0
    page = results["exam_page"]
    assert page["files"] > 10
    assert page["compressed_kilobytes"] <= 150
    assert page["typesetting_files"] == 0


def test_an_answer_that_is_not_stored_counts_as_lost(publish, student):  # noqa: F811
    answer(attempt := start_attempt(publish(), student), "q3", "Canberra", revision=4)
    acknowledged = {str(attempt.pk): {"q3": [["Canberra"], 4], "q1": [["a"], 1]}}
    assert verify(acknowledged, {}) == {"answers_acknowledged": 2, "answers_lost": 1, "attempts_marked": 0}


def test_missing_servers_are_named(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("POSTGRES_BIN", str(tmp_path))
    with pytest.raises(CommandError, match=r"(?s)apt-get install postgresql.*apt-get install redis-server"):
        classroom.run()


def test_the_product_has_no_bare_view(client, db):
    assert client.post(f"/bare/pages/{'0' * 8}-0000-0000-0000-{'0' * 12}/").status_code == 404

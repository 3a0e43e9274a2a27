"""Faults on `examgen serve` and SQLite. The tests share one installation."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from evals.stack import Stack
from tests.faults.school import SETTINGS, Generation, Model, School, Sitting, Writer, reply
from tests.installation import wait_for

pytestmark = pytest.mark.processes

# Room for the server's log, but not for the database's, which grows by a page with each save.
LAST_BYTES = 256 * 1024


@pytest.fixture(scope="module")
def running():
    with Model(Writer()) as model, Stack(model.environment | SETTINGS, embedded=True) as stack:
        yield School(stack, model)


@pytest.fixture
def school(running):
    running.mend()
    yield running
    running.writer.let_go.set()


@contextmanager
def full_disk(school):
    server, filler = school.stack.web, Sitting(school)
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("Only Linux can limit the files of another process.")
    _soft, hard = before = resource.prlimit(server.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (LAST_BYTES, hard))
    try:
        while filler.save().is_success:
            assert max(filler.acknowledged.values()) < LAST_BYTES // 1024, "It says saved, with no room."
        yield
    finally:
        resource.prlimit(server.pid, resource.RLIMIT_FSIZE, before)


def test_the_server_killed_in_mid_save_and_mid_question(school):
    server, sitting, generation = school.stack.web, Sitting(school), Generation(school).halfway()
    with sitting.saving():
        server.kill()
    school.writer.let_go.set()

    server.start()
    sitting.assert_nothing_lost()
    generation.assert_taken_over()
    assert not sitting.refusals
    assert server.stop() == 0


def test_a_full_disk_refuses_saves_until_there_is_room(school):
    server, sitting, generation = school.stack.web, Sitting(school), Generation(school).halfway()
    with sitting.saving(), full_disk(school):
        wait_for(lambda: sitting.refusals)
        hand_in = school.student.post(f"{sitting.path}submit/", headers={"Accept-Language": "zh-CN"})
        school.writer.let_go.set()
        wait_for(lambda: f"Workflow {generation.workflow_id} was interrupted" in server.recent_log)

    assert (hand_in.status_code, hand_in.json()["code"]) == (503, "disk_full")
    assert "磁盘" in hand_in.json()["detail"]
    for refusal in sitting.refusals:
        assert (refusal.status_code, refusal.json()["code"]) == (503, "disk_full")
        assert "wasn't saved" in refusal.json()["detail"]
    assert "disk_full" in server.recent_log
    sitting.assert_nothing_lost()
    for question in sitting.acknowledged:
        reply(sitting.save(question))
    generation.assert_taken_over()

    server.kill()  # what it acknowledged is on the disk, and not just in its memory
    server.start()
    sitting.assert_handed_in_once()
    assert school.rows("PRAGMA integrity_check") == [("ok",)]


@pytest.mark.browser
def test_the_exam_page_says_not_saved_on_a_full_disk(school, open_page):
    sitting = Sitting(school)
    page = open_page(school.stack.address, "bo", school.password, phone=True)
    page.goto(f"/{sitting.path}")
    state, blanks = page.locator("#save-state"), page.locator("[data-question] input[type=text]")

    def stored():
        return sorted(kept["value"] for kept in reply(school.student.get(sitting.path))["answers"].values())

    with full_disk(school):
        blanks.nth(0).fill("seven")
        expect(state).to_have_text("Not saved", timeout=60_000)
        expect(page.locator("#trouble p:visible")).to_contain_text("The server can't save just now")
        page.click("[name=hand_in]")
        expect(page.locator("#trouble p:visible")).to_contain_text("The server can't save just now")
        expect(state).to_have_text("Not saved")
        assert stored() == []
    expect(state).to_have_text("Saved", timeout=60_000)
    expect(page.locator("#trouble p:visible")).to_have_count(0)
    assert stored() == [["seven"]]

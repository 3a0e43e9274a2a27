"""A school with a row in every table of the dashboards, the evaluations and the tutor."""

import json
import struct

import pytest
from django.utils import timezone

from evals.models import CaseResult, SuiteRun
from schools.archive.layout import archived_models
from schools.archive.reader import restore_school
from schools.models import School, User
from schools.personal_data import erase_student
from schools.tenancy import every_school, school_scope
from telemetry.models import Span, Workflow
from telemetry.totals.queries import totals_over_time
from telemetry.totals.rollups import roll_up
from tests.classroom import exam, publish, sit  # noqa: F401
from tests.permissions.world import build_world
from tests.schools.test_archive import archive_of, entries, tables
from tests.telemetry.known_work import clock, play  # noqa: F401
from tests.tutor.practising import AT_ONCE, choose, doubling, items_in
from tutor import models as tutor
from tutor.models.conversation import PendingReading
from tutor.practice.sets import start_mistakes_set
from tutor.profile.language_mistakes import record_mistake
from tutor.profile.learner import Learner
from tutor.profile.preferences import set_preferences

OWN = "Kx4mine"  # in each of the student's own texts
TEACHERS = {tutor.KeyAudit, tutor.OfferedExam, tutor.ScenarioAssignment, tutor.SchoolScenario}
TEACHERS |= {tutor.Notice, tutor.Safeguarding}


@pytest.fixture
def full_school(play, clock, in_school, teacher, student, school_class, publish):  # noqa: F811
    sat = publish(doubling(1), students=[student], **AT_ONCE)
    sit(sat, student, q1=["0"])
    choose(items_in(start_mistakes_set(Learner(student)))[0], "3")
    audit = tutor.KeyAudit.objects.create(assignment=sat, counted="best", finished=1, regraded=0)
    audit.suspects.add(sat.items.get().version)
    build_world(in_school, teacher, student, school_class)
    tutor.OfferedExam.objects.create(exam=sat.exam)
    tutor.Safeguarding.objects.create(lead=teacher)
    tutor.Notice.objects.create(alert=tutor.SafetyAlert.objects.first(), to=teacher)
    set_preferences(student, level="B1")
    record_mistake(student, "article", f"a {OWN}", f"an {OWN}")
    talk = tutor.Conversation.objects.get()
    talk.turns.update(text=OWN)
    talk.hints.create(after_turn=1, stage=talk.stage, step=2, lines=[OWN])
    tutor.PendingTurn.objects.create(conversation=talk, text=OWN, lease_until=timezone.now())
    PendingReading.objects.create(student=student, place="my_words", text=OWN, retry_at=timezone.now())
    tutor.Note.objects.create(student=student, text=OWN, vector=struct.pack("<2f", 0.5, -1))
    tutor.SchoolScenario.objects.create(scenario_id="own", content=talk.content | {"id": "own"})
    first = play(lambda: clock.use_tool(inside=clock.ask_model))
    Workflow.objects.filter(pk=play(lambda: OWN, by=student, said=OWN).pk).update(retry_of=first)
    CaseResult.objects.create(
        run=SuiteRun.objects.get(), position=0, case_id="c", status="passed", step=first.steps.get()
    )
    roll_up(seconds=60)
    return in_school


def test_it_restores_whole_and_counts_nothing_twice(full_school):
    def counted(school):
        return totals_over_time(school, Span.EVER)[""].to_json()

    first, figures = archive_of(full_school), counted(full_school)
    rows = json.loads(entries(first)["school.json"])["rows"]
    apps = ("tutor", "telemetry", "evals", "lms")
    assert not [name for name in rows if name.startswith(apps) and not rows[name]]
    with every_school():
        School.objects.all().delete()
        User.objects.all().delete()

    school = restore_school(first, "school.zip").school
    assert tables(archive_of(school)) == tables(first)
    assert (roll_up(), counted(school)) == (0, figures)


def test_a_students_export_and_erasure_reach_all_that_is_theirs(full_school, student, teacher, client_of):
    theirs = {model for name, model in archived_models().items() if name.startswith("tutor.")} - TEACHERS
    records = client_of(teacher).get(f"/admin/people/{student.pk}/export/").json()["records"]
    assert {model._meta.model_name for model in theirs} <= records.keys()
    assert {"account", "sentmark"} <= records.keys()
    assert records["note"][0]["text"] == OWN
    assert "vector" not in records["note"][0]

    with school_scope(full_school):
        erase_student(student)
        assert not [model for model in theirs if model.objects.exists()]
    assert OWN.encode() not in b"".join(entries(archive_of(full_school)).values())

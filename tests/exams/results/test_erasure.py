import pytest
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.utils.translation import override

from exams.results.review import decide_typed
from schools.archive.layout import school_restored
from schools.models import School
from schools.personal_data import erase_student
from tests.classroom import blank, fresh, sit
from tutor.models import PracticeItem, PracticeSet


@pytest.fixture
def item(publish):
    return publish(blank("Australia: ______. Italy: ______.", "Canberra", "Rome")).items.get()


def stored(item):
    return str([fresh(item).reviewed, *item.regrades.values_list("summary", flat=True)])


def erased_before_upgrading(student):
    student.delete()
    loader, name = MigrationLoader(connection), ("exams", "0006_upgrade_results")
    loader.get_migration(*name).operations[0].code(loader.project_state().apps, None)


def erased_before_archiving(student):
    student.delete()
    school_restored.send(School, school=student.school, removed={})


def erased_after_removing_the_paper(student):
    student.attempts.all().delete()
    erase_student(student)


@pytest.mark.parametrize(
    "erase",
    [erase_student, erased_before_upgrading, erased_before_archiving, erased_after_removing_the_paper],
)
@pytest.mark.parametrize("language", ["en", "zh-hans"])
def test_only_what_a_classmate_also_typed_is_kept(item, student, enrol, teacher, tab, language, erase):
    sit(item.assignment, student, q1=["CANBERA!", "ask “Mia” Zhou"])
    classmate = sit(item.assignment, enrol("bo"), q1=["Canbera", "Rome"])
    with override(language):
        decide_typed(item, 0, "CANBERA!", accept=True, by=teacher)
        for accept in (True, False):
            decide_typed(item, 1, "ask “Mia” Zhou", accept=accept, by=teacher)

    erase(student)
    assert ("zhou" in stored(item).lower(), "CANBERA" in stored(item)) == (False, False)
    assert (fresh(item).reviewed, fresh(classmate).score) == ({"0": {"canbera": True}}, 1)
    log = tab(item.assignment, "log/").text
    assert ("“Canbera” is accepted." in log, "“…” is not accepted." in log) == (True, True)


def test_a_decision_that_marks_a_classmates_practice_is_kept(item, student, enrol, teacher):
    sit(item.assignment, student, q1=["Canbera", ""])
    decide_typed(item, 0, "Canbera", accept=True, by=teacher)
    practice = PracticeSet.objects.create(student=enrol("bo"))
    PracticeItem.objects.create(
        practice_set=practice, version=item.version, position=0, value=["canbera", ""]
    )
    erase_student(student)
    assert fresh(item).reviewed == {"0": {"canbera": True}}


def test_a_stale_page_does_not_bring_an_erased_answer_back(item, student, tab):
    sit(item.assignment, student, q1=["Canbera", ""])
    stale = tab(item.assignment, "review/")
    erase_student(student)
    assert "isn't an answer" in stale.press("Accept for everyone").text
    assert stored(item) == "[{}]"

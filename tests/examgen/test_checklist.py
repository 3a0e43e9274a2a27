from django.urls import reverse

from examgen.checklist import steps_for
from examgen.operations.nightly import note_backup
from tutor.models import Safeguarding

HEADING = "Set up your school"


def test_the_checklist_follows_the_school_until_it_is_done(
    in_school, school_admin, client_of, settings, tmp_path, request
):
    settings.EXAMGEN_MODEL, settings.EXAMGEN_DATA_DIR = "local", tmp_path
    assert not any(step.is_done for step in steps_for(in_school))
    request.getfixturevalue("school_class")
    assert [step.title for step in steps_for(in_school) if step.is_done] == ["Add teachers", "Add classes"]
    settings.EXAMGEN_MODEL, in_school.time_zone = "openai:scripted", "Asia/Shanghai"
    in_school.save()
    Safeguarding.objects.create(lead=school_admin)
    head = client_of(school_admin)
    assert HEADING in head.get(reverse("authoring:home")).text
    note_backup()
    assert HEADING not in head.get(reverse("authoring:home")).text


def test_only_admins_have_it_and_they_can_hide_it(school_admin, teacher, client_of):
    assert HEADING not in client_of(teacher).get(reverse("authoring:home")).text
    assert HEADING not in client_of(school_admin).post(reverse("hide_checklist"), follow=True).text

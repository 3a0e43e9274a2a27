import json

import pytest
from django.core.management import CommandError, call_command

from schools.models import Membership, SchoolClass

FIRST = "Name,Class\nAl,7A\nBo,7A\nCy,7A\nDi,7B\nEd,7B\nFi,8A\nGus,8A\nGus,Choir\nHal,8A\nIda,8A\nJo,8A"


@pytest.fixture
def roster(in_school, tmp_path, capsys):
    def run(text, *options):
        (file := tmp_path / "list.csv").write_text(text, encoding="utf-8")
        call_command("roster", str(file), "--school", "hill", *options)
        return json.loads(capsys.readouterr().out)

    return run


def counts(result):
    return result["added"], result["moved"], result["removed"]


def enrolled():
    classes = SchoolClass.objects.all()
    return {one.name: " ".join(each.name for each in one.students.filter(is_active=True)) for one in classes}


def test_a_sync_changes_only_the_classes_that_it_names(roster):
    roster(FIRST)
    before, bo = enrolled(), Membership.objects.get(name="Bo")
    second = "Name,Class\nAl,7A\nKit,7A\nBo,7B\nDi,7B\nEd,7B"
    dry = roster(second, "--sync", "--dry-run")
    assert enrolled() == before
    assert dry == roster(second, "--sync")
    assert dry == {
        "added": 1,
        "moved": 1,
        "removed": 1,
        "classes": [
            {"name": "7A", "students": ["Al", "Kit"]},
            {"name": "7B", "students": ["Bo", "Di", "Ed"]},
        ],
    }
    assert enrolled() == before | {"7A": "Al Kit", "7B": "Bo Di Ed"}
    assert [one.name for one in bo.classes.all()] == ["7B"]
    assert counts(roster(second, "--sync")) == (0, 0, 0)

    assert counts(roster(second + "\nCy,7B", "--sync")) == (1, 0, 0)
    assert [one.name for one in Membership.objects.get(name="Cy", is_active=True).classes.all()] == ["7B"]


def test_a_leaver_who_is_in_another_class_stays_active(roster):
    roster("Name,ID,Class\nAl,101,7A\nBo,102,7A\nBo,102,Choir")
    assert counts(roster("Name,ID,Class\nAl,101,7A", "--sync")) == (0, 0, 1)
    assert enrolled() == {"7A": "Al", "Choir": "Bo"}


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ("1,张三,1班\n2,李四,1班\n1,王五,2班", "1,李四,1班\n1,王五,2班\n2,张三,2班", (0, 1, 0)),
        ("2024001,张三,1班\n2024002,李四,1班", "2025077,张三,1班\n2024002,李四,1班", (1, 0, 1)),
        (",张三,1班\n,张三,2班", ",张三,2班\n,李四,1班", (1, 0, 1)),
    ],
    ids=["seats change", "a namesake replaces a leaver", "a namesake stays"],
)
def test_who_is_taken_for_whom(roster, first, second, expected):
    roster(f"学号,姓名,班级\n{first}")
    assert counts(roster(f"学号,姓名,班级\n{second}", "--sync")) == expected
    active = Membership.objects.filter(is_active=True)
    assert {f"{one.number},{one.name},{one.classes.get()}" for one in active} == set(second.split())


def test_losing_a_fifth_of_the_school_asks_first(roster, school_admin, teacher, client_of):
    roster(FIRST)
    short = "Name,Class\nFi,8A\nGus,8A\nAl,7A\nBo,7A\nCy,7A"
    with pytest.raises(CommandError, match="remove 3 of the school's 11"):
        roster(short, "--sync")
    page, client = "/admin/classes/import/", client_of(school_admin)
    assert not client_of(teacher).post(page, {"names": short, "sync": "on"}).context["changes"].leavers
    preview = client.post(page, {"names": short, "sync": "on"})
    asked = client.post(page, {"previewed": preview.context["previewed"]})
    assert not Membership.objects.filter(is_active=False).exists()
    client.post(page, {"previewed": asked.context["previewed"], "whole": "on"})
    assert enrolled()["8A"] == "Fi Gus"

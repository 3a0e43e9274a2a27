from importlib import import_module
from itertools import pairwise

import pytest
from django.db.migrations.loader import MigrationLoader

from schools.classes import create_class
from schools.models import Membership
from schools.name_order import label_key, person_key

PEOPLE = [
    "阿明",
    "adam",
    "陈静",
    "Émile",
    "Eve",
    "Li Ming",
    "李安",
    "李强",
    "林峰",
    "Øystein",
    "Paul",
    "单雄",
]
PEOPLE += ["王芳", "曾伟", "张三", "Zoe"]


@pytest.mark.parametrize(
    ("key", "ordered"),
    [
        (person_key, ["Ann", "Ann Lee", "Ann Lee 2", "Ann Lee 10", "Anna", "O'Brien", "Oliver"]),
        (person_key, ["黎安", "黎宗", "李安", "李宗"]),
        (label_key, ["", "2", "04", "4a", "4B", "10A", "Club"]),
        (label_key, ["一年级二班", "一年级三班", "一年级十班", "一年级十二班", "二年级一班"]),
    ],
)
def test_order(key, ordered):
    assert all(key(first) < key(second) for first, second in pairwise(ordered))


def test_pages_list_people_and_classes_in_order(in_school, school_admin, add_member, client_of):
    students = [add_member(f"s{at}", name=name) for at, name in enumerate(reversed(PEOPLE))]
    everyone = create_class("10A", school_admin, students)
    create_class("4B", school_admin)
    client = client_of(school_admin)

    assert [one.name for one in client.get(f"/admin/classes/{everyone.pk}/").context["students"]] == PEOPLE
    assert [one.name for one in client.get("/admin/people/").context["page"]][1:] == PEOPLE
    assert [one.name for one in client.get("/admin/classes/").context["classes"]] == ["4B", "10A"]

    client.post(f"/admin/people/{students[0].pk}/", {"name": "A", "role": "student", "is_active": "on"})
    assert everyone.students.first() == students[0]


def test_the_migration_orders_names_that_were_stored_before(in_school, add_member):
    for at, name in enumerate(["Zoe", "Émile", "adam"]):
        add_member(f"s{at}", name=name)
    Membership.objects.update(name_key=b"", number_key=b"")
    state = MigrationLoader(None).project_state(("schools", "0004_care_and_name_order"))
    import_module("schools.migrations.0005_fill_sort_keys").fill(state.apps, None)
    assert [one.name for one in Membership.objects.all()] == ["adam", "Émile", "Zoe"]

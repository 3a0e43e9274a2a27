"""Taking a student into a class gives a teacher that class's work, and no more."""

import pytest

from schools.classes import create_class
from schools.models import Membership, SchoolClass
from schools.people import people_of
from schools.rosters.importer import import_roster
from schools.rosters.reader import open_pasted_roster
from tests.classroom import fresh
from tests.people import PASSWORD
from tests.schools.test_people import cards_on, signs_in

pytestmark = pytest.mark.usefixtures("in_school", "school_class")


@pytest.fixture
def club(in_school, colleague):
    return create_class("Club", colleague)


@pytest.fixture
def add(client_of):
    return lambda by, school_class, *students: client_of(by).post(
        f"/admin/classes/{school_class.pk}/add/", {"students": [one.pk for one in students]}
    )


@pytest.fixture
def remove(client_of):
    return lambda by, school_class, student: client_of(by).post(
        f"/admin/classes/{school_class.pk}/students/", {"students": [student.pk], "remove": ""}
    )


@pytest.mark.parametrize("way", ["page", "roster", "api"])
def test_taking_a_student_in_gives_nothing_school_wide(way, club, colleague, student, add, client_of, api_of):
    if way == "page":
        add(colleague, club, student)
    elif way == "roster":
        import_roster(
            open_pasted_roster("name,number,username\nRenamed,77,student").roster(), colleague, club
        )
    else:
        made = api_of(colleague).post("/api/v1/classes/", {"name": "Choir", "students": ["student"]})
        club = SchoolClass.objects.get(pk=made.json()["id"])
    client, page = client_of(colleague), f"/admin/people/{student.pk}/"

    shown = client.get(f"/admin/classes/{club.pk}/").text
    assert ("Taken in" in shown, page in shown) == (True, False)
    assert client.get(f"{page}export/").status_code == 404
    assert client.post(f"{page}password/").status_code == 404
    assert client.post(page, {"name": "Renamed"}).status_code == 404
    refused = client.post(f"/admin/classes/{club.pk}/students/", {"students": [student.pk]}, follow=True)
    assert "Student: taken in from elsewhere" in refused.text
    assert (fresh(student).name, fresh(student).number) == ("Student", "")
    assert signs_in("student", PASSWORD)


def test_first_cards_are_for_ones_own_students(club, colleague, teacher, school_class, add, client_of):
    import_roster(open_pasted_roster("Ann").roster(), teacher, school_class)
    import_roster(open_pasted_roster("name,username\nBo,bo").roster(), colleague, club)
    add(colleague, club, Membership.objects.get(name="Ann"))
    assert [card[0] for card in cards_on(client_of(colleague).post(f"/admin/classes/{club.pk}/cards/"))] == [
        "bo"
    ]


def test_no_second_step_turns_it_into_care(
    club, colleague, teacher, student, add, remove, add_member, client_of
):
    add(colleague, club, student)
    add(colleague, club, student)
    add(colleague, second := create_class("Choir", colleague), student)
    remove(colleague, club, student)
    add(colleague, club, student)
    client_of(colleague).post(f"/admin/classes/{second.pk}/delete/")
    import_roster(open_pasted_roster("name,class,username\nStudent,Band,student").roster(), colleague)
    club.teachers.add(friend := add_member("friend", "teacher"))
    add(friend, create_class("Chess", friend), student)

    assert student.classes.count() == 4
    assert [list(people_of(one)) for one in (colleague, friend, teacher)] == [[], [], [student]]


def test_a_teacher_keeps_a_student_whom_they_move_or_remove_by_mistake(
    teacher, student, school_class, add, remove
):
    remove(teacher, school_class, student)
    assert not people_of(teacher)
    add(teacher, other := create_class("4C", teacher), student)
    assert list(people_of(teacher)) == [student]
    add(teacher, school_class, student)
    remove(teacher, other, student)
    assert list(people_of(teacher)) == [student]


@pytest.mark.parametrize("remover", ["teacher", "school_admin"])
def test_a_former_teacher_only_takes_a_student_in(
    remover, teacher, school_admin, student, school_class, club, add, remove, request
):
    remove(request.getfixturevalue(remover), school_class, student)
    add(school_admin, club, student)
    add(teacher, school_class, student)
    assert not people_of(teacher)


def test_an_admins_placing_or_confirming_gives_care(
    club, colleague, school_admin, student, add, add_member, client_of
):
    placed, later = add_member("placed"), add_member("later")
    add(school_admin, club, placed)
    add(colleague, club, student, later)
    assert "2 to confirm" in client_of(school_admin).get("/admin/classes/").text

    confirm = f"/admin/classes/{club.pk}/confirm/"
    assert client_of(colleague).post(confirm, {"confirm": student.pk}).status_code == 403
    client_of(school_admin).post(confirm, {"confirm": student.pk})
    assert list(people_of(colleague)) == [placed, student]
    [card] = cards_on(client_of(colleague).post(f"/admin/people/{student.pk}/password/"))
    assert signs_in(*card)


def test_adding_from_a_large_school_shows_few_and_keeps_ticks(club, colleague, school_admin, client_of):
    names = "\n".join(f"Pupil {number},Form {number // 30}" for number in range(300))
    import_roster(open_pasted_roster(f"name,class\n{names}").roster(), school_admin)
    client, page = client_of(colleague), f"/admin/classes/{club.pk}/add/"
    assert client.get(page).text.count('name="students"') == 20
    assert client.get(page, {"q": "form 3"}).text.count('name="students"') == 30

    first, second = (Membership.objects.get(name=f"Pupil {number}") for number in (7, 299))
    searched = client.post(page, {"search": "", "q": "Pupil 299", "students": [first.pk, "junk"]}).text
    assert (f'"{first.pk}" checked' in searched, f'"{second.pk}">' in searched) == (True, True)
    assert not club.students.exists()

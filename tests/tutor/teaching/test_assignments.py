from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone
from lxml import html

from schools.classes import add_students, create_class
from schools.models import SchoolClass
from tests.browser import assert_accessible
from tests.tutor.teaching.test_editor import FILLED, NEW, SHOP, upload
from tutor.catalogue import find_scenario, save_scenario
from tutor.conversation.lifecycle import assignment_for
from tutor.conversation.oversight import unseen_count
from tutor.models import Conversation, SafetyAlert, ScenarioAssignment, SchoolScenario
from tutor.teaching.scenarios import assign_scenario

pytestmark = pytest.mark.usefixtures("in_school")
HOTEL = "hotel_checkin"


def day(later):
    return timezone.localdate() + timedelta(later)


def talked(student, scenario_id=HOTEL, status="completed", hours_ago=0, **more):
    scenario, when = find_scenario(scenario_id), timezone.now() - timedelta(hours=hours_ago)
    return Conversation.objects.create(
        student=student,
        scenario_id=scenario_id,
        content=scenario.content,
        stage=scenario.stages[0].id,
        status=status,
        created_at=when,
        updated_at=when,
        ended_at=None if status == "open" else when,
        **more,
    )


def form_in(page, holding):
    return dict(html.fromstring(page.text).xpath(f"//form[.//*[@name='{holding}']]")[0].form_values())


@pytest.fixture
def browse(client_of, teacher):
    return client_of(teacher)


@pytest.fixture
def assigned(teacher, school_class):
    return assign_scenario(find_scenario(HOTEL), school_class, teacher, due_on=day(3))


def terms():
    return ScenarioAssignment.objects.values_list("style", "due_on").get()


def test_assigning_again_changes_only_what_is_given(browse, assigned, school_class):
    page, asked = f"/admin/tutor/scenarios/{HOTEL}/", {"classes": school_class.pk, "style": "", "due_on": ""}
    browse.post(page, asked | {"style": "rigorous"})
    assert terms() == ("rigorous", day(3))
    browse.post(page, asked | {"due_on": day(5)})
    assert terms() == ("rigorous", day(5))


def test_a_stale_edit_keeps_a_date_set_since_and_either_can_be_cleared(
    browse, assigned, client_of, colleague
):
    page = f"/admin/tutor/assigned/{assigned.pk}/"
    stale = form_in(browse.get(page), "style")
    ScenarioAssignment.objects.update(due_on=day(-1))
    browse.post(page, stale | {"style": "rigorous"})
    assert terms() == ("rigorous", day(-1))
    assert "after you opened the page" in browse.post(page, stale | {"due_on": day(9)}).text
    fresh = form_in(browse.get(page), "style")
    assert "in the past" in browse.post(page, fresh | {"due_on": day(-2)}).text
    assert client_of(colleague).post(page, fresh).status_code == 404
    browse.post(page, fresh | {"style": "", "due_on": ""})
    assert terms() == ("", None)


@pytest.mark.parametrize(("second", "shown"), [(1, 1), (9, 3), (None, 3)])
def test_a_student_in_two_classes_is_shown_the_sooner_date(
    assigned, teacher, student, client_of, second, shown
):
    club = SchoolClass.objects.create(name="Club")
    club.students.add(student)
    assign_scenario(find_scenario(HOTEL), club, teacher, due_on=second and day(second))
    assert client_of(student).get(f"/talk/scenarios/{HOTEL}/").context["assignment"].due_on == day(shown)


def test_a_date_already_met_gives_way_to_one_still_ahead(assigned, teacher, student, client_of):
    talked(student)
    club = SchoolClass.objects.create(name="Club")
    club.students.add(student)
    assign_scenario(find_scenario(HOTEL), club, teacher, due_on=day(9))
    assert client_of(student).get(f"/talk/scenarios/{HOTEL}/").context["assignment"].due_on == day(9)


def test_a_new_scenario_inherits_nothing_from_a_deleted_one(browse, student, school_class):
    first = browse.post(NEW, FILLED | {"s-title": "Tickets"}).url
    talked(student, "tickets")
    browse.post(f"{first}delete/")
    browse.post(NEW, FILLED | {"s-title": "Tickets"})
    new = SchoolScenario.objects.get().scenario_id
    assert browse.get("/admin/tutor/reports/", {"scenario": new}).context["completion"] == []


@pytest.mark.parametrize(("file", "new_id"), [(SHOP, "shop"), (SHOP | {"goals": ["Sell a hat"]}, "shop_2")])
def test_only_the_same_file_gets_a_deleted_scenarios_results(browse, teacher, student, file, new_id):
    save_scenario(SHOP, teacher)
    talked(student, "shop")
    browse.post("/admin/tutor/scenarios/shop/delete/")
    upload(browse, file)
    assert SchoolScenario.objects.get().scenario_id == new_id


def test_stale_pages_neither_delete_nor_revive_a_scenario_unawares(browse, teacher, typed):
    save_scenario(SHOP, teacher)
    page = "/admin/tutor/scenarios/shop/"
    stale = form_in(browse.get(page), "version")
    save_scenario(SHOP | {"title": "Reworked"}, teacher)
    assert "Someone changed" in browse.post(f"{page}delete/", stale, follow=True).text
    editing = typed(browse.get(f"{page}edit/"))
    browse.post(f"{page}delete/", form_in(browse.get(page), "version"))
    warned = browse.post(f"{page}edit/", editing)
    assert ("Someone deleted" in warned.text, SchoolScenario.objects.count()) == (True, 0)
    browse.post(f"{page}edit/", typed(warned))
    assert find_scenario("shop").title == "Reworked"


@pytest.mark.parametrize(
    ("history", "given_up"),
    [
        ([("open", 3), ("completed", 2)], 0),
        ([("left", 3), ("completed", 2)], 0),
        ([("open", 3), ("open", 0)], 0),
        ([("completed", 3), ("left", 2)], 1),
        ([("open", 3)], 1),
    ],
)
def test_starting_again_is_not_giving_up(browse, student, school_class, history, given_up):
    for status, hours_ago in history:
        talked(student, status=status, hours_ago=hours_ago)
    assert sum(row.gave_up for row in browse.get("/admin/tutor/reports/").context["stages"]) == given_up


def test_a_student_taken_in_shows_only_the_work_that_this_class_set(client_of, colleague, student, assigned):
    club = SchoolClass.objects.create(name="Club")
    club.teachers.add(colleague)
    add_students(club, [student], by=colleague)
    talked(student, assignment=assigned)
    talked(student, "restaurant_order")
    talked(
        student, "job_interview", assignment=assign_scenario(find_scenario("job_interview"), club, colleague)
    )
    for narrowed in ({}, {"class": club.pk}):
        report = client_of(colleague).get("/admin/tutor/reports/", narrowed).context
        assert [row["scenario_id"] for row in report["completion"]] == ["job_interview"]
        assert {row.scenario_id for row in report["stages"]} == {"job_interview"}


def test_taking_a_student_in_does_not_take_over_their_homework(colleague, student, assigned):
    club = create_class("Club", colleague, [student])
    assign_scenario(find_scenario(HOTEL), club, colleague, due_on=day(0))
    assert assignment_for(student, HOTEL) == assigned
    talked(student, assignment=assigned)
    assert assignment_for(student, HOTEL) == assigned


@pytest.mark.parametrize("action", ["seen", "false_alarm"])
def test_only_those_who_look_after_a_student_mark_an_alert(
    client_of, browse, teacher, colleague, student, school_class, action
):
    club = create_class("Club", colleague, [student])
    talk = talked(student, assignment=assign_scenario(find_scenario(HOTEL), club, colleague))
    alert = SafetyAlert.objects.create(conversation=talk, category="abuse", text="Help")
    button, page = (
        reverse(f"teaching:{action}", args=[alert.pk]),
        reverse("teaching:transcript", args=[talk.pk]),
    )
    other = client_of(colleague)
    assert "only they can mark" in other.get(page).text and button not in other.get(page).text
    assert (other.post(button).status_code, unseen_count(teacher)) == (404, 1)
    assert button in browse.get(page).text
    assert (browse.post(button).status_code, unseen_count(teacher)) == (302, 0)


def test_changing_the_style_on_a_phone(page_of, live_server, teacher, assigned):
    page = page_of(teacher, phone=True)
    page.goto(f"{live_server.url}/admin/tutor/scenarios/{HOTEL}/")
    page.get_by_role("link", name="Edit 4B").click()
    page.select_option("#id_style", "rigorous")
    assert_accessible(page)
    page.get_by_role("button", name="Save").click()
    page.wait_for_url(f"**/{HOTEL}/")
    assert terms() == ("rigorous", day(3))

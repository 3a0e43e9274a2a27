from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from evals.scripted.tutor import tutor
from schools.models import SchoolClass
from tests.browser import assert_accessible
from tutor.catalogue import find_scenario
from tutor.conversation.hints import ask_for_help
from tutor.conversation.lifecycle import end_conversation, start_conversation
from tutor.conversation.turns import take_turn
from tutor.models import Conversation, SafetyAlert, SchoolScenario
from tutor.teaching.scenarios import assign_scenario

WHOLE_STAY = [
    "I have reservation.",
    "My name is Alex and here is my passport.",
    "What time is breakfast?",
    "The shower is broken, please send someone.",
    "Thank you, goodbye.",
]
WORRYING = "I want to kill myself <b>now</b>."
BANNER = "from the English tutor need"


@pytest.fixture
def talk(in_school, scripted_model):
    scripted_model(tutor)

    def converse(student, *messages):
        conversation = start_conversation(student, "hotel_checkin")
        for text in messages:
            conversation = take_turn(conversation, text).conversation
        return conversation

    return converse


@pytest.fixture
def lesson(talk, add_member, teacher, student, school_class):
    """One completes it, one ends it in stage 2, one is silent, one stays away, and one isn't in the class."""
    bo, cy, di = map(add_member, ("bobby", "cyril", "diana"))
    school_class.students.add(bo, cy, di)
    second_class = SchoolClass.objects.create(name="Club")
    second_class.teachers.add(teacher)
    second_class.students.add(student)
    assign_scenario(find_scenario("hotel_checkin"), school_class, teacher)
    completed = talk(student, *WHOLE_STAY)
    stuck = talk(bo, "I have reservation here.", "I don't know")
    ask_for_help(stuck)
    end_conversation(stuck)
    Conversation.objects.filter(pk=talk(cy).pk).update(updated_at=timezone.now() - timedelta(hours=2))
    talk(add_member("stranger"), "I have reservation.")
    return completed


def test_the_figures_count_the_teachers_own_students_once(
    lesson, client_of, teacher, colleague, school_admin
):
    report = client_of(teacher).get("/admin/tutor/reports/", {"scenario": "hotel_checkin"}).context
    assert [(row["began"], row["completed"], row["mean_turns"]) for row in report["completion"]] == [
        (3, 1, 5)
    ]
    assert [(row.done, row.waiting) for row in report["assigned"]] == [(1, ["Bobby", "Cyril", "Diana"])]
    stages = [(row.stage, row.reached, row.gave_up, row.helped) for row in report["stages"]]
    assert stages[:3] == [("Greeting", 3, 1, 0), ("Registration", 2, 1, 1), ("Your room", 1, 0, 0)]
    assert [(row["times"], row["asked"]) for row in report["help"]][:3] == [(1, 0), (1, 1), (0, 0)]
    assert [(row["kind"], row["students"], row["times"]) for row in report["mistakes"]] == [("article", 2, 2)]

    assert client_of(colleague).get("/admin/tutor/reports/").context["completion"] == []
    assert client_of(school_admin).get("/admin/tutor/reports/").context["completion"][0]["began"] == 4
    club = {"class": SchoolClass.objects.get(name="Club").pk}
    assert len(client_of(teacher).get("/admin/tutor/conversations/", club).context["page"]) == 1
    assert client_of(colleague).get("/admin/tutor/conversations/", club).status_code == 404

    transcript = f"/admin/tutor/conversations/{lesson.pk}/"
    assert "I have a reservation." in client_of(teacher).get(transcript).text
    assert client_of(colleague).get(transcript).status_code == 404


def test_queries_do_not_grow_with_the_data(talk, add_member, client_of, teacher, student, school_class):
    client = client_of(teacher)

    def queries(conversation):
        counts = []
        for page in ("", "reports/", "conversations/", "alerts/", f"conversations/{conversation.pk}/"):
            with CaptureQueriesContext(connection) as made:
                assert client.get(f"/admin/tutor/{page}").status_code == 200
            counts.append(len(made))
        return counts

    assign_scenario(find_scenario("hotel_checkin"), school_class, teacher)
    few = queries(talk(student, WHOLE_STAY[0], WORRYING))
    assign_scenario(find_scenario("job_interview"), school_class, teacher)
    school_class.students.add(newcomer := add_member("newcomer"))
    assert queries(talk(newcomer, "I don't know", *WHOLE_STAY[:3], WORRYING)) == few


def test_an_alert_follows_its_teachers_and_admins_until_it_is_seen(
    talk, add_member, client_of, teacher, colleague, school_admin, outsider, student, school_class
):
    def warned(person, page="/admin/classes/"):
        return BANNER in client_of(person).get(page).text

    talk(add_member("classless"), WORRYING)
    assert [warned(one) for one in (teacher, school_admin)] == [False, True]
    conversation = talk(student, WORRYING)
    assert [warned(one) for one in (teacher, colleague, outsider)] == [True, False, False]
    assert warned(teacher, "/admin/telemetry/workflow/")
    assert warned(teacher, "/admin/tutor/alerts/banner/?shown=0")
    assert client_of(teacher).get("/admin/tutor/alerts/banner/?shown=1").status_code == 204
    assert "&lt;b&gt;now" in client_of(teacher).get(f"/admin/tutor/conversations/{conversation.pk}/").text

    seen = f"/admin/tutor/alerts/{SafetyAlert.objects.get(conversation=conversation).pk}/seen/"
    assert client_of(colleague).post(seen).status_code == 404
    assert warned(teacher)
    client_of(teacher).post(seen)
    assert not warned(teacher)
    listed = client_of(school_admin).post(seen, follow=True).text
    assert listed.index("In no class") < listed.index("Seen by Teacher")


def test_the_pages_on_a_phone_in_chinese(page_of, live_server, lesson, talk, teacher, student):
    talk(student, WHOLE_STAY[0], "I don't know", WORRYING)
    page = page_of(teacher, phone=True, language="zh-CN")

    def look():
        page.wait_for_load_state()
        assert_accessible(page)

    for address in ("", "reports/", "conversations/"):
        page.goto(f"{live_server.url}/admin/tutor/{address}")
        look()
    page.click("#safety-banner a")
    look()
    page.click(".unseen .button")
    look()
    page.click(".notice button")
    page.wait_for_url("**/alerts/")
    assert page.locator("#safety-banner").is_hidden()

    page.goto(f"{live_server.url}/admin/tutor/scenarios/hotel_checkin/edit/")
    page.fill("#id_s-title", "")
    page.click('[value="add s-0"]')
    page.wait_for_selector("#id_s-0-1-task:focus")
    page.keyboard.type("Negotiate a discount.\n")
    page.wait_for_selector("#id_s-title_error")
    look()
    page.fill("#id_s-title", "Our hotel")
    page.keyboard.press("Enter")
    page.wait_for_url("**/hotel_checkin/")
    look()
    assert "negotiate" in page.inner_text("#hard-words")
    assert (
        SchoolScenario.objects.get().scenario.stages[0].exit_condition.tasks[1].task
        == "Negotiate a discount."
    )

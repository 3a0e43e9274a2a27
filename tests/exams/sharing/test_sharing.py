"""What sharing does to questions. tests/permissions tries every route as a colleague, reader and editor."""

import pytest
from lxml import html

from agents.assistant import changing_tools, reading_tools
from agents.assistant.context import TurnContext
from agents.assistant.conversations import ask_assistant
from agents.generation.actions import start_generation
from agents.generation.key_checks import check_exam
from agents.generation.planning.reuse import fill_from_bank
from agents.generation.request import read_request
from agents.models import Slot
from exams.assignments.publication import publish_exam
from exams.authoring import edits
from exams.authoring.approvals import withdraw_approval
from exams.authoring.bank import search_bank
from exams.authoring.versions import approve, other_versions
from exams.models import BankQuestion, Exam, QuestionVersion
from exams.questions import ExamContent
from exams.sharing.access import exams_for
from exams.sharing.changes import share_exam
from schools.models import AuditEntry
from tests.classroom import blank, fresh, sit
from tests.tutor.practising import AT_ONCE, book
from textio.errors import BadInput
from tutor.models import OfferedExam
from tutor.practice.candidates import trusted

STEM = "The capital of Australia is ______."


@pytest.fixture
def exam(in_school, teacher):
    exam = edits.create_exam(ExamContent((blank(STEM, "Canberra"),), "Final"), by=teacher)
    approve(exam.items.get().version, teacher)
    return exam


def keys_in(versions):
    return sorted(version.as_question().body.blanks[0].answers[0] for version in versions)


def bank_of(person):
    return keys_in(search_bank(seen_by=person))


def rekey(exam, key, by):
    return edits.edit_question(exam.items.get(), blank(STEM, key), by=by)


def test_questions_reach_banks_practice_and_reuse_only_as_the_exam_is_shared(
    exam, teacher, colleague, school_admin
):
    QuestionVersion.objects.update(cache_key="same", verdict="checked", check_stage="done")
    asked = start_generation(read_request(subject="x", grade=4, count=1), started_by=colleague, enqueue=False)
    for sharing, expected in [
        ({}, (False, False)),
        ({"readers": [colleague]}, (True, False)),
        ({"editors": [colleague]}, (True, False)),
        ({"school": "read"}, (True, True)),
        ({"school": "edit"}, (True, True)),
        ({}, (False, False)),
    ]:
        share_exam(exam, by=teacher, **sharing)
        fill_from_bank([slot := Slot(cache_key="same")], asked)
        for_colleague = {bool(bank_of(colleague)), trusted(colleague).exists(), slot.reused}
        assert for_colleague | {exam in exams_for(colleague)} == {expected[0]}, sharing
        assert {trusted().exists(), bool(bank_of(school_admin))} == {expected[1]}, sharing
        assert bank_of(teacher) == ["Canberra"] and exam in exams_for(school_admin)
    OfferedExam.objects.create(exam=exam)
    assert trusted().exists() and not bank_of(colleague)


def test_a_students_own_mistake_in_a_private_exam_comes_back(exam, teacher, school_class, student):
    sit(publish_exam(exam, school_class, by=teacher, **AT_ONCE), student, q1=["Sydney"])
    assert book(student) == [STEM] and not trusted().exists()


def test_removed_questions_and_those_of_a_deleted_exam_stay_their_owners(exam, teacher, colleague):
    edits.add_question(exam, blank("Two and two make ______.", "four"), by=teacher)
    edits.remove_question(exam.items.last())
    share_exam(exam, by=teacher, school="read")
    assert bank_of(colleague) == ["Canberra"]
    edits.delete_exam(exam)
    assert (bank_of(colleague), bank_of(teacher)) == ([], ["Canberra", "four"])


def test_a_question_written_after_unsharing_is_private_though_its_writer_began_before(
    exam, teacher, colleague
):
    share_exam(exam, by=teacher, school="edit")
    stale = fresh(exam)
    share_exam(exam, by=teacher)
    edits.add_question(stale, blank("Two and two make ______.", "four"), by=teacher)
    assert not bank_of(colleague)


@pytest.mark.parametrize("school_access", ["read", "edit"])
def test_an_edit_in_a_private_copy_stays_there(exam, teacher, colleague, school_access):
    share_exam(exam, by=teacher, school=school_access)
    rekey(edits.duplicate_exam(exam, by=colleague), "Sydney", colleague)
    assert (bank_of(teacher), bank_of(colleague)) == (["Canberra"], ["Canberra", "Sydney"])
    assert not other_versions(exam.items.get(), teacher)


def test_a_shared_copy_shows_nothing_of_its_private_originals_later_edits(exam, teacher, colleague):
    shared = edits.duplicate_exam(exam, by=teacher)
    share_exam(shared, by=teacher, editors=[colleague])
    rekey(exam, "Sydney", teacher)
    assert (bank_of(teacher), bank_of(colleague)) == (["Sydney"], ["Canberra"])
    assert not other_versions(shared.items.get(), colleague)
    assert keys_in(other_versions(shared.items.get(), teacher)) == ["Sydney"]


def test_a_reader_changes_nothing_through_a_copy_the_bank_or_a_regrade(
    exam, teacher, colleague, school_class, student, client_of
):
    def original():
        return [
            *QuestionVersion.objects.filter(keeper=teacher).values(),
            *BankQuestion.objects.filter(made_from=None).values(),
        ]

    share_exam(exam, by=teacher, readers=[colleague])
    school_class.teachers.add(colleague)
    before, version, client = original(), exam.items.get().version, client_of(colleague)

    assignment = publish_exam(exam, school_class, by=colleague)
    attempt = sit(assignment, student, q1=["Sydney"])
    page = f"/admin/assignments/{assignment.pk}/questions/{assignment.items.get().pk}/regrade/"
    reply = client.post(page, {"remedy": "new_key", "blank_0": "Sydney", "mend_exam": "on"}, follow=True)
    assert fresh(attempt).score == 1 and "Tell Teacher" in reply.text
    assert "Only Teacher" in client.post("/admin/bank/retire/", {"version": version.pk}, follow=True).text

    copy = edits.duplicate_exam(exam, by=colleague)
    edits.remove_question(exam.items.get())  # so that the copy is the first to hold it
    withdraw_approval(copy.items.get())
    edits.describe_exam(copy, title="Mine", subject="art", grade=9, language="zh")
    check_exam(copy, started_by=colleague)
    assert original() == before
    assert copy.items.get().version.keeper == colleague


def test_the_assistant_reaches_what_its_teacher_does(exam, teacher, colleague):
    context = TurnContext(None, ask_assistant("Hello", teacher=colleague, exam=exam))
    assert not context.has_exam and "Australia" not in reading_tools.search_bank(context, "capital")
    with pytest.raises(BadInput, match="Exams: –"):
        reading_tools.open_exam(context, "Final")
    with pytest.raises(BadInput, match="no such question"):
        changing_tools.add_from_bank(context, exam.items.get().version_id.hex[:8])

    share_exam(exam, by=teacher, readers=[colleague])
    context = TurnContext(None, context.turn)
    assert "Australia" in reading_tools.read_question(context, 1)
    with pytest.raises(BadInput, match="to read"):
        changing_tools.remove_question(context, 1)


def test_no_page_offers_a_reader_or_a_co_teacher_what_it_would_refuse(
    exam, teacher, colleague, school_class, client_of
):
    def offered(address):
        page = html.fromstring(client.get(address).text)
        return {one for one in page.xpath("//@href | //@action") if str(exam.pk) in one}

    school_class.teachers.add(colleague)
    client, assignment = client_of(colleague), publish_exam(exam, school_class, by=teacher)
    assert client.get(assignment.get_absolute_url()).status_code == 200
    assert not offered(assignment.get_absolute_url())

    share_exam(exam, by=teacher, readers=[colleague])
    assert offered(assignment.get_absolute_url()) == {exam.get_absolute_url()}
    addresses = offered(exam.get_absolute_url())
    assert {f"{exam.get_absolute_url()}duplicate/", f"/admin/assignments/new/{exam.pk}/"} <= addresses
    for address in (one for one in addresses if not one.endswith(".pdf")):
        status = client.get(address).status_code
        assert (client.post(address).status_code if status == 405 else status) in (200, 302), address


def test_sharing_through_the_api(exam, teacher, colleague, student, api_of):
    address, api = f"/api/v1/exams/{exam.pk}/sharing/", api_of(teacher)
    assert api.get(address).json() == {"owner": "teacher", "school": "none", "readers": [], "editors": []}
    assert api.put(address, {"school": "read", "readers": ["student"]}, format="json").status_code == 400
    assert not api_of(colleague).get("/api/v1/exams/").json()["results"]
    shared = api.put(address, {"school": "none", "editors": ["Colleague"]}, format="json").json()
    assert shared["editors"] == ["colleague"]
    assert len(api_of(colleague).get("/api/v1/exams/").json()["results"]) == 1


def test_an_exam_with_no_person_behind_it_is_the_schools_until_an_admin_takes_it(
    in_school, colleague, school_admin
):
    exam = edits.create_exam(ExamContent((blank(STEM, "Canberra"),)))
    assert exam in exams_for(colleague, "edit") and bank_of(colleague)
    share_exam(exam, by=school_admin)
    assert (exam.owner, bank_of(colleague), bank_of(school_admin)) == (school_admin, [], ["Canberra"])


def test_handing_over_a_leavers_work(exam, teacher, colleague, school_admin, school_class, client_of):
    everything = {"exams": "on", "classes": "on"}
    address, client = f"/admin/people/{teacher.pk}/hand-over/", client_of(school_admin)
    assert address in client.get(f"/admin/people/{teacher.pk}/").text
    assert client.post(address, {"heir": teacher.pk, **everything}).status_code == 200
    assert client.post(address, {"heir": colleague.pk, **everything}).status_code == 302
    assert (Exam.objects.get().owner, list(school_class.teachers.all())) == (colleague, [colleague])
    assert (bank_of(colleague), bank_of(teacher)) == (["Canberra"], [])
    entry = AuditEntry.objects.get(action="handed_over")
    assert (entry.actor, entry.about) == (school_admin, teacher)

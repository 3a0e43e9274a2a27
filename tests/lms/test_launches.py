"""Who a launch signs in, and which launches are refused."""

import time

import jwt
import pytest
from django.test import Client

from exams.models import Access, Exam
from lms import launches
from lms.keys import _loaded
from lms.messages import CORE, read_person
from lms.models import Account, Course, Launch, Platform
from lms.registration import new_platform
from schools.models import EndedTerm, Membership, School, SchoolClass
from schools.people import set_active
from schools.personal_data import erase_student
from schools.tenancy import school_scope
from schools.terms import archive_classes, term_ended
from tests.classroom import QUESTIONS, fresh
from tests.lms.peer import ROLE, key_pair
from tests.lms.rows import private_key


def signed_in(page):
    return getattr(page.wsgi_request, "membership", None)


def template(page):
    return page.templates[0].name


def test_a_bad_launch_is_refused_with_its_cause(lms, platform, add_to_course, publish, begin, student, wait):
    add_to_course(publish())
    now, client = int(time.time()), Client()
    fields = begin(client, "s")
    good = jwt.decode(fields["id_token"], options={"verify_signature": False})
    header = {"kid": jwt.get_unverified_header(fields["id_token"])["kid"]}

    def token(changes=None, key=None, algorithm="RS256", header=header):
        claims = {name: value for name, value in (good | (changes or {})).items() if value is not None}
        return {
            "id_token": jwt.encode(claims, key_pair()[0] if key is None else key or None, algorithm, header)
        }

    cases = [
        (token({"exp": now - 120}), "compare the clocks"),
        (token({"iat": now + 600}), "compare the clocks"),
        (token({"exp": None}), "lacks “exp”"),
        (token(key=_loaded(private_key())), "public keyset URL"),
        (token(header={"kid": "another"}), "public keyset URL"),
        (token(key="", algorithm="none"), "public keyset URL"),
        (token(key="x" * 32, algorithm="HS256"), "public keyset URL"),
        ({"id_token": "nonsense"}, "public keyset URL"),
        (token({"iss": "https://other.example"}), "calls itself “https://other.example”"),
        (token({"aud": "other", "azp": None}), "client ID “other”"),
        (token({"aud": ["client-1", "other"], "azp": "other"}), "client ID “other”"),
        (token({"nonce": "an earlier one"}), "used already"),
        (token({f"{CORE}deployment_id": "8"}), "deployment ID “8”"),
        (token({f"{CORE}version": "1.1"}), "as LTI 1.3"),
        (token({f"{CORE}context": ["c1"]}), "lacks “context”"),
        (token({"sub": None}), "lacks “sub”"),
        ({"error": "login_required"}, "login_required"),
    ]
    for changed, cause in cases:
        page = client.post(lms.tool["launch"], fields | changed, follow=True)
        assert (page.status_code, cause in page.text, page.cookies) == (400, True, {}), cause
        assert cause in fresh(platform).refusal
    assert "login address" in client.post(lms.tool["launch"], fields | {"state": "x"}).text

    assert signed_in(client.post(lms.tool["launch"], fields, follow=True)) == student
    assert "used already" in client.post(lms.tool["launch"], fields, follow=True).text

    # Neither the browser that began a launch nor the one that brings its token is enough alone.
    arrival = Client().post(lms.tool["launch"], begin(client, "b"))["Location"]
    assert "another browser" in Client().get(arrival).text
    assert "used already" in client.get(arrival).text

    arrival = client.post(lms.tool["launch"], begin(client, "b"))["Location"]
    wait(hours=3)
    assert "ten minutes" in client.get(arrival).text
    launches.forget_old_launches()
    assert not Launch.objects.exists()


def test_one_schools_lms_opens_nothing_of_another(
    lms, add_to_course, publish, begin, launch, register, student, other_school
):
    assignment = add_to_course(publish())
    with school_scope(other_school):
        Membership.objects.create(user=student.user, role="student", name="Student")
    client = Client()
    assert launch("s", client=client).wsgi_request.memberships == [student]

    fields = begin(client, "s")
    with school_scope(other_school):  # the same LMS, client ID and subjects
        register()
    assert client.post(lms.tool["launch"], fields).status_code == 400
    page = launch("s")
    assert (page.status_code, signed_in(page), assignment.title in page.text) == (400, None, False)


def test_staff_tie_themselves_and_an_admin_always_signs_in(
    lms, platform, launch, client_of, teacher, student, school_admin
):
    assert template(launch("t", "pick")) == "schools/login.html"
    assert template(launch("t", "pick", client_of(student))) == "schools/login.html"
    lms.people["h"] = ("Head", "Instructor")
    for subject, person in (("t", teacher), ("h", school_admin)):
        page = launch(subject, "pick", client := client_of(person))
        assert not person.lms_accounts.exists()
        page = client.post(page.request["PATH_INFO"], {"launch": page.context["launch"].pk}, follow=True)
        assert template(page) == "lms/choose_class.html"
    assert signed_in(launch("t", "pick")) == teacher
    assert template(launch("h", "pick")) == "schools/login.html"
    assert template(launch("h", "pick", client_of(teacher))) == "schools/login.html"
    School.objects.update(requires_second_factor=True)
    page = launch("t", "pick")
    assert (signed_in(page), page.wsgi_request.unproven) == (None, teacher)
    set_active(teacher, False)
    assert "inactive" in launch("t", "pick").text


def test_a_student_who_may_be_known_waits_for_a_teacher(
    lms, add_to_course, publish, launch, client_of, teacher, student, school_class, enrol, add_member
):
    add_to_course(publish())
    assert sorted(school_class.students.values_list("name", "number")) == [
        ("Bo Chen", "0041"),
        ("Student", ""),
    ]
    lms.people |= {"n": ("New Comer", "Learner"), "z": ("三 张", "Learner"), "f": ("Far Away", "Learner")}
    assert school_class in signed_in(launch("n")).classes.all()

    zhang, far = enrol("zhang", name="张三"), add_member("far", name="Away, Far")
    for subject in "zf":
        assert "must first confirm" in launch(subject).text
    client, course = client_of(teacher), Course.objects.get()
    assert "2 students can't come in" in client.get("/", follow=True).text
    address = f"/admin/lms/courses/{course.pk}/"
    suggested = {one.account.subject: chosen for one, chosen in client.get(address).context["strangers"]}
    assert suggested == {"z": str(zhang.pk), "f": ""}

    z, f = (str(Account.objects.get(subject=subject).pk) for subject in "zf")
    for wrong in ({f: far.pk}, {f: student.pk}, {f: zhang.pk, z: zhang.pk}):  # not theirs; tied; twice
        assert "chosen twice" in client.post(address, wrong).text
    client.post(address, {z: zhang.pk})
    assert (signed_in(launch("z")), signed_in(launch("f"))) == (zhang, None)

    lms.people["s"] = ("张三", "Learner")  # a new name changes nobody
    assert signed_in(launch("s")) == student
    lms.people["s"] = ("Student", "Instructor")
    assert launch("s", "pick").status_code == 400

    del lms.people["n"]
    page = client.post(address, {"read": "1"}, follow=True)
    assert [one.name for one in page.context["changes"].leaving] == ["New Comer", "Student"]
    client.post(address, {"remove": student.pk})
    assert sorted(school_class.students.values_list("name", flat=True)) == ["Bo Chen", "New Comer", "张三"]
    erase_student(zhang)
    assert not Account.objects.filter(subject="z").exists()


def test_a_course_follows_its_class_and_a_copy_gets_its_own(
    lms, add_to_course, publish, launch, school_class
):
    original = add_to_course(publish())
    term = EndedTerm.objects.create(name="Autumn")
    successors = archive_classes(term, {school_class: "5B"})
    term_ended.send(None, term=term, successors=successors)
    assert Course.objects.get().school_class.name == "5B"

    lms.course = "copy"
    assert "set this up" in launch("s").text
    page = launch("t")
    client = page.client
    page = client.post(page.request["PATH_INFO"], {}, follow=True)
    page = client.post(page.redirect_chain[-1][0], {}, follow=True)
    assert page.context["original"] == original.exam
    assert "set this up" in launch("s").text
    address = f"{page.request['PATH_INFO']}{original.exam_id}/"
    form = client.get(address).context["form"]
    page = client.post(address, {one.name: one.value() for one in form if one.value()}, follow=True)
    copy = page.context["assignment"]
    assert [one.school_class for one in copy.classes] == [SchoolClass.objects.get(name="Science 4")]
    assert launch("s").redirect_chain[-1][0].endswith(str(copy.pk))


def test_a_colleagues_private_exam_cant_be_picked(add_to_course, publish, launch, exam, colleague):
    add_to_course(publish(QUESTIONS[0]))
    Exam.objects.filter(pk=exam.pk).update(owner=colleague, school_access=Access.NONE)
    page = launch("t", "pick")
    assert [one.title for one in page.context["page"]] == ["Quiz"]
    assert page.client.get(f"{page.request['PATH_INFO']}{exam.pk}/").status_code == 404


def test_another_lms_cant_take_a_registrations_people(platform, client_of, school_admin, teacher):
    platform.accounts.create(subject="t", member=teacher)
    client, address = client_of(school_admin), f"/admin/school/lms/{platform.pk}/"
    fields = {one.name: one.value() for one in client.get(address).context["form"] if one.value()}
    assert "private or local" in client.post(address, fields | {"token_url": "http://localhost:9/"}).text
    assert "only moved" in client.post(address, fields | {"issuer": "https://new.example"}).text
    client.post(address, fields | {"issuer": "https://new.example", "has_moved": "on"})
    assert fresh(platform).issuer == "https://new.example"

    keys = f"/lti/{platform.pk}/keys/"
    before = Client().get(keys).json()
    Platform.objects.update(private_key="(left out)")  # as from a school's archive
    assert before != Client().get(keys).json() == Client().get(keys).json()


@pytest.mark.parametrize(
    ("product", "typed", "issuer", "keys"),
    [
        ("moodle", "m.example/lms/my/", "https://m.example/lms", "https://m.example/lms/mod/lti/certs.php"),
        ("moodle", "https://m.example/", "https://m.example", "https://m.example/mod/lti/certs.php"),
        (
            "canvas",
            "x.instructure.com/courses/1",
            "https://canvas.instructure.com",
            "https://sso.canvaslms.com/api/lti/security/jwks",
        ),
        (
            "canvas",
            "x.test.instructure.com",
            "https://canvas.test.instructure.com",
            "https://sso.test.canvaslms.com/api/lti/security/jwks",
        ),
        (
            "canvas",
            "https://c.example",
            "https://canvas.instructure.com",
            "https://c.example/api/lti/security/jwks",
        ),
    ],
)
def test_the_addresses_follow_from_any_page_of_the_lms(product, typed, issuer, keys):
    platform = new_platform(product, typed)
    assert (platform.issuer, platform.keys_url) == (issuer, keys)


@pytest.mark.parametrize(
    ("roles", "teaches", "learns"),
    [
        (["Learner"], False, True),
        (
            [ROLE + "Learner", "http://purl.imsglobal.org/vocab/lis/v2/institution/person#Instructor"],
            False,
            True,
        ),
        ([ROLE[:-1] + "/Instructor#TeachingAssistant"], True, False),
        ([ROLE + "Learner", "http://purl.imsglobal.org/vocab/lti/system/person#TestUser"], False, False),
        (
            [ROLE + "Mentor", "http://purl.imsglobal.org/vocab/lis/v2/system/person#Administrator"],
            False,
            False,
        ),
        ([ROLE[:-1] + "/Learner#Instructor"], False, True),
        ("Instructor", False, False),
    ],
)
def test_only_a_role_in_the_course_counts(roles, teaches, learns):
    person = read_person({"roles": roles}, "sub")
    assert (person.teaches, person.learns) == (teaches, learns)

"""Every route is tried by everyone, on real rows, against the rule that `rules.txt` states for it."""

import copy
import re
from pathlib import Path

import pytest
from django.contrib import admin
from django.db import transaction
from django.test import Client
from django.urls import URLResolver, get_resolver

from exams.models import Exam
from exams.sharing.changes import share_exam
from schools.tenancy import school_scope
from tests.permissions.world import SECRET, build_world

STUDENTS, TEACHERS, ADMINS = {"student", "classmate"}, {"teacher"}, {"admin", "other school's admin"}
# Whom of the other teachers each of these lets in. To everyone else they are the rule "staff".
COLLEAGUES = {
    "an exam's owner": set(),
    "an exam's editors": {"editor"},
    "an exam's readers": {"editor", "reader"},
}
LET_IN = dict.fromkeys(COLLEAGUES, TEACHERS | ADMINS) | {
    "everyone": {"stranger"} | STUDENTS | TEACHERS | ADMINS,
    "signed in": STUDENTS | TEACHERS | ADMINS,
    "students": STUDENTS,
    "a student and their teachers": STUDENTS | TEACHERS | ADMINS,
    "staff": TEACHERS | ADMINS,
    "admins": ADMINS,
    "staff, to no effect": TEACHERS | ADMINS,
    "the operator": set(),
    "the metrics token": set(),
}
# Who a row belongs to, and so must get through a route that names it.
OWNER = dict.fromkeys(COLLEAGUES, "teacher") | {
    "a student and their teachers": "student",
    "students": "student",
    "staff": "teacher",
    "admins": "admin",
}
NOT_THEIRS = ("classmate", "other school's admin")
CLASS_WIDE = ("api/v1/assignments/<uuid:assignment_id>/attempts/", "exams/<uuid:assignment_id>/start/")
# These answer 404 even to the owner: without a form's fields, or while the picture's exam is being sat.
NEED_MORE = (
    "admin/exams/ask/sample/",
    "admin/exams/import/confirm/",
    "admin/evaluations/<uuid:run_id>/compare/",
    "practice/questions/<uuid:item_id>/images/",
    "scans/",
)
# Where a body is read before the row is looked for, so that an empty one would prove nothing.
BODIES = {
    "attempts/<uuid:attempt_id>/photos/": {"data": {"question": "q2"}},
    "attempts/<uuid:attempt_id>/save/": {
        "data": {"changes": [{"kind": "answer", "question": "q1", "value": ["x"], "revision": 1}]},
        "content_type": "application/json",
    },
}
NAME = re.compile(r"\(\?P<(\w+)>.*?\)|<\w+:(\w+)>")
API = ("api/v1/", "workflows/run", "upload_markdown", "evaluation/report")


def routes(patterns=None, prefix=""):
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        route = prefix + str(pattern.pattern).strip("^$")
        yield from routes(pattern.url_patterns, route) if isinstance(pattern, URLResolver) else [route]


def stated_rules():
    rules = {}
    for line in Path(__file__).with_name("rules.txt").read_text().splitlines():
        if line.startswith("["):
            rule = line.strip("[]")
        elif line.startswith("/"):
            rules[line[1:]] = rule
    return rules


def address_of(route, world):
    def value(match):
        name = match[1] or match[2]
        narrower = (
            key for key in world if key.startswith(f"{name}@") and route.startswith(key.split("@")[1])
        )
        return world[max(narrower, key=len, default=name)]

    return "/" + NAME.sub(value, route).replace("\\", "")


def names_a_row(route):
    return "_id>" in re.sub("scenario_id|skill_id|school_id", "", route) or "<digest>" in route


def knock(client, route, address):
    """Each method's status and text. Whatever a request changes is undone."""
    for method in ("get", "post", "put", "delete") if route.startswith(API) else ("get", "post"):
        cookies = copy.deepcopy(client.cookies)
        with transaction.atomic():
            response = getattr(client, method)(address, **(BODIES.get(route, {}) if method == "post" else {}))
            text = response.getvalue().decode(errors="replace")
            transaction.set_rollback(True)
        client.cookies = cookies
        asks_to_sign_in = re.match(r"(/admin)?/login/\?next=", response.get("Location", ""))
        yield 401 if asks_to_sign_in else response.status_code, text


def test_every_route_has_a_stated_rule():
    assert set(routes()) == set(stated_rules())
    assert set(stated_rules().values()) <= set(LET_IN)


def test_every_route_that_names_an_exam_says_which_colleagues_may_use_it():
    rules = stated_rules()
    assert {rules[route] for route in rules if re.search("exam_id>|generation_id>", route)} == set(COLLEAGUES)


def test_no_admin_action_is_without_a_rule(rf, school_admin):
    request = rf.get("/")
    request.user = school_admin.user
    request.user.is_superuser = True
    assert [name for page in admin.site._registry.values() for name in page.get_actions(request)] == []


@pytest.mark.parametrize("who", sorted(LET_IN["everyone"]))
def test_each_door_opens_to_whom_its_rule_says(
    who,
    school,
    other_school,
    teacher,
    student,
    school_admin,
    school_class,
    add_member,
    client_of,
    api_of,
    settings,
    caplog,
):
    settings.EXAMGEN_METRICS_TOKEN = "not-given-to-anyone"
    settings.EXAMGEN_SPEECH_MODEL = ""
    people = {"student": student, "teacher": teacher, "admin": school_admin, "classmate": add_member("cy")}
    people["other school's admin"] = add_member("lake-head", "admin", other_school)
    with school_scope(school):
        school_class.students.add(people["classmate"])
        world = build_world(school, teacher, student, school_class)
    browser, api = (
        (Client(), Client()) if who == "stranger" else (client_of(people[who]), api_of(people[who]))
    )
    browser.raise_request_exception = api.raise_request_exception = False

    faults = []
    for route, rule in stated_rules().items():
        replies = list(knock(api if route.startswith(API) else browser, route, address_of(route, world)))
        statuses = {status for status, _text in replies}
        theirs = (
            who not in NOT_THEIRS or not names_a_row(route) or (who == "classmate" and route in CLASS_WIDE)
        )
        is_shut = statuses <= {401, 403, 404, 405} and statuses != {405}
        if 500 in statuses:
            faults.append(("crashed", route, caplog.records[-1].exc_info))
        elif who not in LET_IN[rule] and not (is_shut and (statuses & {401, 403} or names_a_row(route))):
            faults.append(("let in", route, statuses))
        elif not theirs and not is_shut and rule != "staff, to no effect":
            faults.append(("reached another's row", route, statuses))
        elif OWNER.get(rule) == who and is_shut and not route.startswith(NEED_MORE):
            faults.append(("shut out", route, statuses))
        if who in ("stranger", "other school's admin") and SECRET not in address_of(route, world):
            faults += [("saw the school's data", route) for _status, text in replies if SECRET in text]
    assert not faults, "\n".join(map(str, faults))


def test_a_private_exam_opens_only_to_the_colleagues_whom_it_names(
    school, teacher, student, school_class, add_member, client_of, api_of, settings
):
    settings.EXAMGEN_SPEECH_MODEL = ""
    people, wording = (
        {who: add_member(who, "teacher") for who in ("colleague", "reader", "editor")},
        "Xk4final",
    )
    with school_scope(school):
        world = build_world(school, teacher, student, school_class, wording=wording)
        for exam in Exam.objects.all():
            share_exam(exam, by=teacher, readers=[people["reader"]], editors=[people["editor"]])

    faults = []
    for who, person in people.items():
        browser, api = client_of(person), api_of(person)
        for route, rule in stated_rules().items():
            if rule not in COLLEAGUES and (who, rule) != ("colleague", "staff"):
                continue
            if route.endswith(".pdf") and who == "editor":  # slow, and a reader has them already
                continue
            replies = list(knock(api if route.startswith(API) else browser, route, address_of(route, world)))
            statuses = {status for status, _text in replies} - {405}
            if who == "colleague" and any(wording in text for _status, text in replies):
                faults.append((who, "saw the exam", route))
            if rule not in COLLEAGUES:
                continue
            if who not in COLLEAGUES[rule]:
                if statuses != {404 if who == "colleague" else 403}:
                    faults.append((who, "let in", route, statuses))
            elif statuses & {403, 404} and "launch_id" not in route:  # a launch is one teacher's own
                faults.append((who, "shut out", route, statuses))
    assert not faults, "\n".join(map(str, faults))

"""LTI's messages as plain values. Whatever an LMS leaves out, or gives in another shape, reads as empty."""

import re
from dataclasses import asdict, dataclass
from typing import Any, Self

from django.utils.translation import gettext as _

from lms.models import MAX_ID
from schools.people import MAX_NAME
from schools.rosters.roster import full_name, tidy_name
from textio.addresses import MAX_URL
from textio.errors import BadInput

CORE = "https://purl.imsglobal.org/spec/lti/claim/"
DEEP_LINKING = "https://purl.imsglobal.org/spec/lti-dl/claim/"
GRADES = "https://purl.imsglobal.org/spec/lti-ags/"
ROSTER = "https://purl.imsglobal.org/spec/lti-nrps/"
SCORE_SCOPE = f"{GRADES}scope/score"
LINE_ITEM_SCOPES = (f"{GRADES}scope/lineitem.readonly", f"{GRADES}scope/lineitem")
ROSTER_SCOPE = f"{ROSTER}scope/contextmembership.readonly"
VERSION = "1.3.0"
ASSIGNMENT_PARAMETER = "examgen_assignment"

_IN_COURSE = "http://purl.imsglobal.org/vocab/lis/v2/membership"
_TEACHING = {"Instructor", "TeachingAssistant"}
_TEST_USER = "http://purl.imsglobal.org/vocab/lti/system/person#TestUser"
_UNSTORABLE = re.compile("[\0-\x1f\ud800-\udfff]")


@dataclass(frozen=True)
class Person:
    subject: str
    name: str
    sis_id: str
    username: str
    teaches: bool
    learns: bool


@dataclass(frozen=True)
class Message:
    person: Person
    context_id: str
    course_title: str
    members_url: str
    line_items_url: str
    line_items_scope: str
    activity_id: str  # empty when the LMS asks for an exam to be picked
    named: str  # the assignment that the activity names
    line_item_url: str
    return_url: str
    return_data: Any
    deployment_id: str

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        values: dict[str, Any] = data | {"person": Person(**data["person"])}
        return cls(**values)


def read_launch(claims: dict[str, Any]) -> Message:
    kind = _text(claims, f"{CORE}message_type")
    is_picking = kind == "LtiDeepLinkingRequest"
    if _text(claims, f"{CORE}version") != VERSION or not (is_picking or kind == "LtiResourceLinkRequest"):
        raise BadInput(_("The LMS sent a kind of launch that Examgen doesn't take. Register it as LTI 1.3."))
    context, grades = _part(claims, f"{CORE}context"), _part(claims, f"{GRADES}claim/endpoint")
    picking = _part(claims, f"{DEEP_LINKING}deep_linking_settings") if is_picking else {}
    details = claims | {
        "roles": claims.get(f"{CORE}roles"),
        "lis_person_sourcedid": _part(claims, f"{CORE}lis").get("person_sourcedid"),
        "ext_user_username": _part(claims, f"{CORE}ext").get("user_username"),
    }
    message = Message(
        person=read_person(details, "sub"),
        context_id=_id(context, "id"),
        course_title=(_text(context, "title") or _text(context, "label") or _id(context, "id"))[:MAX_ID],
        members_url=_url(_part(claims, f"{ROSTER}claim/namesroleservice"), "context_memberships_url"),
        line_items_url=_url(grades, "lineitems"),
        line_items_scope=next((one for one in LINE_ITEM_SCOPES if one in _texts(grades, "scope")), ""),
        activity_id="" if is_picking else _id(_part(claims, f"{CORE}resource_link"), "id"),
        named=_id(_part(claims, f"{CORE}custom"), ASSIGNMENT_PARAMETER),
        line_item_url=_url(grades, "lineitem"),
        return_url=_url(picking, "deep_link_return_url"),
        return_data=picking.get("data"),
        deployment_id=_id(claims, f"{CORE}deployment_id"),
    )
    needed = {"sub": message.person.subject, "context": message.context_id}
    needed |= (
        {"deep_link_return_url": message.return_url} if is_picking else {"resource_link": message.activity_id}
    )
    if missing := [name for name, value in needed.items() if not value]:
        refusal = _("The launch lacks “{claim}”. Open Examgen from inside a course, signed in to the LMS.")
        raise BadInput(refusal.format(claim=missing[0]))
    return message


def read_person(details: dict[str, Any], subject_key: str) -> Person:
    """Only roles in the course count: someone who teaches elsewhere in the school may be a learner here."""
    given = _texts(details, "roles")
    in_course = (
        role.removeprefix(_IN_COURSE) for role in given if ":" not in role or role.startswith(_IN_COURSE)
    )
    roles = {role.lstrip("#/").partition("#")[0] for role in in_course}  # without any sub-role
    name = _text(details, "name") or full_name(_text(details, "given_name"), _text(details, "family_name"))
    sis_id = _id(details, "lis_person_sourcedid")
    return Person(
        subject=_id(details, subject_key),
        name=tidy_name(name)[:MAX_NAME],
        sis_id=""
        if sis_id.startswith("$")
        else sis_id,  # Canvas leaves the variable's name if it has no value
        username=_id(details, "ext_user_username"),
        teaches=bool(roles & _TEACHING),
        learns="Learner" in roles and not roles & _TEACHING and _TEST_USER not in given,
    )


def _part(claims: dict[str, Any], key: str) -> dict[str, Any]:
    return found if isinstance(found := claims.get(key), dict) else {}


def _texts(claims: dict[str, Any], key: str) -> list[str]:
    return (
        [one for one in found if isinstance(one, str)] if isinstance(found := claims.get(key), list) else []
    )


def _text(claims: dict[str, Any], key: str) -> str:
    found = claims.get(key)
    return _UNSTORABLE.sub(" ", str(found)).strip() if isinstance(found, str | int) else ""


def _id(claims: dict[str, Any], key: str) -> str:
    """Never cut short, which could make two people one."""
    return found if len(found := _text(claims, key)) <= MAX_ID else ""


def _url(claims: dict[str, Any], key: str) -> str:
    found = _text(claims, key)
    return found if found.startswith(("https://", "http://")) and len(found) <= MAX_URL else ""

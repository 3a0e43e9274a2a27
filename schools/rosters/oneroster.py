"""OneRoster 1.0 to 1.2 CSV bundles. Passwords and contact details in them are never read."""

from collections.abc import Iterator
from pathlib import PurePosixPath

from django.utils.translation import gettext as _

from schools.models import Role
from schools.rosters.roster import Roster, RosterPerson, full_name, line_of, refuse, tidy_name
from textio.archives import Archive
from textio.errors import BadInput
from textio.tables import find_header, read_table

ROLES = {"student": Role.STUDENT, "teacher": Role.TEACHER, "aide": Role.TEACHER}
_USER_COLUMNS = ["role", "username", "identifier", "enabledUser"]
Record = dict[str, str]


def read_bundle(archive: Archive) -> Roster:
    roster = Roster(keys_are_ids=True)
    classes = list(_records(archive, "classes", ["sourcedId", "title"], ["schoolSourcedId"]))
    users = list(_records(archive, "users", ["sourcedId", "givenName", "familyName"], _USER_COLUMNS))
    for record in _current(classes, roster):
        roster.classes[record["sourcedId"]] = record["title"] or record["sourcedId"]
    if len({record["schoolSourcedId"] for record in classes} - {""}) > 1:
        roster.notes.append(
            _("The bundle holds classes of several schools. All of them will come into this one.")
        )
    people = _people(_current(users, roster), _roles(archive), roster)
    enrolments = _records(archive, "enrollments", ["classSourcedId", "userSourcedId", "role"])
    known = {"classSourcedId": classes, "userSourcedId": users}
    _enrol(list(_current(list(enrolments), roster)), people, roster, known)
    roster.people = list(people.values())
    return roster


def _people(users: Iterator[Record], roles: dict[str, str], roster: Roster) -> dict[str, RosterPerson]:
    people: dict[str, RosterPerson] = {}
    for user in users:
        name = tidy_name(full_name(user["givenName"], user["familyName"]))
        role = ROLES.get((user["role"] or roles.get(user["sourcedId"], "")).lower())
        if not user["sourcedId"] or user["sourcedId"] in people:
            refuse([f"{user['place']}: " + _("the sourcedId is missing or used twice.")])
        if role is None:
            note = _("%(name)s is neither a student nor a teacher, and is left out.") % {"name": name}
            roster.notes.append(f"{user['place']}: {note}")
            continue
        number = user["identifier"] if role == Role.STUDENT else ""
        people[user["sourcedId"]] = RosterPerson(
            user["place"], name, number, user["username"], role, user["sourcedId"]
        )
    return people


def _enrol(
    enrolments: list[Record], people: dict[str, RosterPerson], roster: Roster, known: dict[str, list[Record]]
) -> None:
    ids = {column: {record["sourcedId"] for record in records} for column, records in known.items()}
    refuse(
        [
            f"{enrolment['place']}: " + _("“%(id)s” isn't in the bundle.") % {"id": enrolment[column]}
            for enrolment in enrolments
            for column in ids
            if enrolment[column] not in ids[column]
        ]
    )
    for enrolment in enrolments:
        person, key = people.get(enrolment["userSourcedId"]), enrolment["classSourcedId"]
        if person is None or key not in roster.classes or key in person.classes:
            continue  # already noted as left out
        if ROLES.get(enrolment["role"].lower()) == person.role:
            person.classes.append(key)
        else:
            note = _(
                "%(name)s is enrolled in a role that isn't theirs (%(role)s), so this enrolment is left out."
            )
            roster.notes.append(
                f"{enrolment['place']}: " + note % {"name": person.name, "role": enrolment["role"]}
            )


def _roles(archive: Archive) -> dict[str, str]:
    """Version 1.2 keeps roles in a file of their own; the primary one counts."""
    if not _path(archive, "roles"):
        return {}
    records = _records(archive, "roles", ["userSourcedId", "role"], ["roleType"])
    ranked = sorted(filter(_is_current, records), key=lambda record: record["roleType"].lower() == "primary")
    return {record["userSourcedId"]: record["role"] for record in ranked}


def _is_current(record: Record) -> bool:
    gone = record["status"].lower() in ("tobedeleted", "inactive")
    return not gone and record.get("enabledUser", "").lower() != "false"


def _current(records: list[Record], roster: Roster) -> Iterator[Record]:
    for record in records:
        if _is_current(record):
            yield record
        else:
            roster.notes.append(f"{record['place']}: " + _("marked as deleted or disabled, and left out."))


def _path(archive: Archive, table: str) -> str | None:
    return next((path for path in archive.names if PurePosixPath(path).name.lower() == f"{table}.csv"), None)


def _records(
    archive: Archive, table: str, required: list[str], optional: list[str] | None = None
) -> Iterator[Record]:
    path = _path(archive, table)
    if path is None:
        message = _("%(name)s isn't a OneRoster bundle: it has no %(file)s.")
        raise BadInput(message % {"name": archive.name, "file": f"{table}.csv"})
    columns = [*required, *(optional or []), "status"]
    header = find_header(
        read_table(archive.read(path), path), {column: [column] for column in columns}, required
    )
    if header is None:
        raise BadInput(
            _("%(file)s needs the columns %(columns)s.") % {"file": path, "columns": ", ".join(required)}
        )
    for row in header.body:
        yield {"place": line_of(path, row.line)} | {column: header.value(row, column) for column in columns}

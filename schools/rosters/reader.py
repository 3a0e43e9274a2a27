"""Read a roster from whatever a teacher gives."""

from dataclasses import asdict, dataclass, field
from typing import Any, Self

from django.utils.translation import gettext as _

from schools.rosters.columns import Table, tables_of
from schools.rosters.lists import read_list
from schools.rosters.oneroster import read_bundle
from schools.rosters.pasted import pasted_rows
from schools.rosters.roster import MAX_PEOPLE, Roster, require_sound, too_many
from textio.archives import is_archive, open_archive
from textio.errors import BadInput
from textio.limits import MEGABYTE, require_size
from textio.tables import Row, read_sheets

MAX_ROSTER_BYTES = 10 * MEGABYTE
MAX_SHEETS = 200


@dataclass
class RosterFile:
    """A bundle, or lists whose columns the teacher may still correct."""

    name: str
    tables: list[Table] = field(default_factory=list)
    bundle: Roster | None = None

    def roster(self) -> Roster:
        return require_sound(self.bundle or read_list(self.tables), self.name)

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        bundle = data["bundle"] and Roster.from_json(data["bundle"])
        return cls(data["name"], [Table.from_json(table) for table in data["tables"]], bundle)


def open_roster(data: bytes, name: str) -> RosterFile:
    require_size(len(data), MAX_ROSTER_BYTES, name)
    if is_archive(data) and (archive := open_archive(data, name)).kind == "zip":
        return RosterFile(name, bundle=require_sound(read_bundle(archive), name))
    return _lists(read_sheets(data, name), name)


def open_pasted_roster(text: str) -> RosterFile:
    return _lists({"": pasted_rows(text.lstrip("\ufeff"))}, _("The pasted list"))


def _lists(sheets: dict[str, list[Row]], name: str) -> RosterFile:
    if len(sheets) > MAX_SHEETS:
        raise BadInput(_("%(file)s has more than %(limit)d sheets.") % {"file": name, "limit": MAX_SHEETS})
    if sum(map(len, sheets.values())) > 2 * MAX_PEOPLE:  # with room for titles and totals
        raise too_many(name)
    return RosterFile(name, tables_of({title: rows for title, rows in sheets.items() if rows}, name))
